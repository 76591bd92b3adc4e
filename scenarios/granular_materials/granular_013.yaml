id: granular_013
version: 1
category: granular_materials
difficulty: easy
scenario: A gardener draws a wide-toothed wooden rake once across a smooth bed of dry grit in a temple courtyard.
context: The angular granite grit is 4 mm across and 8 cm deep. The five teeth are 7 cm apart and reach 3 cm in.
horizon: five seconds
source: Model-written for physdiv.
