id: human_004
version: 1
category: human_containing
difficulty: hard
scenario: A wave is coming in behind the back of a child who is busy making a sandcastle.
context: The wave's height is roughly 30cm. The child is 4 years old and is on a beach.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
