"""Cohen's kappa, as an `evaluate` module."""

from collections.abc import Sequence
from typing import Any

from .base import PairMetric
from .coefficients import Ratings, Scale, confusion_tally, kappa


class CohenKappa(PairMetric):
    """Agreement of two raters beyond chance: plain, and with linear and quadratic weights."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        tally = confusion_tally(ratings, scale, groups)
        return {
            "n": tally.items,
            **tally.estimate("cohen_kappa", kappa),
            **tally.estimate("cohen_kappa_linear", lambda counts: kappa(counts, scale.distances(1))),
            **tally.estimate("cohen_kappa_quadratic", lambda counts: kappa(counts, scale.distances(2))),
        }
