"""Krippendorff's alpha, as an `evaluate` module."""

from collections.abc import Sequence
from typing import Any

from .base import RatingsMetric
from .coefficients import Ratings, Scale, alpha, coincidence_tally


class KrippendorffAlpha(RatingsMetric):
    """Agreement of several raters, nominal and ordinal, over the `n` items that have two or more ratings."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        tally = coincidence_tally(ratings, scale, groups)
        return {
            "n": tally.items,
            **tally.estimate("krippendorff_alpha_nominal", lambda counts: alpha(counts, ordinal=False)),
            **tally.estimate("krippendorff_alpha_ordinal", lambda counts: alpha(counts, ordinal=bool(scale.ordered()))),
        }
