id: fluid_003
version: 1
category: fluid_dynamics
difficulty: hard
scenario: Someone upends a honey jar that has no lid on.
context: A plate lies 30cm below where the jar is held. It is an ordinary 500g jar, and the honey is at room temperature.
horizon: thirty seconds
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
