"""What the `evaluate` modules share: their inputs, and how missing ratings get through Arrow."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import datasets
import evaluate

from .coefficients import Ratings, Scale, as_label, scale_of

_OPTIONS = """
    groups: optional, one value an item, such as its scenario. Intervals resample whole groups.
    order: optional, the labels from lowest to highest. Numbers and physdiv's labels need none.
A missing rating is None. An undefined value is None, with its cause under `<name>_reason`.
"""


class RatingsMetric(evaluate.Metric, ABC):
    """Takes `ratings`: for each item, the list of its raters' labels."""

    inputs = ("ratings",)

    @abstractmethod
    def measure(self, ratings: Ratings, scale: Scale, groups: Sequence[Any] | None) -> dict[str, Any]: ...

    def _info(self) -> evaluate.MetricInfo:
        label = datasets.Value("string")
        return evaluate.MetricInfo(
            description=self.__doc__,
            citation="",
            inputs_description=f"Args:\n    {' and '.join(self.inputs)}: the labels.{_OPTIONS}",
            features=datasets.Features(
                {name: datasets.List(label) if name == "ratings" else label for name in self.inputs}
            ),
        )

    def add_batch(self, **columns: Any) -> None:
        """Adds the labels of several items."""
        super().add_batch(**{name: [_stored(value) for value in values] for name, values in columns.items()})

    def add(self, **values: Any) -> None:
        """Adds the labels of one item."""
        self.add_batch(**{name: [values.get(name, values.get(name.removesuffix("s")))] for name in self.inputs})

    def _compute(self, groups: Sequence[Any] | None = None, order: Sequence[Any] | None = None, **columns: Any) -> Any:
        if unknown := set(columns) - set(self.inputs):
            raise ValueError(f"{min(unknown)} is not an argument of this metric; use groups or order.")
        rows = columns.get("ratings") or zip(*(columns[name] for name in self.inputs), strict=True)
        ratings = [[label or None for label in row] for row in rows]
        if groups is not None and len(groups) != len(ratings):
            raise ValueError(f"There are {len(groups)} groups for {len(ratings)} items; give one for each item.")
        return self.measure(ratings, scale_of(ratings, order), groups)


class PairMetric(RatingsMetric, ABC):
    """Takes `references` and `predictions`. Items where either is missing are left out, and `n` counts the rest."""

    inputs = ("references", "predictions")  # type: ignore[assignment]


def _stored(value: Any) -> Any:
    """`evaluate` refuses a null in the first row and passes one later, so a missing rating travels as empty text."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    return [_stored(item) for item in value] if isinstance(value, list | tuple) else as_label(value) or ""
