id: stability_013
version: 1
category: ambiguous_stability
difficulty: hard
scenario: A bell-ringer's pull sends a church bell swinging up towards the mouth-upwards position, and she lets the rope run free.
context: The 400 kg bronze bell turns on ball bearings, and a wooden stay can hold it 2 degrees past the top. Its energy is within 1% either way of that needed to reach the top.
horizon: three seconds
outcomes:
- The bell comes to rest mouth upwards against the stay.
- The bell stalls near the top and swings back down.
- The bell breaks the stay and swings right over.
source: Model-written for physdiv.
waive:
  near-duplicate: A set-up of the fluent judge pairs resembles it; see docs/judges.md.
