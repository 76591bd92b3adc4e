id: optical_007
version: 1
category: optical_light
difficulty: medium
scenario: At a mineral stall, a customer lays a clear crystal of calcite over a single black dot on a white card and looks down through it.
context: The crystal is a natural cleaved rhomb, 3 cm thick. The ink dot is 1 mm across and is lit by daylight.
outcomes:
- The customer sees two separate dots.
- The customer sees one sharp dot.
- The customer sees a rainbow-coloured smear.
- The customer sees no dot at all.
source: Model-written for physdiv.
waive:
  near-duplicate: A set-up of the fluent judge pairs resembles it; see docs/judges.md.
