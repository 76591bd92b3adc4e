"""Tables for a terminal or a log. They are plain text, so nothing in a cell can act as markup."""

import shutil
import sys
import textwrap
from collections.abc import Sequence

from rich.cells import cell_len

from physdiv.analysis.summary import Summary
from physdiv.console import printable
from physdiv.reporting.result_tables import result_tables
from physdiv.reporting.selection import headline
from physdiv.reporting.table import Table

_GAP = "  "
_PROSE_WIDTH = 100


def report_text(summary: Summary) -> str:
    headlines = [_wrapped(f"{run['name']}: {headline(summary, run)}") for run in summary["runs"]]
    notes = [_wrapped(f"- {note}", indent="  ") for note in summary["notes"]]
    parts = ["\n".join(headlines), tables_text(result_tables(summary)), "\n".join(["Notes", *notes]) if notes else ""]
    return "\n\n".join(filter(None, parts))


def tables_text(tables: Sequence[Table]) -> str:
    return "\n\n".join("\n".join(filter(None, (_wrapped(t.title), _grid(t), _wrapped(t.note)))) for t in tables)


def _width() -> int:
    """A pipe or a file has no edge, so a table stays whole there."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize


def _wrapped(text: str, indent: str = "") -> str:
    width = min(_PROSE_WIDTH, _width())
    return textwrap.fill(
        printable(text), width, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False
    )


def _grid(table: Table) -> str:
    """A table too wide for the screen continues below itself, so that no figure is ever cut."""
    rows = [[" ".join(printable(cell).split()) for cell in row] for row in [table.columns, *table.rows]]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    naming = list(range(table.naming_columns))
    blocks = [naming]
    for column in range(table.naming_columns, len(widths)):
        if len(blocks[-1]) > len(naming) and sum(widths[c] + len(_GAP) for c in [*blocks[-1], column]) > _width():
            blocks.append(naming)
        blocks[-1] = [*blocks[-1], column]

    def padded(row: list[str], column: int) -> str:
        padding = " " * (widths[column] - cell_len(row[column]))
        return row[column] + padding if column < table.naming_columns else padding + row[column]

    return "\n\n".join("\n".join(_GAP.join(padded(row, c) for c in block).rstrip() for row in rows) for block in blocks)
