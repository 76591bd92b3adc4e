"""Fleiss' kappa, as an `evaluate` module."""

from collections.abc import Sequence
from typing import Any

from .base import RatingsMetric
from .coefficients import Ratings, Scale, coincidence_tally, kappa


class FleissKappa(RatingsMetric):
    """Agreement of several raters beyond chance, over the `n` items that have the full number of ratings."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        given = [sum(label is not None for label in item) for item in ratings]
        most = max(given, default=0)
        complete = [item if count == most else [] for item, count in zip(ratings, given, strict=True)]
        tally = coincidence_tally(complete, scale, groups)
        return {"n": tally.items, **tally.estimate("fleiss_kappa", kappa)}
