"""Category rates, drawn toward the overall rate by as much as the data call for."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import betaln, softmax

# How many imagined scenarios at the overall rate each category may be given.
_STRENGTHS = 2 ** np.arange(0, 10.1, 0.5)


@dataclass(frozen=True)
class ShrunkRates:
    overall: float
    by_category: dict[str, float]
    scenarios: dict[str, int]

    def of(self, category: str) -> float:
        return self.by_category.get(category, self.overall)


def shrunk_rates(rates: Sequence[float], categories: Sequence[str]) -> ShrunkRates:
    """From one rate a scenario. The beta-binomial estimate, averaged over strengths by how well each fits."""
    names, positions, sizes = np.unique(categories, return_inverse=True, return_counts=True)
    hits, overall = np.bincount(positions, weights=rates), float(np.mean(rates))
    a, b = _STRENGTHS[:, None] * overall, _STRENGTHS[:, None] * (1 - overall)
    shrunk = np.full(len(names), overall)
    if 0 < overall < 1:
        fit = softmax((betaln(hits + a, sizes - hits + b) - betaln(a, b)).sum(axis=1))
        shrunk = fit @ ((hits + a) / (sizes + a + b))
    named = names.tolist()
    return ShrunkRates(
        overall, dict(zip(named, shrunk.tolist(), strict=True)), dict(zip(named, sizes.tolist(), strict=True))
    )
