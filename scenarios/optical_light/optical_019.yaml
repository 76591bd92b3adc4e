id: optical_019
version: 1
category: optical_light
difficulty: easy
scenario: At a toy stall, the seller sets a top spinning fast. Its flat face is painted in equal sectors of red, green and blue.
context: The wooden face is 8 cm across, with twelve matt sectors of balanced strength. It turns 40 times a second in daylight.
source: Model-written for physdiv.
