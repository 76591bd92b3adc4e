id: rigid_015
version: 1
category: rigid_body
difficulty: hard
scenario: Cable leaves a wooden drum from the underside of its hub. An electrician standing 3 m away pulls the free end gently towards herself, keeping it level.
context: The 15 kg drum stands on its two 60 cm flanges on rough, level concrete. The wound hub is 30 cm across.
horizon: two seconds
source: Model-written for physdiv.
