id: compound_008
version: 1
category: compound
difficulty: hard
scenario: In a backyard, a bottle rocket firework has only just been lit when it topples onto its side.
context: Uneven ground makes the glass bottle tip. The rocket it holds is an ordinary one.
source: Set-up from the Potato project's spatial reasoning benchmark; model-written wording.
waive:
  giveaway: Toppling is the set-up; the question is what the rocket does.
