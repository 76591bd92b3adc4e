"""The files of a run folder."""

import json
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from physdiv.errors import BadInput
from physdiv.files import locked, write_json
from physdiv.hashing import digest, slug
from physdiv.records import features
from physdiv.records.pairs import pairs_of_run
from physdiv.records.table_writer import write_table

FORMAT_VERSION = 1
RUNS = Path("runs")
Rows = list[dict[str, Any]]


@dataclass(frozen=True)
class RunFolder:
    path: Path

    @property
    def info_path(self) -> Path:
        return self.path / "run.json"

    def journal_path(self, stage: str) -> Path:
        return self.path / "journal" / f"{stage}.jsonl"

    def lock(self) -> AbstractContextManager[None]:
        """Holds the folder for writing. Refuses one that holds other things, or a newer format."""
        if self.info_path.exists():
            self.info()
        elif self.path.is_dir() and any(
            (self.path / name).exists() for name in ("scenarios.parquet", "predictions.parquet", "report.html")
        ):
            raise BadInput(
                f"{self.path} has no run.json, but has files that a run would overwrite; use another folder."
            )
        return locked(self.path)

    def info(self) -> dict[str, Any]:
        try:
            info = json.loads(self.info_path.read_bytes())
            newer = info["format_version"] > FORMAT_VERSION
            if not newer:
                info["run_id"], info["settings"]
        except FileNotFoundError:
            raise BadInput(
                f"{self.path} is not a run folder: it has no run.json. Give a folder that a run made."
            ) from None
        except (ValueError, KeyError, TypeError):
            raise BadInput(f"{self.info_path} is damaged; restore it from a copy, or run into a new folder.") from None
        if newer:
            raise BadInput(
                f"{self.path} has format version {info['format_version']}, which is newer than this physdiv "
                f"reads ({FORMAT_VERSION}); upgrade physdiv."
            )
        return dict(info)

    def holds_results(self) -> bool:
        """False for a new folder, and for one whose run got no usable reply, as after a mistyped address."""
        if not self.info_path.exists():
            return False
        if not self.info()["settings"] or any(row["error"] is None for row in self.predictions()):
            return True
        journal = self.journal_path("run")
        return journal.exists() and b'"value": {' in journal.read_bytes()

    def forget_failed_attempt(self) -> None:
        """So that its errors and tokens are not counted for the run that takes its place."""
        for path in (self.path / "predictions.parquet", self.journal_path("run")):
            path.unlink(missing_ok=True)

    def write_info(self, info: dict[str, Any]) -> None:
        write_json(self.info_path, {"format_version": FORMAT_VERSION, **info})

    def write_scenarios(self, rows: Rows) -> None:
        write_table(self.path / "scenarios.parquet", rows, features.SCENARIO)

    def predictions(self) -> Rows:
        return _read(self.path / "predictions.parquet")

    def write_predictions(self, rows: Rows) -> None:
        write_table(self.path / "predictions.parquet", rows, features.PREDICTION)

    def pairs(self, predictions: Rows) -> Rows:
        """Derived from the predictions, or stored as given when they came from a file."""
        info = self.info()
        if not info["settings"]:
            return _read(self.path / "pairs.parquet")
        return pairs_of_run(info, _read(self.path / "scenarios.parquet"), predictions)

    def write_pairs(self, rows: Rows) -> None:
        write_table(self.path / "pairs.parquet", rows, features.PAIR)

    def verdicts(self) -> dict[tuple[str, str], Rows]:
        """The rows of each judge and version, the most recently used last."""
        order = {name: position for position, name in enumerate(self.info().get("verdict_files", []))}
        files = sorted(self.path.glob("verdicts/*.parquet"), key=lambda file: (order.get(file.name, -1), file.name))
        tables = filter(None, map(_read, files))
        return {(rows[0]["judge"], rows[0]["judge_version"]): rows for rows in tables}

    def write_verdict_file(self, judge: str, judge_version: str, rows: Sequence[dict[str, Any]]) -> Path:
        path = self.path / "verdicts" / f"{slug(judge)}-{digest([judge, judge_version], 10)}.parquet"
        write_table(path, rows, features.VERDICT)
        return path

    def write_verdicts(self, judge: str, judge_version: str, rows: Sequence[dict[str, Any]]) -> Path:
        """Also marks the judge as the most recently used."""
        path = self.write_verdict_file(judge, judge_version, rows)
        info = self.info()
        # File times do not survive copying, so the order is written down.
        others = [name for name in info.get("verdict_files", []) if name != path.name]
        self.write_info({**info, "verdict_files": [*others, path.name]})
        return path


def _read(path: Path) -> Rows:
    import pyarrow
    import pyarrow.parquet

    if not path.exists():
        return []
    try:
        return list(pyarrow.parquet.ParquetFile(path).read().to_pylist())
    except (pyarrow.ArrowException, OSError):
        raise BadInput(
            f"{path} is damaged; delete it and repeat the command that made it, which rebuilds it from the journal."
        ) from None
