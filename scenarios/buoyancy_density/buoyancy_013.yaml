id: buoyancy_013
version: 1
category: buoyancy_density
difficulty: easy
scenario: A bricklayer lifts the left end of a spirit level that has been lying on a perfectly level wall.
context: The aluminium level is 60 cm long, and its end is raised by 2 cm. The vial holds coloured alcohol and one air bubble, which starts in the centre.
horizon: two seconds
source: Model-written for physdiv.
