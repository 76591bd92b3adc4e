"""A table as plain text cells, and how figures are written in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

MISSING = "–"


@dataclass(frozen=True)
class Table:
    # Also the name of its files.
    key: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    # How many columns, from the left, name a row. The rest hold figures.
    naming_columns: int = 1


def percent(share: float | None, interval: Sequence[float] | None = None, digits: int = 1) -> str:
    if share is None:
        return MISSING
    return f"{100 * share:.{digits}f}%" + _bracketed(interval, 100, f".{digits}f")


def points(difference: float | None, interval: Sequence[float] | None = None) -> str:
    return MISSING if difference is None else f"{100 * difference:+z.1f}" + _bracketed(interval, 100, "+z.1f")


def number(value: float | None, interval: Sequence[float] | None = None, digits: int = 2) -> str:
    return MISSING if value is None else f"{value:z,.{digits}f}" + _bracketed(interval, 1, f"z.{digits}f")


def p_value(value: float | None) -> str:
    if value is None:
        return MISSING
    return "<0.001" if value < 0.001 else f"{value:.3f}"


def share_of(counts: Mapping[str, Any] | None, label: str = "full_diverge") -> float | None:
    return counts[label] / counts["judged"] if counts and counts["judged"] else None


def rate(counts: Mapping[str, Any] | None, label: str = "full_diverge", digits: int = 1) -> str:
    return percent(share_of(counts, label), counts[f"{label}_ci"] if counts else None, digits)


def judged(counts: Mapping[str, Any]) -> str:
    return f"{counts['judged']}/{counts['pairs']}"


def _bracketed(interval: Sequence[float] | None, scale: int, form: str) -> str:
    return f" [{scale * interval[0]:{form}}, {scale * interval[1]:{form}}]" if interval else ""
