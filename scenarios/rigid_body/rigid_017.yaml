id: rigid_017
version: 1
category: rigid_body
difficulty: easy
scenario: Two thirds of a loose chain hangs over the edge of a quay, with the rest lying straight on top under a docker's boot. He lifts his foot.
context: The steel chain is 3 m long, weighs 6 kg and is fastened to nothing. The quay is topped with smooth, wet steel plate with a rounded edge, 4 m above the water.
horizon: two seconds
outcomes:
- The chain stays where it is, hanging over the edge.
- The chain slips a little way and then stops.
- The whole chain runs off the quay and falls.
source: Model-written for physdiv.
waive:
  near-duplicate: A set-up of the fluent judge pairs resembles it; see docs/judges.md.
