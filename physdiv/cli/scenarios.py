"""`physdiv scenarios`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from physdiv.cli.options import AsJson, ScenarioPath, SuiteName


def list_scenarios(
    path: Annotated[Path | None, Argument(help="The same as --scenarios.", show_default=False)] = None,
    suite: SuiteName = None,
    scenarios: ScenarioPath = None,
    as_json: AsJson = False,
) -> None:
    """List the scenarios of a suite, or of your own file or folder."""
    from physdiv.reporting.table import Table
    from physdiv.reporting.terminal import tables_text
    from physdiv.scenarios.suites import load_suite

    loaded = load_suite(suite, path or scenarios)
    if as_json:
        print(json.dumps([scenario.model_dump() for scenario in loaded.scenarios], indent=2))
        return
    rows = [[s.id, s.category, s.difficulty or "", s.scenario] for s in loaded.scenarios]
    columns = ["Id", "Category", "Difficulty", "Scenario"]
    print(tables_text([Table("scenarios", f"{loaded.name}: {len(rows)} scenarios", columns, rows, naming_columns=4)]))


def import_scenarios(
    paper: Annotated[Path, Argument(help="Your text copy of the paper, with its Appendix B.")],
    out: Annotated[Path, Option(help="A folder for YAML files, or a .jsonl, .csv or .parquet file.")] = Path(
        "paper-wording"
    ),
) -> None:
    """Read the paper's original wording and labels, for an exact replication."""
    from physdiv.scenarios.paper_import import import_paper

    entries = import_paper(paper, out)
    labels = sum(len(entry.labels) for entry in entries)
    print(f"Imported {len(entries)} scenarios and {labels} labels into {out}. Next: physdiv run --scenarios {out}")
