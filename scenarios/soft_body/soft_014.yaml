id: soft_014
version: 1
category: soft_body
difficulty: medium
scenario: Fresh from a steam box, an oak lath is pulled round a curved former by a boatbuilder.
context: The straight-grained green oak is 6 mm thick and 1.2 m long, and has had 20 minutes at 100°C. The former is a half circle of 25 cm radius.
horizon: ten seconds
outcomes:
- The lath splinters and snaps partway round.
- The lath stays stiff and barely bends at all.
- The lath bends smoothly round the former.
source: Model-written for physdiv.
waive:
  near-duplicate: A set-up of the fluent judge pairs resembles it; see docs/judges.md.
