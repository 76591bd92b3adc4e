"""Checks the numbers of a command's options."""

import math

from physdiv.errors import BadInput


def require_at_least(options: object, **lowest: float) -> None:
    for name, bound in lowest.items():
        if not (math.isfinite(value := getattr(options, name)) and value >= bound):
            raise BadInput(f"--{name.replace('_', '-')} is {value}; use {bound} or more.")
