"""Fleiss' kappa, as an `evaluate` module."""

from collections.abc import Sequence
from statistics import multimode
from typing import Any

from .base import RatingsMetric
from .coefficients import Ratings, Scale, coincidence_tally, kappa


class FleissKappa(RatingsMetric):
    """Agreement of several raters beyond chance, over the `n` items that have the most usual number of ratings."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        given = [sum(label is not None for label in item) for item in ratings]
        usual = max(multimode(count for count in given if count > 1), default=0)
        complete = [item if count == usual else [] for item, count in zip(ratings, given, strict=True)]
        tally = coincidence_tally(complete, scale, groups)
        return {"n": tally.items, **tally.estimate("fleiss_kappa", kappa)}
