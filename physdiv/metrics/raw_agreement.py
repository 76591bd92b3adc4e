"""Raw agreement, as an `evaluate` module."""

from collections.abc import Sequence
from typing import Any

from .base import PairMetric
from .coefficients import Ratings, Scale
from .measures import raw_agreement


class RawAgreement(PairMetric):
    """The share of items to which two raters give the same label."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        return raw_agreement(ratings, scale, groups)
