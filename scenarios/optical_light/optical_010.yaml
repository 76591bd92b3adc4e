id: optical_010
version: 1
category: optical_light
difficulty: hard
scenario: During a partial eclipse, a picnicker holds a colander above a white cloth, square to the sunlight, and looks at the cloth.
context: The steel colander has round holes 2 mm across and 15 mm apart, and is 1 m from the cloth. The moon covers 80% of the sun.
source: Model-written for physdiv.
