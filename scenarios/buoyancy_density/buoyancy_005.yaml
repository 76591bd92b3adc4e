id: buoyancy_005
version: 1
category: buoyancy_density
difficulty: medium
scenario: Someone puts a solid clay ball and a clay boat hull into water. The two have the same mass.
context: The water is in a big basin. Each piece is made from 200g of modeling clay.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
