id: optical_021
version: 1
category: optical_light
difficulty: medium
scenario: A photographer opens the shutter of a camera on a tripod, and a friend in dark clothes swings a small lamp round in a circle in front of it. Afterwards they look at the picture.
context: The exposure lasts 4 seconds on a moonless night. The white LED is on a 1 m nylon cord and goes round once a second, in a circle that faces the camera.
horizon: ten seconds
source: Model-written for physdiv.
