id: fragile_019
version: 1
category: fragile_materials
difficulty: hard
scenario: During an inspection on a hot afternoon, a beekeeper lifts out a top bar and turns the comb hanging from it from upright to level.
context: The new beeswax comb is 25 cm deep, holds 2 kg of honey and is at 35°C. It has no frame or wires and is joined to the wooden bar along one edge only.
horizon: three seconds
outcomes:
- The comb stays stiff and level on the bar.
- The comb droops a little but stays on the bar.
- The comb breaks off the bar and falls.
source: Model-written for physdiv.
waive:
  near-duplicate: A set-up of the fluent judge pairs resembles it; see docs/judges.md.
