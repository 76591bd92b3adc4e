"""Krippendorff's alpha, as an `evaluate` module."""

from collections.abc import Sequence
from typing import Any

from .base import RatingsMetric
from .coefficients import Ratings, Scale
from .measures import krippendorff_alpha


class KrippendorffAlpha(RatingsMetric):
    """Agreement of several raters, nominal and ordinal, over the `n` items that have two or more ratings."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        return krippendorff_alpha(ratings, scale, groups)
