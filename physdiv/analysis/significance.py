"""Permutation tests over scenarios."""

from collections.abc import Sequence

import numpy as np

from physdiv.analysis.intervals import RESAMPLES

_CATEGORY_PERMUTATIONS = 2_000
_ROUNDING = 1e-9


def paired_p_value(differences: Sequence[float]) -> float:
    """Two-sided, by flipping each difference's sign. With one pair a scenario it is McNemar's exact test."""
    changed = np.array([value for value in differences if abs(value) > _ROUNDING])
    sizes, counts = np.unique(np.abs(changed).round(9), return_counts=True)
    if len(sizes) == 0:
        return 1.0
    if len(sizes) == 1:
        from scipy.special import bdtr

        return min(1.0, 2 * float(bdtr(min((changed > 0).sum(), (changed < 0).sum()), len(changed), 0.5)))
    positives = np.random.default_rng(0).binomial(counts, 0.5, size=(RESAMPLES, len(sizes)))
    as_extreme = np.abs((2 * positives - counts) @ sizes) >= abs(changed.sum()) - 1e-6
    return float((as_extreme.sum() + 1) / (RESAMPLES + 1))


def holm(p_values: Sequence[float]) -> list[float]:
    if not p_values:
        return []
    from statsmodels.stats.multitest import multipletests

    return [float(value) for value in multipletests(p_values, method="holm")[1]]


def category_p_value(values: Sequence[float], categories: Sequence[str]) -> float | None:
    """Whether the categories' means differ at all, by shuffling the scenarios among them; None with only one."""
    names, codes, sizes = np.unique(categories, return_inverse=True, return_counts=True)
    if len(names) < 2:
        return None

    def spread(shuffled: np.ndarray) -> float:
        return float((np.bincount(codes, weights=shuffled) ** 2 / sizes).sum())

    chance, observed = np.random.default_rng(0), np.asarray(values)
    threshold = spread(observed) - _ROUNDING
    as_extreme = sum(spread(chance.permutation(observed)) >= threshold for _ in range(_CATEGORY_PERMUTATIONS))
    return (as_extreme + 1) / (_CATEGORY_PERMUTATIONS + 1)
