id: compound_009
version: 1
category: compound
difficulty: medium
scenario: In a water garden, a spout starts trickling into the raised, open end of a pivoted bamboo tube whose closed end rests on a stone.
context: The tube is 70 cm long, and its open arm has room for 400 ml. The closed arm outweighs it by the equivalent of 250 ml, and the spout gives 1 litre a minute.
horizon: thirty seconds
outcomes:
- The tube tips, empties and swings back onto the stone.
- The tube tips and stays with its open end down.
- The tube fills and overflows without moving off the stone.
source: Model-written for physdiv.
waive:
  near-duplicate: A set-up of the fluent judge pairs resembles it; see docs/judges.md.
