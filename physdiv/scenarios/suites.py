"""The built-in suites, and a user's file or folder as a suite."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from pathlib import Path

from physdiv import assets
from physdiv.errors import BadInput
from physdiv.files import users_name
from physdiv.records.pairs import ASKED_SUITE
from physdiv.records.paper import published_wording
from physdiv.scenarios.scenario_files import read_scenarios
from physdiv.scenarios.schema import Scenario

# Each suite, with the home suites of its scenarios.
SUITES = {"core": ("core",), "extended": ("core", "extended"), "twins": ("twins",)}
TWINS_FILE = "twins.jsonl"


@dataclass(frozen=True)
class Suite:
    name: str
    scenarios: tuple[Scenario, ...]


@cache
def built_in_scenarios() -> tuple[tuple[str, Scenario], ...]:
    """Each with its home suite. The paper's ids decide what is core, so no contribution can change that suite."""
    core = published_wording()
    scenarios = read_scenarios(assets.SCENARIOS)
    return tuple(("core" if s.id in core else "twins" if s.twin else "extended", s) for s in scenarios)


def load_suite(name: str | None = None, path: Path | None = None) -> Suite:
    if name is not None and path is not None:
        raise BadInput("--suite and --scenarios both choose the scenarios; give one of them.")
    if path is None:
        name = name or "core"
        if name not in SUITES:
            raise BadInput(f'There is no suite "{name}"; use {", ".join(SUITES)}, or --scenarios for your own file.')
        return Suite(name, tuple(scenario for home, scenario in built_in_scenarios() if home in SUITES[name]))
    return Suite(users_name(path.resolve(), [*SUITES, ASKED_SUITE]), read_scenarios(path))


def spread(scenarios: Sequence[Scenario], limit: int | None) -> list[Scenario]:
    """The first `limit` when the categories, or families, take turns, so a larger limit includes a smaller one.

    Twins take their turn together.
    """
    kinds: dict[str, dict[str, list[Scenario]]] = defaultdict(lambda: defaultdict(list))
    for scenario in scenarios:
        kinds[scenario.family or scenario.category][scenario.twin or scenario.id].append(scenario)
    turns = zip_longest(*(units.values() for units in kinds.values()), fillvalue=[])
    in_turn = [scenario for turn in turns for unit in turn for scenario in unit]
    chosen = {scenario.id for scenario in in_turn[:limit]}
    return [scenario for scenario in scenarios if scenario.id in chosen]
