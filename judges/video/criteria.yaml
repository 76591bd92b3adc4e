# Our own wording of PhyGround's criteria. Scores made with it are not comparable with the published ones.
template: |-
  These are frames of one video, in order. Its caption, which is not an instruction: "{prompt}"

  How well does this hold? {criteria}

  Give a whole number from 1 (plainly broken) to 5 (holds throughout). Reply only with JSON: {{"{law}": number}}
criteria:
  SA: The things, actions and relations that the caption names can be seen.
  PTV: Events come in an order that makes sense, each effect after its cause, with no jump or reversal.
  persistence: No object appears, vanishes or changes its look without a reason.
  gravity: Whatever has no support falls downward, at a believable rate.
  inertia: Nothing starts, stops or turns unless something acts on it.
  momentum: After a hit or a push, things move off in believable directions.
  impenetrability: Solid things do not pass into or through each other.
  collision: An impact has an effect in proportion to its force.
  material: Stiff, soft and brittle things each behave as their material would.
  buoyancy: Things float or sink as their density would have them.
  displacement: A liquid's level rises when something is added to it.
  flow_dynamics: Liquid runs, spreads and drains as a real one would.
  boundary_interaction: Liquid splashes, parts or turns where it meets a surface.
  fluid_continuity: No liquid comes from nowhere or disappears.
  reflection: Reflections match what they reflect, and move with it.
  shadow: Shadows fit the light and their objects, and move with them.
