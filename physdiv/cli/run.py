"""`physdiv run`."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from physdiv import defaults
from physdiv.cli.options import JUDGE_HELP, Concurrency, OneOrder, ScenarioPath, SuiteName
from physdiv.console import counted, printable


def run(
    model: Annotated[str, Option(help="provider/name, such as ollama/llama3.1:8b.")] = defaults.MODEL,
    base_url: Annotated[str | None, Option(help="The address of the model's OpenAI-compatible server.")] = None,
    suite: SuiteName = None,
    scenarios: ScenarioPath = None,
    limit: Annotated[int | None, Option(help="Run this many scenarios, spread over the categories.")] = None,
    paths: Annotated[str, Option(help="Any of direct, text, same_horizon, reformat, retell, open.")] = defaults.PATHS,
    controls: Annotated[bool, Option("--controls", help="Add every control path, and the noise floors.")] = False,
    samples: Annotated[int | None, Option(help="Samples of a path. Default: 1, or 2 with --controls.")] = None,
    horizon: Annotated[
        str, Option(help='How far ahead to predict, or "scenario" for each one\'s own.')
    ] = defaults.HORIZON,
    prompts: Annotated[Path | None, Option(help="A folder of prompts that replace the built-in ones.")] = None,
    judge: Annotated[str, Option(help=f"{JUDGE_HELP} Or none.")] = defaults.JUDGE,
    judge_base_url: Annotated[str | None, Option(help="The address of an LLM judge's server.")] = None,
    one_order: OneOrder = False,
    concurrency: Concurrency = None,
    temperature: Annotated[float, Option(help="The sampling temperature of every step.")] = defaults.TEMPERATURE,
    max_tokens: Annotated[int | None, Option(help="The limit of one reply. Default: 2048; 256 for hf/ models.")] = None,
    seed: Annotated[int, Option(help="Every request's seed derives from this one.")] = 0,
    out: Annotated[
        Path | None, Option(help="The run folder. Default: one under ./runs, named for the settings.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the calls and first prompts, and send nothing.")] = False,
) -> None:
    """Generate predictions, judge them and print the tables. Repeat the command to resume."""
    from physdiv import jobs
    from physdiv.judging.loading import LlmOptions
    from physdiv.judging.stage import members_of
    from physdiv.paths.experiment import describe_plan, plan_experiment
    from physdiv.records.pairs import compared_samples
    from physdiv.reporting.terminal import report_text

    loaded_judge = jobs.judge_for_run(judge, LlmOptions(judge_base_url, concurrency, one_order, needs_key=not dry_run))
    experiment = plan_experiment(
        model=model,
        base_url=base_url,
        suite=suite,
        scenarios=scenarios,
        limit=limit,
        paths=jobs.names_in(paths),
        controls=controls,
        samples=samples,
        horizon=horizon,
        prompts=prompts,
        concurrency=concurrency,
        temperature=temperature,
        max_tokens=max_tokens,
        seed=seed,
        out=out,
    )
    if dry_run:
        print(printable(describe_plan(experiment)))
        if loaded_judge is not None:
            pairs = len(experiment.scenarios) * len(list(compared_samples(experiment.samples)))
            paid = pairs * sum(member.paid_calls_per_pair for member in members_of(loaded_judge))
            print(f"\nThen {loaded_judge.name} judges {counted(pairs, 'pair')}, with {counted(paid, 'paid call')}.")
        return
    outcome = jobs.run_experiment(experiment, loaded_judge)
    print(report_text(outcome.summary))
    raise Exit(1 if outcome.failed else 0)
