id: soft_009
version: 1
category: soft_body
difficulty: medium
scenario: Someone winds a jack-in-the-box that works by a spring, and its lid comes open.
context: The spring is squeezed as far as it goes. The toy is an ordinary one for children.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
