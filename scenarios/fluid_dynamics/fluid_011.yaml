id: fluid_011
version: 1
category: fluid_dynamics
difficulty: medium
scenario: Someone pours cold milk into the hot black coffee in a cup.
context: The coffee, 200ml of it, is freshly made and around 90°C. The milk comes from the refrigerator and measures 50ml.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
