"""Per-class F1 and the confusion table, as an `evaluate` module."""

from collections.abc import Sequence
from typing import Any

from .base import PairMetric
from .coefficients import Ratings, Scale
from .measures import class_f1


class ClassF1(PairMetric):
    """F1 for each label, and the confusion table, with references as rows and predictions as columns."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        return class_f1(ratings, scale, groups)
