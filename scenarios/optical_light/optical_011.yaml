id: optical_011
version: 1
category: optical_light
difficulty: easy
scenario: A lantern maker brushes a patch of oil onto a sheet of white paper and holds the sheet up in front of a lamp.
context: The uncoated paper is 0.1 mm thick, and the patch of clear mineral oil is 5 cm across. The LED lamp, 30 cm behind, is the only light in the room.
horizon: thirty seconds
source: Model-written for physdiv.
