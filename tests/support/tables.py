"""Small files for tests to read, and ways to read what the commands wrote."""

import json
from pathlib import Path

import pyarrow.parquet

REPOSITORY = Path(__file__).resolve().parents[2]
SHARED = REPOSITORY.parent / "shared"
A, P, F = "AGREE", "PARTIAL_DIVERGE", "FULL_DIVERGE"


def write_jsonl(path, rows):
    Path(path).write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return str(path)


def read_jsonl(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").split("\n") if line]


def predictions(folder="run"):
    return pyarrow.parquet.read_table(Path(folder) / "predictions.parquet").to_pylist()


def prediction(path, folder="run"):
    return next(row for row in predictions(folder) if row["path"] == path)


def run_info(folder="run"):
    return json.loads((Path(folder) / "run.json").read_text())


def record(scenario, label, comparison="direct_vs_text", **columns):
    return {
        "run_id": "r",
        "model": "m",
        "suite": "s",
        "scenario_id": f"s{scenario}",
        "category": "thermal",
        "scenario": f"scene {scenario}",
        "comparison": comparison,
        "sample_a": 0,
        "sample_b": 0,
        "prediction_a": "one",
        "prediction_b": "two",
        "judge": "j",
        "judge_version": "1",
        "label": label,
        **columns,
    }


def totals(report):
    return [row for row in report["rates"] if row["category"] == "all"]


def config_rows(release, config="divergence"):
    return pyarrow.parquet.read_table(Path(release) / "data" / config / "train.parquet").to_pylist()


def manifest(release="release"):
    return json.loads((Path(release) / "manifest.json").read_text())


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}
