"""Arguments that several commands share.

Commands import the library inside their functions, so that `--help` loads none of it.
"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

SOURCE_HELP = "A run folder, a file of records or pairs, or `paper`. Default: the newest run under ./runs."
JUDGE_HELP = "lora, ensemble, haiku, another built-in judge, provider/name, or a judge's folder."

OptionalSource = Annotated[str | None, Argument(help=SOURCE_HELP, show_default=False)]
AsJson = Annotated[bool, Option("--json", help="Print JSON in place of tables.")]
SuiteName = Annotated[str | None, Option(help="A built-in suite. Default: core, the paper's 102.")]
ScenarioPath = Annotated[Path | None, Option(help="Your own scenarios: a YAML file, a table or a folder of them.")]
Concurrency = Annotated[int | None, Option(help="Requests in flight, or a local model's batch. Default: by provider.")]
OneOrder = Annotated[bool, Option("--one-order", help="An LLM judge reads each pair in one order, for half the cost.")]
