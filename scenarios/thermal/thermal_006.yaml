id: thermal_006
version: 1
category: thermal
difficulty: medium
scenario: The summer day is hot, and someone holds a cone with two scoops of ice cream out in full sun.
context: The air is at 35°C and nothing gives shade. One scoop is vanilla, the other is chocolate, and the cone is the waffle kind.
horizon: ten minutes
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
