"""Simulated runs whose true rates are known, for checking the statistics."""

from itertools import product

import numpy as np
from support.tables import A, F

from physdiv.analysis.correction import corrected_rate
from physdiv.analysis.intervals import mean_interval
from physdiv.analysis.rates import excess_divergence, label_counts, split_by

SCENARIOS = 102
# In each scenario a path draws one of two outcomes, the first with a probability drawn from Beta(1/2, 1/2).
# Two draws then differ with probability 1/4 under one such probability, and 1/2 under two independent ones.
FLOOR, UNRELATED = 0.25, 0.5


def simulated_records(chance, changed_share, samples=2):
    """Grounding gives `changed_share` of the scenarios a new distribution, so the true excess is a quarter of it."""
    first = chance.beta(0.5, 0.5, SCENARIOS)
    second = np.where(chance.random(SCENARIOS) < changed_share, chance.beta(0.5, 0.5, SCENARIOS), first)
    draws = {path: (chance.random((samples, SCENARIOS)) < p).tolist() for path, p in (("a", first), ("b", second))}
    sides = [(x, i, y, j) for (x, i), (y, j) in product(product("ab", range(samples)), repeat=2) if (x, i) < (y, j)]
    return [
        {
            "pair_id": (s, x, i, y, j),
            "scenario_id": s,
            "comparison": f"{x}_vs_{y}",
            "label": A if draws[x][i][s] == draws[y][j][s] else F,
        }
        for s, (x, i, y, j) in product(range(SCENARIOS), sides)
    ]


def excess_trial(chance, changed_share):
    found = excess_divergence(split_by(simulated_records(chance, changed_share), "comparison"), "a_vs_b")
    return found["estimate"], found["ci"], changed_share * (UNRELATED - FLOOR)


def _between(chance, samples):
    return split_by(simulated_records(chance, 0.5, samples), "comparison")["a_vs_b"]


def rate_trial(chance, samples):
    counts = label_counts(_between(chance, samples))
    return counts["full_diverge"] / counts["judged"], counts["full_diverge_ci"], (FLOOR + UNRELATED) / 2


def difference_trial(chance):
    hardness = chance.uniform(0.1, 0.7, SCENARIOS)
    differences = (chance.random(SCENARIOS) < hardness + 0.15).astype(int) - (chance.random(SCENARIOS) < hardness)
    return differences.mean(), mean_interval(differences, (-1, 1)), 0.15


def correction_trial(chance, samples):
    """The judge calls 20% of agreements divergent and misses 5% of divergences; a person labels 30 pairs."""
    truth = _between(chance, samples)
    judged = [{**r, "label": F if chance.random() < (0.95 if r["label"] == F else 0.2) else A} for r in truth]
    drawn = [truth[i] for i in chance.choice(len(truth), 30, replace=False)]
    found = corrected_rate(
        judged, {r["pair_id"]: {"label": r["label"], "sampling_probability": 30 / len(truth)} for r in drawn}
    )
    return found["estimate"], found["ci"], (FLOOR + UNRELATED) / 2


TRIALS = {
    "Rate, one pair a scenario": lambda chance: rate_trial(chance, 1),
    "Rate, four pairs a scenario": lambda chance: rate_trial(chance, 2),
    "Excess, pure noise": lambda chance: excess_trial(chance, 0),
    "Excess, planted effect": lambda chance: excess_trial(chance, 0.8),
    "Difference between two runs": difference_trial,
    "Corrected rate, one pair a scenario": lambda chance: correction_trial(chance, 1),
    "Corrected rate, four pairs a scenario": lambda chance: correction_trial(chance, 2),
}


def simulate(name, repeats):
    """The true value, the mean estimate, the share of intervals that cover the truth, and the share above zero."""
    chance = np.random.default_rng(0)
    estimates, intervals, truths = map(np.array, zip(*(TRIALS[name](chance) for _ in range(repeats)), strict=True))
    covered = (intervals[:, 0] <= truths) & (truths <= intervals[:, 1])
    return truths[0], estimates.mean(), covered.mean(), (intervals[:, 0] > 0).mean()
