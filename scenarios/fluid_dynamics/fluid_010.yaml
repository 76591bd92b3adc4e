id: fluid_010
version: 1
category: fluid_dynamics
difficulty: hard
scenario: The wake of a passing speedboat heads for a little wooden dock on the calm shore of a lake.
context: Small boats are moored at the dock. The speedboat is doing roughly 30 km/h at 30 meters from shore.
horizon: twenty seconds
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
