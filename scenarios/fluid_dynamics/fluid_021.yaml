id: fluid_021
version: 1
category: fluid_dynamics
difficulty: easy
scenario: Two furrows in a vegetable field branch from the same point on an irrigation ditch, one running downhill and the other uphill. A farmer lifts the board that closes off both.
context: The furrows are cut in wet, packed clay, are 5 m long and each slope at 5 degrees. Water stands 8 cm deep behind the board.
horizon: twenty seconds
source: Model-written for physdiv.
