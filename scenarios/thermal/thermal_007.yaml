id: thermal_007
version: 1
category: thermal
difficulty: medium
scenario: A bowl holds warm water, and someone drops in a lump of dry ice.
context: This happens indoors. The water in the bowl is roughly 40°C, and the lump is as big as a fist.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
