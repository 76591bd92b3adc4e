"""Raw agreement, as an `evaluate` module."""

from collections.abc import Sequence
from typing import Any

from .base import PairMetric
from .coefficients import Ratings, Scale, confusion_tally


class RawAgreement(PairMetric):
    """The share of items to which two raters give the same label."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        tally = confusion_tally(ratings, scale, groups)
        return {"n": tally.items, **tally.estimate("raw_agreement", lambda counts: counts.trace() / counts.sum())}
