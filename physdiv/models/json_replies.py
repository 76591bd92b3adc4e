"""Finds JSON in a model's reply."""

import ast
import json
import math
import re
import warnings
from typing import Any

_DECODER = json.JSONDecoder(strict=False)
_OBJECT_START = re.compile(r"""\{\s*["']""")


def json_objects(text: str) -> list[tuple[dict[str, Any], int, int]]:
    """Each outermost object with its start and end, whether in a fence, after a sentence or alone."""
    found, position = [], 0
    while match := _OBJECT_START.search(text, position):
        value, end = _object_at(text, match.start())
        if value is None:
            position = match.start() + 1
        else:
            found.append(({str(key).strip().lower(): item for key, item in value.items()}, match.start(), end))
            position = end
    return found


def _object_at(text: str, start: int) -> tuple[dict[str, Any] | None, int]:
    try:
        return _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError):
        pass
    # Single quotes and trailing commas are common, and Python's literal syntax allows both.
    end = text.find("}", start) + 1
    try:
        with warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(text[start:end])
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return None, start
    return (value, end) if isinstance(value, dict) else (None, start)


def as_fraction(value: Any) -> float | None:
    """0.85 from 0.85, "0.85" or "85%"; None for anything outside 0 to 1."""
    text = str(value).strip()
    try:
        number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        return None
    return number if math.isfinite(number) and 0 <= number <= 1 else None


def whole_number(value: Any, allowed: range) -> int | None:
    """4 from 4, 4.0 or "4"; None for anything else, and for a number outside the range."""
    text = re.sub(r"\.0*$", "", str(value).strip())
    return next((number for number in allowed if text == str(number)), None)
