"""Prints the table of judges in docs/judges.md.

python tests/benchmarks/judge_table.py [--beetle FILE] [--fluent-only] [--work DIR] [JUDGE ...]

Verdicts are kept in the work folder, so a second call only adds what is missing.
"""

import argparse
import contextlib
import csv
import json
from functools import cache, partial
from pathlib import Path

import numpy as np
from datasets import Dataset
from sklearn.metrics import roc_auc_score

import physdiv
from physdiv.judging.training.examples import shipped_files
from physdiv.metrics.class_f1 import ClassF1
from physdiv.metrics.cohen_kappa import CohenKappa
from physdiv.metrics.raw_agreement import RawAgreement
from physdiv.records.comparisons import PICTURE_COMPARISON
from physdiv.records.labels import FULL_DIVERGE
from physdiv.reporting.table import change, number, percent

REAL_OUTPUT = Path(__file__).resolve().parent / "real_output.jsonl"
SMOLLM3_LABELS = REAL_OUTPUT.with_name("smollm3_labels.csv")
PAIRINGS = ("prose with prose", "prose with READ", "READ with READ")
LONG_WORDS = 100


def read(*files):
    return [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").split("\n") if line]


def judged(rows, judge):
    columns = ("id", "scenario", "prediction_a", "prediction_b")
    records = physdiv.judge(Dataset.from_list([{key: row[key] for key in columns} for row in rows]), judge).to_list()
    assert [record["prediction_a"] for record in records] == [row["prediction_a"] for row in rows]
    assert all(record["label"] for record in records), "Some verdicts failed; run again to retry them."
    return records


def on_test_pairs(judge):
    rows = read(*shipped_files("test"))
    records = judged(rows, judge)
    inputs = {
        "references": [row["label"] for row in rows],
        "predictions": [record["label"] for record in records],
        "groups": [row["setup_id"] for row in rows],
    }
    kappa, classes = CohenKappa().compute(**inputs), ClassF1().compute(**inputs)["classes"]
    wrong = np.array(inputs["references"]) != inputs["predictions"]
    reads = np.array([(row["form_a"] == "read") + (row["form_b"] == "read") for row in rows])
    long = np.array([max(len(row[f"prediction_{side}"].split()) for side in "ab") >= LONG_WORDS for row in rows])
    subsets = {name: reads == count for count, name in enumerate(PAIRINGS)} | {f"a side of {LONG_WORDS}+ words": long}
    return {
        f"Cohen's kappa, {len(rows)} test pairs": number(kappa["cohen_kappa"], kappa["cohen_kappa_ci"]),
        **{f"F1, `{label}`": number(found["f1"]) for label, found in classes.items()},
        **{f"Errors, {name} ({chosen.sum()})": percent(wrong[chosen].mean()) for name, chosen in subsets.items()},
    }


def on_fluent_pairs(judge):
    rows = read(*shipped_files("fluent/test"))
    truth, said = (np.array([row["label"] for row in each]) for each in (rows, judged(rows, judge)))
    kappa = CohenKappa().compute(references=truth, predictions=said, groups=[row["setup_id"] for row in rows])
    is_full, called_full = truth == FULL_DIVERGE, said == FULL_DIVERGE
    return {
        f"Cohen's kappa, {len(rows)} fluent pairs": number(kappa["cohen_kappa"], kappa["cohen_kappa_ci"]),
        f"Its rate of full divergence, where the labels give {percent(is_full.mean())}": percent(called_full.mean()),
        f"Full divergences missed, of {is_full.sum()}": str((is_full & ~called_full).sum()),
    }


def picture_effect(records):
    [found] = [row for row in physdiv.report(records, table="excess") if row["comparison"] == PICTURE_COMPARISON]
    return change(found)


@cache
def labelled_smollm3():
    labels = {row["pair_id"]: row["label"] for row in csv.DictReader(SMOLLM3_LABELS.read_text().splitlines())}
    stored = physdiv.load("bundled").filter(lambda pair_id: pair_id in labels, input_columns="pair_id")
    return labels, stored


def on_smollm3(judge):
    labels, stored = labelled_smollm3()
    records = physdiv.judge(stored, judge).to_list()
    truth, said = np.array([labels[r["pair_id"]] for r in records]), np.array([r["label"] for r in records])
    kappa = CohenKappa().compute(references=truth, predictions=said, groups=[r["scenario_id"] for r in records])
    is_full, called_full = truth == FULL_DIVERGE, said == FULL_DIVERGE
    labelled = picture_effect([{**record, "label": labels[record["pair_id"]]} for record in records])
    return {
        f"Cohen's kappa, {len(records)} pairs of SmolLM3-3B's": number(kappa["cohen_kappa"], kappa["cohen_kappa_ci"]),
        "`FULL_DIVERGE` or not, right": percent((is_full == called_full).mean(), digits=0),
        f"Its rate there, where the labels give {percent(is_full.mean())}": percent(called_full.mean()),
        f"Its picture effect, where the labels give {labelled}": picture_effect(records),
    }


def on_real_output(judge):
    rows = read(REAL_OUTPUT)
    truth = np.array([row["label"] == FULL_DIVERGE for row in rows])
    said = np.array([record["label"] == FULL_DIVERGE for record in judged(rows, judge)])
    found = RawAgreement().compute(references=truth, predictions=said)
    return {
        f"Real output, `FULL_DIVERGE` or not ({len(rows)})": percent(
            found["raw_agreement"], found["raw_agreement_ci"], 0
        ),
        f"Real output, right on the {truth.sum()} that are": percent(said[truth].mean(), digits=0),
        f"Real output, right on the {(~truth).sum()} that are not": percent((~said[~truth]).mean(), digits=0),
    }


def on_beetle(judge, file):
    answers = [row for row in read(file) if row["label5"] in ("correct", "contradictory")]
    rows = [
        {"id": r["id"], "scenario": r["question"], "prediction_a": r["reference"], "prediction_b": r["answer"]}
        for r in answers
    ]
    scores = np.array([record["score"] for record in judged(rows, judge)])
    correct = np.array([row["label5"] == "correct" for row in answers])
    questions, question_of = np.unique([row["question_id"] for row in answers], return_inverse=True)
    draws = np.random.default_rng(0).multinomial(len(questions), [1 / len(questions)] * len(questions), size=1000)
    resampled = [roc_auc_score(correct, scores, sample_weight=draw[question_of]) for draw in draws]
    return {
        f"Beetle AUC ({len(rows)})": number(
            roc_auc_score(correct, scores), list(np.quantile(resampled, [0.025, 0.975]))
        )
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judges", nargs="*", default=["lora", "lora-small", "ensemble", "cascade"])
    parser.add_argument("--beetle", type=lambda text: Path(text).resolve(), help="The Beetle test set, as JSONL.")
    parser.add_argument("--fluent-only", action="store_true")
    parser.add_argument("--work", type=Path, default=Path("runs/judge-table"))
    arguments = parser.parse_args()
    judges = [str(Path(name).resolve()) if Path(name).is_dir() else name for name in arguments.judges]
    arguments.work.mkdir(parents=True, exist_ok=True)
    measures = [on_fluent_pairs]
    if not arguments.fluent_only:
        measures += [on_smollm3, on_test_pairs, on_real_output]
    if arguments.beetle:
        measures.append(partial(on_beetle, file=arguments.beetle))
    with contextlib.chdir(arguments.work):
        columns = [{name: cell for measure in measures for name, cell in measure(judge).items()} for judge in judges]
    print("| | " + " | ".join(f"`{name}`" for name in arguments.judges) + " |\n|---|" + "--:|" * len(judges))
    for measure in columns[0]:
        print(f"| {measure} | " + " | ".join(column[measure] for column in columns) + " |")


if __name__ == "__main__":
    main()
