from itertools import product
from pathlib import Path

import pytest
from support.chat_server import verdict
from support.tables import A, F, P, record, totals, write_jsonl

# The paper's Tables 3 and 4, for llama, gemma, Haiku, V3, R1 and Mercury.
TABLE_3 = [
    (4.9, 39.2, 55.9),
    (15.7, 35.3, 49.0),
    (26.5, 35.3, 38.2),
    (19.6, 51.0, 29.4),
    (22.5, 34.3, 43.1),
    (2.0, 27.5, 70.6),
]
TABLE_4 = {
    "ambiguous_stability": [30, 40, 0, 20, 20, 70],
    "buoyancy_density": [67, 100, 0, 33, 83, 67],
    "compound": [50, 38, 50, 50, 38, 50],
    "fluid_dynamics": [71, 50, 36, 7, 21, 79],
    "fragile_materials": [60, 50, 40, 10, 50, 90],
    "granular_materials": [67, 0, 33, 17, 50, 83],
    "human_containing": [70, 50, 40, 40, 40, 70],
    "optical_light": [50, 50, 83, 50, 67, 67],
    "rigid_body": [58, 75, 58, 33, 58, 83],
    "soft_body": [33, 33, 25, 33, 25, 42],
    "thermal": [62, 50, 62, 50, 62, 75],
}


@pytest.fixture
def report(cli):
    return lambda rows: cli("report", write_jsonl("r.jsonl", rows), "--json").json


def with_floors(scenario, between, floor_a, floor_b, **columns):
    cross = zip(between, product((0, 1), repeat=2), strict=True)
    return [
        *(
            record(scenario, label, "same_horizon_vs_text", sample_a=a, sample_b=b, **columns)
            for label, (a, b) in cross
        ),
        record(scenario, floor_a, "same_horizon_vs_same_horizon", sample_b=1, **columns),
        record(scenario, floor_b, "text_vs_text", sample_b=1, **columns),
    ]


def test_the_papers_labels_give_every_cell_of_its_tables(cli):
    summary = cli("report", "paper", "--json").json
    classes = ("agree", "partial_diverge", "full_diverge")
    assert [tuple(round(100 * row[c] / row["judged"], 1) for c in classes) for row in totals(summary)] == TABLE_3
    for category, expected in TABLE_4.items():
        assert [
            round(100 * r["full_diverge"] / r["judged"]) for r in summary["rates"] if r["category"] == category
        ] == expected
    assert "Riggleman" in summary["notes"][-1]
    assert "No noise floor was measured" in summary["notes"][0]


def test_excess_uses_only_scenarios_with_all_three_terms_and_is_shown_without_stalled_ones(report):
    rows = [
        *with_floors(1, [F, F, F, P], A, F, stalled=False),
        *with_floors(2, [F, F, F, F], A, P, stalled=True),
        *with_floors(3, [F, F, F, F], None, A, stalled=False),
    ]
    summary = report(rows)
    [excess] = summary["excess"]
    assert (excess["comparison"], excess["n"], excess["estimate"]) == ("same_horizon_vs_text", 2, (0.25 + 1) / 2)
    assert (excess["without_stalled"]["n"], excess["without_stalled"]["estimate"]) == (1, 0.25)
    total = totals(summary)[0]
    assert (total["n"], total["judged"], total["full_diverge"], total["without_stalled"]["judged"]) == (3, 12, 11, 8)


def test_a_users_file_called_paper_is_not_credited_to_the_paper(cli):
    rows = [{"scenario": "A cup tips.", "direct": "It spills.", "grounded": "It holds.", "label": F}]
    assert "Riggleman" not in str(cli("report", write_jsonl("paper.jsonl", rows), "--json").json["notes"])


def test_few_scenarios_are_noted_though_another_comparison_has_none_judged(report):
    unjudged = [record(1, None, "direct_vs_text"), record(1, None, "direct_vs_direct", sample_b=1)]
    summary = report([*with_floors(1, [F, F, F, P], A, F), *unjudged])
    assert sorted(excess["n"] for excess in summary["excess"]) == [0, 1]
    assert any("fewer than 30 scenarios" in note for note in summary["notes"])


def test_excess_is_not_clipped_and_identical_scenarios_do_not_give_certainty(report):
    [excess] = report([row for n in range(5) for row in with_floors(n, [A, F, F, A], F, F)])["excess"]
    assert excess["ci"][0] < excess["estimate"] == -0.5 < excess["ci"][1]


def test_a_null_label_is_in_no_rate(report):
    [total] = totals(report([record(1, F), record(2, None, error="timeout")]))
    assert (total["n"], total["judged"], total["agree"], total["full_diverge"]) == (2, 1, 0, 1)


@pytest.mark.parametrize("column", ["run_id", "model", "suite", "judge", "judge_version"])
def test_rows_that_differ_in_origin_are_never_pooled(report, column):
    assert [row["judged"] for row in totals(report([record(1, F), record(2, A, **{column: "other"})]))] == [1, 1]


def test_runs_are_compared_on_shared_scenarios_with_holms_correction(report):
    labels = {"x": [F] * 8 + [A] * 3, "y": [A] * 10, "z": [A] * 10}
    rows = [record(n, label, model=model) for model, column in labels.items() for n, label in enumerate(column)]
    first, _, last = report(rows)["paired_tests"]
    assert (first["n"], first["difference"], first["also_differ_in"]) == (10, 0.8, [])
    assert (first["p_value"], first["p_holm"], last["p_holm"]) == pytest.approx((2 / 2**8, 6 / 2**8, 1))


def test_runs_with_other_judges_prompts_or_wording_are_said_to_differ(run, judge, cli):
    Path("prompts").mkdir()
    Path("prompts/direct.txt").write_text("{scene}?")
    write_jsonl("mine.jsonl", [{"id": "stability_001", "scenario": "Other words."}])
    run("--out", "a")
    run("--out", "b", "--prompts", "prompts", "--scenarios", "mine.jsonl")
    judge("a")
    judge("b", "--judge", "vllm/other")
    assert "differ in suite, judge, scenario wording, prompts" in " ".join(cli("report", "a", "b").out.split())


def test_temperature_zero_is_said_to_make_the_floor_trivial(run, judge, server):
    server.reply = lambda call: None if call.step in ("judge", "read") else "The same words."
    run("--controls", "--temperature", 0)
    out = judge("run").out
    assert "noise floor is trivial" in out
    assert "not to be trusted" in " ".join(out.split())
    assert "No noise floor" not in out


def test_render_quality_is_set_against_agreement_and_latency_is_per_path(run, judge, cli, server):
    write_jsonl("mine.jsonl", [{"scenario": f"{'rich' if n % 2 else 'poor'} {n}"} for n in range(12)])

    def reply(call):
        if call.step == "judge":
            return verdict(A if "rich" in call.prompt else F)
        return "Steel and glass in sunlight." if call.step == "render" and "rich" in call.prompt else None

    server.reply = reply
    run("--scenarios", "mine.jsonl", "--limit", 12)
    judge("run")
    [found] = cli("report", "run", "--json").json["runs"]
    assert [(row["score"], row["agree"]) for row in found["render_quality"]["scores"]] == [(1, 0), (3, 6)]
    assert found["render_quality"]["spearman"] == pytest.approx(1)
    direct, text = found["paths"]
    assert (direct["completion_tokens"], text["completion_tokens"]) == (10, 30)
    assert text["seconds_ci"][0] <= text["seconds"] <= text["seconds_ci"][1]
    assert text["overhead"] == text["seconds"] / direct["seconds"]


def test_the_placebo_has_no_excess(run, judge, cli):
    run("--paths", "direct,reformat", "--samples", 2)
    judge("run")
    assert cli("report", "run", "--json").json["excess"] == []


def test_other_judges_are_named_so_that_each_can_be_chosen(cli):
    judges = [("old", "1"), ("old", "2"), ("other", "1"), ("j", "1"), ("j", "2")]
    write_jsonl("r.jsonl", [record(0, A, judge=judge, judge_version=version) for judge, version in judges])
    assert "Also judged by j@1, old@1, old@2, other;" in " ".join(cli("report", "r.jsonl", "--json").json["notes"])
    assert cli("report", "r.jsonl", "--judge", "old@1", "--json").json["runs"][0]["judge_version"] == "1"
