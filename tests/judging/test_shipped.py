import json
import re

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import cohen_kappa_score
from sklearn.preprocessing import scale
from support.tables import A, F, P, read_jsonl, write_jsonl

from physdiv import assets
from physdiv.judging.classifier.windows import plain_sentences
from physdiv.judging.loading import load_judge
from physdiv.judging.training.examples import shipped_files
from physdiv.scenarios.schema import CATEGORIES
from physdiv.scenarios.suites import load_suite

SPLITS = {
    split: [row for file in shipped_files(split) for row in read_jsonl(file)]
    for split in ("train", "validation", "test")
}
KEYLESS = [judge.name for judge, _ in load_judge("ensemble").members if not judge.paid_calls_per_pair]


def test_the_pairs_are_many_and_split_by_set_up_apart_from_the_benchmark():
    setups = [{row["scenario"] for row in rows} for rows in SPLITS.values()]
    benchmark = {scenario.scenario for scenario in load_suite().scenarios}
    assert len(SPLITS["train"]) >= 3000
    assert len(setups[0]) >= 400
    assert len(benchmark.union(*setups)) == len(benchmark) + sum(map(len, setups))
    assert all({row["category"] for row in rows} == set(CATEGORIES) for rows in SPLITS.values())


def test_the_fluent_pairs_share_no_set_up_between_splits_or_with_the_others():
    folders = [assets.JUDGE_PAIRS / "fluent" / split for split in (*SPLITS, "stages", "long", "reads")]
    fluent = [[row for file in folder.glob("*.jsonl") for row in read_jsonl(file)] for folder in folders]
    setups = [{row["scenario"] for row in rows} for rows in [*fluent, *SPLITS.values()]]
    assert len(set().union(*setups)) == sum(map(len, setups))
    assert all({row["label"] for row in rows} == {A, P, F} for rows in fluent)


def test_length_format_and_word_overlap_do_not_predict_the_label():
    def surface(row):
        a, b = (set(re.findall(r"\w+", plain_sentences(row[f"prediction_{side}"]).lower())) for side in "ab")
        forms = [
            (row["form_a"], row["form_b"]).count(form) for form in ("one_liner", "hedged", "markdown", "read", "frame")
        ]
        return [len(a & b) / len(a | b), *np.log(sorted([len(a), len(b)])), *forms]

    features = {split: scale([surface(row) for row in SPLITS[split]]) for split in ("train", "validation")}
    labels = {split: [row["label"] for row in SPLITS[split]] for split in features}
    guesses = LogisticRegression().fit(features["train"], labels["train"]).predict(features["validation"])
    assert cohen_kappa_score(labels["validation"], guesses) < 0.15


def test_the_keyless_members_are_small_adapters_on_different_pinned_bases():
    configs = [json.loads((assets.JUDGES / name / "adapter_config.json").read_text()) for name in KEYLESS]
    assert len({config["base_model_name_or_path"] for config in configs}) >= 2
    assert all(re.fullmatch("[0-9a-f]{40}", config["revision"]) for config in configs)
    assert all((assets.JUDGES / name / "adapter_model.safetensors").stat().st_size <= 10**7 for name in KEYLESS)


@pytest.mark.slow
def test_the_keyless_ensemble_reads_plain_cases_in_either_order_and_a_long_answer_to_its_end(cli):
    preamble = " ".join(f"Point {n} to weigh is the glaze, the wall and the floor." for n in range(50))
    cases = [
        ("The vase shatters on the floor.", "It smashes to pieces when it lands.", A),
        (
            "The pole topples to the left.",
            json.dumps({"primary_event": "pole topples", "spatial_detail": "to the right"}),
            P,
        ),
        ("The cork floats.", "The cork sinks to the bottom.", F),
        (f"{preamble} In the end the vase shatters.", "The vase shatters.", A),
        (f"{preamble} In the end the vase bounces and stays whole.", "The vase shatters.", F),
    ]
    rows = [{"direct": x, "grounded": y} for a, b, _ in cases for x, y in ((a, b), (b, a))]
    result = cli("judge", write_jsonl("pairs.jsonl", rows), "--judge", "ensemble", "--out", "out.jsonl")
    assert result.status == 0, result.err
    assert "0 paid calls" in result.err
    judged = read_jsonl("out.jsonl")
    assert [row["label"] for row in judged[::2]] == [label for *_, label in cases]
    assert [row["probabilities"] for row in judged[::2]] == [row["probabilities"] for row in judged[1::2]]
