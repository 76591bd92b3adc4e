"""Cohen's kappa, as an `evaluate` module."""

from collections.abc import Sequence
from typing import Any

from .base import PairMetric
from .coefficients import Ratings, Scale
from .measures import cohen_kappa


class CohenKappa(PairMetric):
    """Agreement of two raters beyond chance: plain, and with linear and quadratic weights."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        return cohen_kappa(ratings, scale, groups)
