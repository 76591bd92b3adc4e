"""What a family of twins consists of."""

import random
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from string import Formatter

from physdiv.simulation.parts import Scene

SECONDS = 1.0
Numbers = Mapping[str, float]


@dataclass(frozen=True)
class Motion:
    """What the body called "mover" did, in centimetres and degrees anticlockwise, at every step."""

    x: list[float]
    z: list[float]
    angle: list[float]

    @property
    def travel(self) -> float:
        return abs(complex(self.x[-1] - self.x[0], self.z[-1] - self.z[0]))

    @property
    def drop(self) -> float:
        return self.z[0] - self.z[-1]

    @property
    def turn(self) -> float:
        return max(abs(angle - self.angle[0]) for angle in self.angle)


@dataclass(frozen=True)
class Family:
    name: str
    category: str
    # Templates that state every number on which the outcome depends.
    scenario: str
    context: str
    # The outcome when the deciding number is below its threshold, and when it is above.
    outcomes: tuple[str, str]
    deciding: str
    # Draws the other numbers.
    draw: Callable[[random.Random], dict[str, float]]
    # The closed-form answer.
    threshold: Callable[[Numbers], float]
    scene: Callable[[Numbers], Scene]
    # Whether each outcome was seen. A motion that shows both or neither is not used.
    seen: Callable[[Motion, Numbers], tuple[bool, bool]]

    def texts(self, numbers: Numbers) -> tuple[str, str]:
        shown = {name: f"{value:g}" for name, value in numbers.items()}
        return self.scenario.format(**shown), self.context.format(**shown)

    def numbers_in(self, text: str) -> dict[str, float] | None:
        """The scene is rebuilt from the text alone, so a picture cannot show what the text does not say."""
        parts = Formatter().parse(f"{self.scenario} {self.context}".removesuffix("."))
        pattern = "".join(
            re.escape(words) + (rf"(?P<{name}>\d+(?:\.\d+)?)" if name else "") for words, name, *_ in parts
        )
        found = re.search(pattern, text)
        numbers = {name: float(value) for name, value in found.groupdict().items()} if found else {}
        return numbers if numbers and all(numbers.values()) else None
