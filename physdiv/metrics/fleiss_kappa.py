"""Fleiss' kappa, as an `evaluate` module."""

from collections.abc import Sequence
from typing import Any

from .base import RatingsMetric
from .coefficients import Ratings, Scale
from .measures import fleiss_kappa


class FleissKappa(RatingsMetric):
    """Agreement of several raters beyond chance, over the `n` items that have the most usual number of ratings."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        return fleiss_kappa(ratings, scale, groups)
