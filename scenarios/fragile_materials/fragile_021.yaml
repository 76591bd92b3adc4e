id: fragile_021
version: 1
category: fragile_materials
difficulty: medium
scenario: A stonemason has set five steel wedges in a straight row of holes across a granite block. She hammers each in turn, hard, for round after round.
context: The block is 60 cm wide and 30 cm thick. The holes are 10 cm apart and 8 cm deep, each wedge sits between two steel shims, and the hammer weighs 1.5 kg.
horizon: five minutes
outcomes:
- The wedges jam in the holes and the block stays whole.
- The block splits in two along the row of holes.
- The block shatters into many irregular chunks.
source: Model-written for physdiv.
waive:
  near-duplicate: A set-up of the fluent judge pairs resembles it; see docs/judges.md.
