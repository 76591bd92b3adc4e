"""Loads a named suite, or a user's file or folder of scenarios."""

import difflib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from physdiv import assets
from physdiv.errors import BadInput, first_problem
from physdiv.hashing import digest
from physdiv.records.table_reader import TABLE_SUFFIXES, as_text, column_key, read_table
from physdiv.records.text_files import read_yaml
from physdiv.scenarios.schema import Scenario

SUITES = {"core": assets.SCENARIOS}
_YAML_SUFFIXES = (".yaml", ".yml")
_FIELDS = tuple(Scenario.model_fields)


@dataclass(frozen=True)
class Suite:
    name: str
    scenarios: tuple[Scenario, ...]


def load_suite(name: str | None = None, path: Path | None = None) -> Suite:
    if name is not None and path is not None:
        raise BadInput("--suite and --scenarios both choose the scenarios; give one of them.")
    if path is None:
        name = name or "core"
        if name not in SUITES:
            raise BadInput(f'There is no suite "{name}"; use {", ".join(SUITES)}, or --scenarios for your own file.')
        return Suite(name, read_scenarios(SUITES[name]))
    own_name = path.resolve().stem
    # A user's file called core.csv must not pass for the benchmark.
    return Suite(f"user_{own_name}" if own_name in SUITES else own_name, read_scenarios(path))


def read_scenarios(path: Path) -> tuple[Scenario, ...]:
    scenarios: dict[str, Scenario] = {}
    places: dict[str, str] = {}
    for file in _scenario_files(path):
        for place, scenario in _read_yaml(file) if file.suffix.lower() in _YAML_SUFFIXES else _read_rows(file):
            if scenario.id in scenarios:
                raise BadInput(
                    f'{place}: the scenario "{scenario.id}" is also at {places[scenario.id]}; '
                    "remove the duplicate, or give each its own id."
                )
            scenarios[scenario.id], places[scenario.id] = scenario, place
    return tuple(scenarios.values())


def spread(scenarios: Sequence[Scenario], limit: int | None) -> list[Scenario]:
    """The first `limit` when the categories take turns, so a larger limit includes a smaller one."""
    by_category = defaultdict(list)
    for scenario in scenarios:
        by_category[scenario.category].append(scenario)
    in_turn = [scenario for turn in zip_longest(*by_category.values()) for scenario in turn if scenario]
    chosen = {scenario.id for scenario in in_turn[:limit]}
    return [scenario for scenario in scenarios if scenario.id in chosen]


def _scenario_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # In a folder, a .txt file is more likely a note than a table.
    suffixes = {*_YAML_SUFFIXES, *TABLE_SUFFIXES} - {".txt"}
    files = [
        file
        for file in sorted(path.rglob("*"))
        if file.is_file()
        and file.suffix.lower() in suffixes
        and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
    ]
    if not files:
        raise BadInput(f"{path} holds no scenario files; add YAML files, or a table with a scenario column.")
    return files


def _read_yaml(file: Path) -> Iterator[tuple[str, Scenario]]:
    for mapping, lines in read_yaml(file):
        fields: dict[str, Any] = {}
        for key, value in mapping.items():
            field = column_key(key)
            if field not in _FIELDS:
                close = difflib.get_close_matches(field, _FIELDS, n=1)
                remedy = f'did you mean "{close[0]}"?' if close else f"use {', '.join(_FIELDS)}."
                raise BadInput(f'{file}:{lines[key]}: "{key}" is not a field of a scenario; {remedy}')
            if isinstance(value, list | dict) or field in fields:
                raise BadInput(f"{file}:{lines[key]}: {key} must be given once, as plain text.")
            fields[field] = as_text(value)
        place = f"{file}:{min(lines.values(), default=1)}"
        yield place, _scenario(fields, place, {column_key(key): f"{file}:{line}" for key, line in lines.items()})


def _read_rows(file: Path) -> Iterator[tuple[str, Scenario]]:
    for row in read_table(file, [("scenario",)]):
        fields = {field: row.text(field) for field in _FIELDS}
        fields["id"] = fields["id"] or row.text("scenario_id")
        yield row.where(), _scenario(fields, row.where(), {field: row.where(field) for field in _FIELDS})


def _scenario(fields: dict[str, Any], place: str, field_places: dict[str, str]) -> Scenario:
    given = {field: value.strip() for field, value in fields.items() if value is not None}
    # An id made from the text survives adding and reordering rows.
    given.setdefault("id", "s_" + digest([given.get("scenario"), given.get("context")], 10))
    try:
        return Scenario(**given)
    except ValidationError as error:
        field, problem = first_problem(error)
        raise BadInput(f"{field_places.get(field, place)}: {problem}") from None
