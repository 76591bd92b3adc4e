id: rigid_016
version: 1
category: rigid_body
difficulty: medium
scenario: A gymnast tosses a hoop forwards, upright and low over the floor, with strong backspin.
context: The plastic hoop is 85 cm across and weighs 300 g. It travels at 2 m/s with 3 turns a second of backspin, and the floor is carpeted.
horizon: three seconds
source: Model-written for physdiv.
