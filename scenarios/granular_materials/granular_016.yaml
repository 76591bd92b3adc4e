id: granular_016
version: 1
category: granular_materials
difficulty: easy
scenario: Two children push a snowball the size of a football right across a snowy lawn, rolling it as they go.
context: The fresh snow is damp, 12 cm deep and at 0°C. The lawn is level and 8 m wide.
horizon: one minute
outcomes:
- The snowball rolls along and stays about the same size.
- The snowball gathers snow and grows much bigger.
- The snowball crumbles and falls apart on the lawn.
source: Model-written for physdiv.
waive:
  near-duplicate: A set-up of the fluent judge pairs resembles it; see docs/judges.md.
