"""The families of twins. In each, the deciding number is a length or an angle, which a picture can show."""

from math import atan, cos, degrees, radians, sin, sqrt

from physdiv.simulation.family import Family, Motion, Numbers
from physdiv.simulation.parts import (
    BLUE,
    BROWN,
    GREEN,
    GREY,
    RED,
    Scene,
    ball,
    block,
    box,
    hinged,
    table,
    turned,
)

GRAVITY = 9.81
RIGID, STABILITY = "rigid_body", "ambiguous_stability"


def _on_a_ramp(size: tuple[float, float], slope: float, friction: float) -> Scene:
    """The ramp rises to the left from the origin."""
    ramp = box(turned((-65, -1.5), -slope), (130, 3), BROWN, angle=-slope, friction=friction)
    thing = block("mover", turned((-110, size[1] / 2), -slope), size, angle=-slope)
    return Scene(ramp + thing, middle=-35, side=180, floor_friction=0.2)


def _tray(n: Numbers) -> Scene:
    near, far = n["gap"], n["gap"] + n["length"]
    tray = box(((near + far) / 2, 0.25), (n["length"], 0.5), BLUE)
    tray += "".join(box((x, 4), (1, 8), BLUE) for x in (near + 0.5, far - 0.5))
    bodies = table(0, 40, n["height"]) + tray + ball((0, n["height"] + 6), 12)
    return Scene(bodies, middle=85, side=250, speed=n["speed"], spin=n["speed"] / 0.06)


def _first_landing(motion: Motion, n: Numbers) -> tuple[bool, bool]:
    x = next((x for x, z in zip(motion.x, motion.z, strict=True) if z < 7), None)
    return x is not None and n["gap"] < x < n["gap"] + n["length"], x is not None and x < n["gap"] - 6


def _stack(n: Numbers) -> Scene:
    names, colours = ("bottom", "middle", "mover"), (BLUE, GREEN, RED)
    blocks = [
        block(names[level], (level * n["shift"], 5 + 10 * level), (n["length"], 10), colours[level])
        for level in range(3)
    ]
    # Blocks take their friction from what they touch, and here they touch each other.
    return Scene("".join(blocks).replace('friction="0"', 'friction="0.8"'), 0.6 * n["length"], 3.6 * n["length"])


def _seesaw(n: Numbers) -> Scene:
    plank = box((0, 0), (200, 3), BROWN, more='mass="1"')
    left = box((-n["left_arm"], 8.5), (14, 14), RED, depth=14, more=f'mass="{n["left_mass"]}"')
    right = box((n["right_arm"], 8.5), (14, 14), BLUE, depth=14, more=f'mass="{n["right_mass"]}"')
    pivot = box((0, 11), (6, 22), GREY, more='contype="0" conaffinity="0"')
    return Scene(pivot + hinged((0, 24), plank + left + right), middle=0, side=230)


def _gap(n: Numbers) -> Scene:
    walls = [box((side * (n["gap"] / 2 + 10), 25), (20, 50), BLUE, depth=60) for side in (-1, 1)]
    return Scene("".join(walls) + ball((0, 52 + n["diameter"] / 2), n["diameter"]), middle=0, side=110)


def _ladder(n: Numbers) -> Scene:
    length, angle = n["length"], n["angle"]
    foot = (-length * cos(radians(angle)), 0)
    plank = block("mover", turned((length / 2, 0.5), angle, about=foot), (length, 1), angle=angle, depth=26)
    wall = box((3, 0.6 * length), (6, 1.2 * length), GREY, friction=0, more='condim="1" priority="1"')
    return Scene(plank + wall, middle=-0.7 * length, side=1.7 * length, floor_friction=n["friction"])


def _tilt(n: Numbers) -> Scene:
    size = (n["width"], n["height"])
    tilted = block("mover", turned((-size[0] / 2, size[1] / 2), -n["angle"]), size, angle=-n["angle"])
    return Scene(tilted, middle=0.2 * size[1], side=2.2 * size[1])


_ALL = (
    Family(
        "ramp",
        RIGID,
        "A flat red block is held on a wooden ramp that slopes at {slope} degrees, and then let go.",
        "The block is 20 cm long and 6 cm tall. Its coefficient of friction on the ramp is {friction}.",
        ("The block stays where it is on the ramp.", "The block slides down the ramp."),
        deciding="slope",
        draw=lambda chance: {"friction": chance.randint(22, 70) / 100},
        threshold=lambda n: degrees(atan(n["friction"])),
        scene=lambda n: _on_a_ramp((20, 6), n["slope"], n["friction"]),
        seen=lambda motion, n: (motion.travel < 1, motion.travel > 15),
    ),
    Family(
        "topple",
        RIGID,
        "A red box, {height} cm tall and {width} cm wide, is stood on a ramp that slopes at {slope} degrees, "
        "and let go.",
        "The box is solid and uniform. Its coefficient of friction on the ramp is {friction}.",
        ("The box slides down the ramp and stays upright.", "The box topples over."),
        deciding="height",
        draw=lambda chance: {
            "width": chance.randint(14, 24),
            "slope": chance.randint(30, 32),
            "friction": chance.randint(44, 52) / 100,
        },
        threshold=lambda n: n["width"] / n["friction"],
        scene=lambda n: _on_a_ramp((n["width"], n["height"]), n["slope"], n["friction"]),
        seen=lambda motion, n: (motion.travel > 15 and motion.turn < 10, motion.turn > 50),
    ),
    Family(
        "tray",
        RIGID,
        "A red ball rolls off the edge of a table, toward a blue tray on the floor that begins {gap} cm beyond "
        "that edge.",
        "The table is {height} cm high, and the ball is moving at {speed} m/s. The tray is {length} cm long. "
        "The ball is 12 cm across and does not bounce.",
        ("The ball lands in the tray.", "The ball lands on the floor, short of the tray."),
        deciding="gap",
        draw=lambda chance: {
            "height": chance.randint(60, 100),
            "speed": chance.randint(15, 24) / 10,
            "length": chance.choice((55, 60, 65)),
        },
        threshold=lambda n: 100 * n["speed"] * sqrt(2 * n["height"] / 100 / GRAVITY),
        scene=_tray,
        seen=_first_landing,
    ),
    Family(
        "stack",
        STABILITY,
        "Three blocks are held in a stack on the floor, each {shift} cm further right than the one below, and "
        "then let go.",
        "The blocks are alike: solid wood, {length} cm long and 10 cm tall. From the bottom they are blue, "
        "green and red.",
        ("The stack stays standing.", "The stack falls over."),
        deciding="shift",
        draw=lambda chance: {"length": chance.randint(22, 48)},
        # The upper two blocks' centre of mass is one and a half shifts from the middle of the bottom one.
        threshold=lambda n: n["length"] / 3,
        scene=_stack,
        seen=lambda motion, n: (motion.travel < 1, motion.drop > 8),
    ),
    Family(
        "overhang",
        STABILITY,
        "A red plank is held flat on a table with {overhang} cm of it beyond the edge, and then let go.",
        "The plank is uniform, {length} cm long and 4 cm thick. The table is {height} cm high.",
        ("The plank stays on the table.", "The plank tips off the table."),
        deciding="overhang",
        draw=lambda chance: {"length": chance.randint(30, 70), "height": chance.randint(72, 90)},
        threshold=lambda n: n["length"] / 2,
        scene=lambda n: Scene(
            table(0, 70, n["height"])
            + block("mover", (n["overhang"] - n["length"] / 2, n["height"] + 2), (n["length"], 4)),
            middle=5,
            side=170,
        ),
        seen=lambda motion, n: (motion.travel < 1, motion.drop > 30),
    ),
    Family(
        "seesaw",
        RIGID,
        "A seesaw is held level, with a red weight {left_arm} cm left of the pivot and a blue weight {right_arm} cm "
        "right of it, and then let go.",
        "The red weight is {left_mass} kg and the blue one {right_mass} kg. Both are fixed to the plank, which is 2 m "
        "long, weighs 1 kg, and turns freely about its middle.",
        ("The left end, with the red weight, goes down.", "The right end, with the blue weight, goes down."),
        deciding="right_arm",
        draw=lambda chance: dict(
            zip(("left_mass", "right_mass"), chance.sample((4, 5, 6), 2), strict=True), left_arm=chance.randint(28, 42)
        ),
        threshold=lambda n: n["left_mass"] * n["left_arm"] / n["right_mass"],
        scene=_seesaw,
        seen=lambda motion, n: (motion.angle[-1] > 8, motion.angle[-1] < -8),
    ),
    Family(
        "slide",
        RIGID,
        "A red block is sliding across a table toward the edge, which is {distance} cm from the block's centre.",
        "The block is 18 cm long and 8 cm tall, and moves at {speed} m/s. Its coefficient of friction on the "
        "table is {friction}.",
        ("The block slides off the table and falls.", "The block stops on the table."),
        deciding="distance",
        draw=lambda chance: {"speed": chance.randint(16, 22) / 10, "friction": chance.randint(30, 45) / 100},
        threshold=lambda n: 100 * n["speed"] ** 2 / (2 * n["friction"] * GRAVITY),
        scene=lambda n: Scene(
            table(0, 130, 60, n["friction"]) + block("mover", (-n["distance"], 64), (18, 8)),
            middle=-20,
            side=240,
            speed=n["speed"],
        ),
        seen=lambda motion, n: (motion.drop > 30, motion.drop < 1 and abs(motion.x[-1] - motion.x[-50]) < 0.1),
    ),
    Family(
        "gap",
        RIGID,
        "A red ball is let go just above the middle of the gap between two blue walls that stand {gap} cm apart.",
        "The ball is rigid and {diameter} cm across. The walls are fixed, 50 cm tall and flat on top.",
        ("The ball is caught at the top of the gap.", "The ball falls through the gap to the floor."),
        deciding="gap",
        draw=lambda chance: {"diameter": chance.randint(12, 32)},
        threshold=lambda n: n["diameter"],
        scene=_gap,
        seen=lambda motion, n: (motion.z[-1] > 50, motion.z[-1] < n["diameter"] / 2 + 1),
    ),
    Family(
        "lean",
        STABILITY,
        "A red plank is leant against a wall, at {angle} degrees to the floor, and then let go.",
        "The plank is thin, uniform and {length} cm long. The wall has no friction, and the coefficient of friction on "
        "the floor is {friction}.",
        ("The plank slips and falls to the floor.", "The plank stays leaning against the wall."),
        deciding="angle",
        draw=lambda chance: {"length": chance.randint(16, 26) * 5, "friction": chance.randint(40, 80) / 100},
        threshold=lambda n: degrees(atan(1 / (2 * n["friction"]))),
        scene=_ladder,
        seen=lambda motion, n: (motion.z[-1] < 0.2 * n["length"] * sin(radians(n["angle"])), motion.travel < 1),
    ),
    Family(
        "tilt",
        STABILITY,
        "A tall red box is tilted {angle} degrees from upright, on one of its bottom edges, and then let go.",
        "The box is solid and uniform, {height} cm tall and {width} cm wide. The floor is too rough for it to slip.",
        ("The box rocks back and ends upright.", "The box falls over onto its side."),
        deciding="angle",
        draw=lambda chance: {"height": chance.randint(26, 34), "width": chance.randint(11, 20)},
        threshold=lambda n: degrees(atan(n["width"] / n["height"])),
        scene=_tilt,
        seen=lambda motion, n: (abs(motion.angle[-1]) < 4, abs(motion.angle[-1]) > 80),
    ),
)
FAMILIES = {family.name: family for family in _ALL}


def find_scene(text: str) -> Scene | None:
    """The scene of a twin whose scenario and context are in the text."""
    return next((family.scene(numbers) for family in _ALL if (numbers := family.numbers_in(text))), None)
