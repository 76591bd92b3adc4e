"""Per-class F1 and the confusion table, as an `evaluate` module."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from .base import PairMetric
from .coefficients import Ratings, Scale, confusion_tally, f1


class ClassF1(PairMetric):
    """F1 for each label, and the confusion table, with references as rows and predictions as columns."""

    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]:
        tally = confusion_tally(ratings, scale, groups)
        return {
            "n": tally.items,
            "labels": scale.labels,
            "confusion": tally.total().astype(int).tolist(),
            "classes": {label: tally.estimate("f1", partial(f1, rank=rank)) for rank, label in enumerate(scale.labels)},
        }
