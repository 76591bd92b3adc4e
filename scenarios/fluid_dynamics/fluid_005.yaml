id: fluid_005
version: 1
category: fluid_dynamics
difficulty: medium
scenario: Using one hand, someone gives a water balloon a hard squeeze.
context: Filled, the balloon measures roughly 15cm across. It is the usual latex kind.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
