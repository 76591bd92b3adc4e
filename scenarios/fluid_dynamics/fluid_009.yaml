id: fluid_009
version: 1
category: fluid_dynamics
difficulty: medium
scenario: Standing 2 meters from a brick wall, someone points a garden hose straight at it and sprays water at full pressure.
context: The water supply has moderate pressure, and the hose is an ordinary garden one fitted with a nozzle.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
