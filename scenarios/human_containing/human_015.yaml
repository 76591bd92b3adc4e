id: human_015
version: 1
category: human_containing
difficulty: easy
scenario: Holding one steady note, a trombonist pushes the slide smoothly from fully in to fully out.
context: The brass tenor trombone has 2.7 m of tubing with the slide in, and the slide travels 58 cm. The player stays on the same harmonic throughout.
horizon: two seconds
source: Model-written for physdiv.
