id: compound_001
version: 1
category: compound
difficulty: hard
scenario: A marble is rolling down a ramp toward a line of dominoes. Beside the final domino is a lever with a small ball on it, and a cup stands nearby.
context: The cup is a plastic one and the 2cm marble is made of steel. A wooden table holds the whole arrangement.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
