"""Pieces of MuJoCo XML. Lengths are in centimetres and angles in degrees; x runs to the right, and z up."""

import math
from dataclasses import dataclass

RED, BLUE, GREEN = "0.85 0.1 0.1 1", "0.1 0.25 0.85 1", "0.1 0.6 0.2 1"
BROWN, GREY = "0.55 0.36 0.2 1", "0.4 0.4 0.42 1"
Point = tuple[float, float]


@dataclass(frozen=True)
class Scene:
    bodies: str
    # The square that the camera shows: the x of its middle, and its side. The floor is near its bottom edge.
    middle: float
    side: float
    floor_friction: float = 0.8
    # The starting speed to the right of the body called "mover", in metres a second, and its spin in radians a second.
    speed: float = 0.0
    spin: float = 0.0


def turned(point: Point, angle: float, about: Point = (0, 0)) -> Point:
    """An offset from `about`, after an anticlockwise turn."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return about[0] + point[0] * cos - point[1] * sin, about[1] + point[0] * sin + point[1] * cos


def box(
    at: Point, size: Point, colour: str, *, depth: float = 30, angle: float = 0, friction: float = 0.8, more: str = ""
) -> str:
    """MuJoCo gives a contact the larger friction of its two sides."""
    return (
        f'<geom type="box" pos="{_place(at)}" size="{size[0] / 200} {depth / 200} {size[1] / 200}" '
        f'euler="0 {-angle} 0" rgba="{colour}" friction="{friction}" {more}/>'
    )


def block(name: str, at: Point, size: Point, colour: str = RED, *, angle: float = 0, depth: float = 16) -> str:
    """It takes its friction from what it touches."""
    return _free(name, at, angle, box((0, 0), size, colour, depth=depth, friction=0))


def ball(at: Point, diameter: float) -> str:
    return _free("mover", at, 0, f'<geom type="sphere" size="{diameter / 200}" rgba="{RED}" friction="0"/>')


def table(right_edge: float, length: float, height: float, friction: float = 0.8) -> str:
    top = box((right_edge - length / 2, height - 1.5), (length, 3), BROWN, friction=friction)
    legs = (right_edge - 8, right_edge - length + 8)
    return top + "".join(box((x, (height - 3) / 2), (4, height - 3), BROWN, depth=26) for x in legs)


def hinged(at: Point, parts: str) -> str:
    return f'<body name="mover" pos="{_place(at)}"><joint type="hinge" axis="0 1 0"/>{parts}</body>'


def _free(name: str, at: Point, angle: float, shape: str) -> str:
    return f'<body name="{name}" pos="{_place(at)}" euler="0 {-angle} 0"><freejoint/>{shape}</body>'


def _place(at: Point) -> str:
    return f"{at[0] / 100} 0 {at[1] / 100}"
