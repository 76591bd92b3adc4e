"""Pairs a second of the judge `lora`, and of a plain text-classification pipeline with the same weights.

Usage: python tests/benchmarks/judge_speed.py [--every N]
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
from peft import PeftModel
from sklearn.metrics import cohen_kappa_score
from transformers import AutoModelForSequenceClassification, AutoTokenizer, pipeline

from physdiv import assets
from physdiv.judging.calibration import probabilities
from physdiv.judging.classifier import classifier_texts
from physdiv.judging.definitions import read_definition
from physdiv.judging.loading import load_judge
from physdiv.judging.training.examples import shipped_pairs
from physdiv.judging.verdict import Pair, best_label
from physdiv.models.journal import Journal

FOLDER = assets.JUDGES / "lora"


def ours(rows):
    with tempfile.TemporaryDirectory() as folder, Journal(Path(folder, "journal")) as journal:
        judged = load_judge("lora").judge([Pair("", row["prediction_a"], row["prediction_b"]) for row in rows], journal)
    return [verdict.label for verdict in judged.verdicts]


def plain(rows):
    """It reads both orders and uses the same fitted layer, as it must to give the same verdicts."""
    definition = read_definition(FOLDER)
    base = AutoModelForSequenceClassification.from_pretrained(definition.base, dtype="float32")
    tokenizer = AutoTokenizer.from_pretrained(definition.base)
    classify = pipeline("text-classification", PeftModel.from_pretrained(base, FOLDER), tokenizer=tokenizer)
    pairs = [classifier_texts(row["prediction_a"], row["prediction_b"]) for row in rows]
    inputs = [{"text": a, "text_pair": b} for pair in pairs for a, b in (pair, pair[::-1])]
    outputs = [
        {found["label"]: found["score"] for found in each} for each in classify(inputs, top_k=None, truncation=True)
    ]
    readings = np.log([[each[name] for name in ("entailment", "neutral", "contradiction")] for each in outputs])
    return [best_label(row) for row in probabilities(readings.reshape(-1, 2, 3), definition.calibration).tolist()]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="use every Nth test pair")
    chosen = shipped_pairs()["test"][:: parser.parse_args().every]
    for title, judge in (("lora", ours), ("pipeline", plain)):
        started = time.perf_counter()
        kappa = cohen_kappa_score([row["label"] for row in chosen], judge(chosen))
        print(
            f"{title}: {len(chosen) / (time.perf_counter() - started):.2f} pairs a second, kappa {kappa:.2f}",
            flush=True,
        )
