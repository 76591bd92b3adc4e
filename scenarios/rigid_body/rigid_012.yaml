id: rigid_012
version: 1
category: rigid_body
difficulty: hard
scenario: Someone dangles a metal slinky by its upper end, then lets go.
context: The slinky is an ordinary metal one. It hangs straight down from an outstretched arm, and the top end is the one let go.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
