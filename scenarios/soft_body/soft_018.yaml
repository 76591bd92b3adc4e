id: soft_018
version: 1
category: soft_body
difficulty: medium
scenario: A costume maker takes a square of loosely woven cloth by two diagonally opposite corners and pulls them apart.
context: The plain-weave linen is 40 cm square, with threads parallel to its edges and a printed pattern of small squares. The pull is 10 N.
source: Model-written for physdiv.
