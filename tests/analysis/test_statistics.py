import numpy as np
import pytest
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint
from support.simulation import TRIALS, simulate

from physdiv.analysis.intervals import mean_interval, rate_interval
from physdiv.analysis.render_quality import render_score
from physdiv.analysis.significance import category_p_value, paired_p_value


@pytest.mark.parametrize("name", TRIALS)
def test_intervals_cover_the_truth_and_estimates_recover_it(name):
    truth, estimate, coverage, above_zero = simulate(name, repeats=500)
    assert 0.92 <= coverage <= 0.98
    assert estimate == pytest.approx(truth, abs=0.01)
    if name.startswith("Excess"):
        assert above_zero > 0.9 if truth else above_zero < 0.05


@pytest.mark.parametrize("hits", [0, 3, 10])
def test_with_one_pair_a_scenario_the_interval_is_wilsons(hits):
    expected = proportion_confint(hits, 10, method="wilson")
    assert rate_interval([1] * hits + [0] * (10 - hits), [1] * 10) == pytest.approx(expected, abs=1e-12)


def test_the_paired_test_is_mcnemars_on_labels_and_close_to_it_on_fractions():
    exact = mcnemar([[20, 12], [4, 20]], exact=True).pvalue
    assert paired_p_value([1] * 12 + [-1] * 4 + [0] * 40) == pytest.approx(exact)
    assert paired_p_value([1] * 12 + [-1] * 4 + [0.001, -0.001]) == pytest.approx(exact, abs=0.02)
    assert paired_p_value([0, 0]) == 1


def test_categories_differ_only_when_they_do():
    categories = ["a"] * 10 + ["b"] * 10
    assert category_p_value([1] * 10 + [0] * 10, categories) < 0.002
    assert category_p_value([1, 0] * 10, categories) == 1
    assert category_p_value([1, 0], ["a", "a"]) is None


@pytest.mark.parametrize(
    ("render", "score"),
    [
        ("A lovely scene with a ball.", 1),
        ("A steel ball on a wooden desk.", 2),
        ("A 5cm steel ball is at the left edge of a wooden desk, 2 feet above the floor, in soft light.", 5),
    ],
)
def test_a_render_earns_a_point_for_each_kind_of_detail(render, score):
    assert render_score(render) == score


@pytest.mark.parametrize("digits", [0, 6], ids=["many ties", "no ties"])
def test_the_interval_of_a_large_mean_is_the_normal_one(digits):
    values = np.random.default_rng(0).normal(3, 2, 1000).round(digits)
    half = 1.96 * values.std() / 1000**0.5
    assert mean_interval(values) == pytest.approx([values.mean() - half, values.mean() + half], abs=0.05 * half)
