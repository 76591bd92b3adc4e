id: granular_021
version: 1
category: granular_materials
difficulty: medium
scenario: A cycle mechanic scatters identical ball bearings across a flat tray, raises one side slightly and taps the tray repeatedly.
context: The 400 clean steel balls are 4 mm across. The smooth plastic tray is 15 cm square, has an upright rim and is tilted by 4 degrees.
horizon: twenty seconds
source: Model-written for physdiv.
