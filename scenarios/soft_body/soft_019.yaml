id: soft_019
version: 1
category: soft_body
difficulty: easy
scenario: A camper slips the strap off a pop-up tent, which is coiled into a flat disc, and tosses it onto the grass.
context: The disc is 70 cm across and weighs 2 kg. Two long hoops of springy fibreglass rod are sewn into the polyester fabric.
horizon: two seconds
source: Model-written for physdiv.
