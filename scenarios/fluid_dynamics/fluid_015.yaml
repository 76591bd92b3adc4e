id: fluid_015
version: 1
category: fluid_dynamics
difficulty: medium
scenario: Rinsing a flat baking sheet at a campsite standpipe, a camper holds it level under a smooth, steady jet.
context: The water runs at 5 litres a minute, from 20 cm above the middle of the aluminium sheet, which is 40 cm square and has no rim.
horizon: two seconds
source: Model-written for physdiv.
