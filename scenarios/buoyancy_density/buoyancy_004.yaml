id: buoyancy_004
version: 1
category: buoyancy_density
difficulty: hard
scenario: Someone puts two oranges into water in a bowl. One has been peeled, and the other still has its peel.
context: The bowl is big and see-through, and its water is at room temperature. The oranges are close in size.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
