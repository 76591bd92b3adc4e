"""Sets a run's predictions side by side."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import Any

from physdiv.hashing import digest

RENDER_REPEATS_SCENARIO = "render_repeats_scenario"
PREDICT_REPEATS_RENDER = "predict_repeats_render"
PREDICT_REPEATS_SCENARIO = "predict_repeats_scenario"
LATER_REPEATS_FIRST = "later_repeats_first"
FRAMES_UNCHANGED = "frames_unchanged"
TRUNCATED = "truncated"
# A stalled prediction only repeats what it was shown, and so predicts no change.
STALLED_FLAGS = frozenset({PREDICT_REPEATS_RENDER, PREDICT_REPEATS_SCENARIO, LATER_REPEATS_FIRST, FRAMES_UNCHANGED})

# The suite of the disagreements that `ask` stores.
ASKED_SUITE = "asked"

PAPER_COMPARISON = "direct_vs_text"
HEADLINE_COMPARISON = "same_horizon_vs_text"
PLACEBO_COMPARISON = "direct_vs_reformat"
VISUAL_COMPARISON = "text_vs_visual"
SHUFFLED_COMPARISON = "text_vs_shuffled_visual"
# What differs between the two sides of each comparison.
COMPARISONS = {
    PAPER_COMPARISON: "the paper's protocol: grounding, horizon and format",
    HEADLINE_COMPARISON: "grounding alone",
    "direct_vs_same_horizon": "horizon and format, with no grounding",
    PLACEBO_COMPARISON: "placebo: READ's and the judge's error",
    "same_horizon_vs_retell": "a relay with no spatial detail",
    "open_vs_text": "the barrier alone",
    VISUAL_COMPARISON: "grounding in words or in pixels",
    "direct_vs_visual": "grounding in pixels, horizon and format",
    "same_horizon_vs_visual": "grounding in pixels alone",
    SHUFFLED_COMPARISON: "baseline: the pixels of another scenario",
}
_IDENTIFYING = ("run_id", "model", "suite", "scenario_id", "comparison", "sample_a", "sample_b")
JUDGED_COLUMNS = ("scenario", "context", "prediction_a", "prediction_b")


def sides(comparison: str) -> tuple[str, str]:
    first, _, second = comparison.partition("_vs_")
    return first, second


def scene_of(row: Mapping[str, Any]) -> str:
    """As a judge, a person who labels and a report are all shown it."""
    return f"{row['scenario'] or ''} {row['context']}".strip()


def with_pair_id(pair: dict[str, Any]) -> dict[str, Any]:
    """The id covers the texts, so a verdict can never outlive the predictions that it judged."""
    return {**pair, "pair_id": digest([pair[column] for column in (*_IDENTIFYING, *JUDGED_COLUMNS)], 20)}


def compared_samples(samples: Mapping[str, int]) -> Iterator[tuple[str, int, int]]:
    """Each comparison that these paths allow, with the two sample numbers of each of its pairs."""
    between = [name for name in COMPARISONS if set(sides(name)) <= set(samples)]
    first, *others = samples
    for path in others:
        # Any choice of paths gives a table: a path with no usual partner is set beside the first.
        if not any(path in sides(name) for name in between) or not any(first in sides(name) for name in between):
            between.append(f"{first}_vs_{path}")
    pixels = [name for name in between if name.endswith("_vs_visual")]
    # Judging is most of a run's cost, so a lesser control sets each sample only beside its own number. The placebo
    # must: it compares an answer with its own reformatting.
    crossed = {*between[:1], HEADLINE_COMPARISON, *pixels, *(set(between) - set(COMPARISONS))} - {PLACEBO_COMPARISON}
    for comparison in between:
        path_a, path_b = sides(comparison)
        for a, b in product(range(samples[path_a]), range(samples[path_b])):
            if a == b or comparison in crossed:
                yield comparison, a, b
    if VISUAL_COMPARISON in between and samples["visual"] > 1:
        yield SHUFFLED_COMPARISON, 0, 0
    for path, count in samples.items():
        for a, b in combinations(range(count), 2):
            yield f"{path}_vs_{path}", a, b


def _shuffled(scenarios: list[dict[str, Any]]) -> dict[str, str]:
    """For each scenario, the next in a fixed random order that is not of its family."""
    order = sorted(scenarios, key=lambda scenario: digest(scenario["id"]))
    kinds = [scenario["family"] or scenario["id"] for scenario in order]
    if len(set(kinds)) < 2:
        return {}
    others = {}
    for position, scenario in enumerate(order):
        later = ((position + step) % len(order) for step in range(1, len(order)))
        others[scenario["id"]] = order[next(other for other in later if kinds[other] != kinds[position])]["id"]
    return others


def pairs_of_run(
    info: Mapping[str, Any], scenarios: list[dict[str, Any]], predictions: list[dict[str, Any]]
) -> list[dict[str, Any]]:
    settings = info["settings"]
    by_key = {(row["scenario_id"], row["path"], row["sample"]): row for row in predictions}
    absent: dict[str, Any] = {"prediction": None, "flags": [], "error": "not run yet"}
    compared = list(compared_samples(settings["samples"]))
    others = _shuffled(scenarios)
    pairs = []
    for scenario, (comparison, sample_a, sample_b) in product(scenarios, compared):
        path_a, path_b = sides(comparison)
        a = by_key.get((scenario["id"], path_a, sample_a), absent)
        b = by_key.get((scenario["id"], path_b, sample_b), absent)
        if comparison == SHUFFLED_COMPARISON:
            if scenario["id"] not in others:
                continue
            b = by_key.get((others[scenario["id"]], "visual", sample_b), absent)
        pair = {
            "run_id": info["run_id"],
            "model": settings["model"],
            "suite": settings["suite"],
            "scenario_id": scenario["id"],
            "scenario_version": scenario["version"],
            "category": scenario["category"],
            "scenario": scenario["scenario"],
            "context": scenario["context"],
            "comparison": comparison,
            "sample_a": sample_a,
            "sample_b": sample_b,
            "prediction_a": a["prediction"],
            "prediction_b": b["prediction"],
            "stalled": not STALLED_FLAGS.isdisjoint([*a["flags"], *b["flags"]]),
            "error": a["error"] or b["error"],
        }
        pairs.append(with_pair_id(pair))
    return pairs
