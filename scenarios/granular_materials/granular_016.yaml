id: granular_016
version: 1
category: granular_materials
difficulty: easy
scenario: Two children push a snowball the size of a football right across a snowy lawn, rolling it as they go.
context: The fresh snow is damp, 12 cm deep and at 0°C. The lawn is level and 8 m wide.
horizon: one minute
source: Model-written for physdiv.
