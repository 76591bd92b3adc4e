"""Arguments that several commands share.

Commands import the library inside their functions, so that `--help` loads none of it.
"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

SOURCE_KINDS = "A run or release folder, OWNER/NAME@VERSION, a file of records or pairs, `bundled` or `paper`."
SOURCE_HELP = f"{SOURCE_KINDS} Default: the newest run under ./runs, or else bundled."
JUDGE_HELP = "lora, ensemble, haiku, another built-in judge, provider/name, or a judge's folder or Hub id."

OptionalSource = Annotated[str | None, Argument(help=SOURCE_HELP, show_default=False)]
AsJson = Annotated[bool, Option("--json", help="Print JSON in place of tables.")]
SuiteName = Annotated[str | None, Option(help="core (the paper's 102; the default) or extended.")]
ScenarioPath = Annotated[Path | None, Option(help="Your own scenarios: a YAML file, a table or a folder of them.")]
Concurrency = Annotated[int | None, Option(help="Requests in flight, or a local model's batch. Default: by provider.")]
OneOrder = Annotated[bool, Option("--one-order", help="An LLM judge reads each pair in one order, for half the cost.")]
