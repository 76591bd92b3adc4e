id: optical_004
version: 1
category: optical_light
difficulty: medium
scenario: Someone points a flashlight's beam horizontally through a glass that is full of water.
context: The room is dark. The water fills a transparent glass in the shape of a cylinder, and the flashlight is an ordinary one.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
