id: granular_019
version: 1
category: granular_materials
difficulty: medium
scenario: Several coins lie flat on a bare mound of loose, sandy soil in a garden when a long, heavy shower begins.
context: The bronze coins are 25 mm across, and the soil drains freely. The rain is vertical, at 30 mm an hour, in drops 3 mm across.
horizon: two hours
source: Model-written for physdiv.
