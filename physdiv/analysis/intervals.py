"""95% intervals, in which the scenario is the unit: the pairs of one scenario are not independent."""

from collections.abc import Sequence

import numpy as np

Z = 1.959963984540054
RESAMPLES = 10_000
_FEW_VALUES = 200


def wilson(share: float, size: float) -> list[float]:
    """`size` may be an effective size, and so need not be whole."""
    centre = (share + Z**2 / (2 * size)) / (1 + Z**2 / size)
    half = Z * np.sqrt(share * (1 - share) / size + Z**2 / (4 * size**2)) / (1 + Z**2 / size)
    return [0.0 if share == 0 else float(centre - half), 1.0 if share == 1 else float(centre + half)]


def rate_interval(hits: Sequence[int], pairs: Sequence[int]) -> list[float] | None:
    """Wilson's interval from each scenario's counts, at the effective sample size that their spread gives."""
    scenarios, total = len(pairs), sum(pairs)
    if total == 0:
        return None
    share = sum(hits) / total
    size = float(scenarios)
    if total > scenarios > 1 and 0 < share < 1:
        from scipy.special import stdtrit

        residuals = np.asarray(hits) - share * np.asarray(pairs)
        variance = (residuals**2).sum() / total**2 * scenarios / (scenarios - 1)
        size = min(total, share * (1 - share) / variance) if variance > 0 else total
        # The spread is itself estimated, which costs some size; but at worst a scenario's pairs count as one.
        size = max(scenarios, size * (Z / stdtrit(scenarios - 1, 0.975)) ** 2)
    return wilson(share, size)


def mean_interval(values: Sequence[float], bounds: tuple[float, float] | None = None) -> list[float] | None:
    """The percentile bootstrap of a mean of one value a scenario. It is seeded, so a report is repeatable.

    When all the values are equal the bootstrap would claim certainty. With `bounds` on a value, the interval then
    allows for the share of unseen scenarios that could lie at either bound.
    """
    count = len(values)
    distinct, frequencies = np.unique(np.round(values, 12), return_counts=True)
    if len(distinct) < 2:
        if count == 0 or bounds is None:
            return None
        unseen = 1 - 0.025 ** (1 / count)
        return [float(distinct[0] + unseen * (bound - distinct[0])) for bound in bounds]
    chance = np.random.default_rng(0)
    batches = 1 + len(distinct) // 100  # Keeps the draws small in memory.
    if len(distinct) > max(_FEW_VALUES, count / 10):
        # With few ties, drawing the values is ten times as fast as drawing how often each comes.
        ordered = np.repeat(distinct, frequencies)
        means = [ordered[chance.integers(count, size=(RESAMPLES // batches, count))].mean(1) for _ in range(batches)]
    else:
        draws = (chance.multinomial(count, frequencies / count, size=RESAMPLES // batches) for _ in range(batches))
        means = [draw @ distinct / count for draw in draws]
    return [float(x) for x in np.quantile(np.concatenate(means), [0.025, 0.975])]
