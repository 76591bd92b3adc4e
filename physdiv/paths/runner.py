"""The one runner: every path on every back end is an async `datasets.map` over scenarios."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from datasets import Dataset, Features, List

from physdiv import defaults
from physdiv.console import progress
from physdiv.hashing import digest
from physdiv.models.caller import Caller, Unreadable
from physdiv.models.chat import CallFailed, Reply, Request, user_message
from physdiv.paths.catalog import PATHS, Path, Step
from physdiv.paths.flags import repetition_flags
from physdiv.paths.prompting import step_prompt, when_phrase
from physdiv.paths.reading import READING_SCHEMA, REPAIR, reached_a_bound, reading_json
from physdiv.records import features
from physdiv.records.pairs import TRUNCATED
from physdiv.scenarios.schema import Scenario

SCENARIO_HORIZON = "scenario"


@dataclass(frozen=True)
class Protocol:
    """All that decides a request, other than the scenario and the model."""

    prompts: Mapping[str, str]
    temperature: float
    max_tokens: int
    seed: int
    horizon: str

    def starting_values(self, scenario: Scenario) -> dict[str, str]:
        horizon = (scenario.horizon or defaults.HORIZON) if self.horizon == SCENARIO_HORIZON else self.horizon
        return {"scenario": scenario.scenario, "context": scenario.context, "when": when_phrase(horizon)}

    def request(self, scenario: Scenario, path: Path, step: Step, sample: int, known: Mapping[str, str]) -> Request:
        draw = digest([self.seed, scenario.id, step.borrowed_from or path.name, step.name, sample])
        return Request(
            messages=(user_message(step_prompt(self.prompts[step.name], step, known)),),
            temperature=self.temperature,
            max_tokens=self.max_tokens,
            seed=int(draw, 16) % 2**31,  # Some servers hold a seed in 32 signed bits.
            sample=sample,
            schema=READING_SCHEMA if step.structured else None,
        )


def predict(
    caller: Caller, protocol: Protocol, scenarios: Sequence[Scenario], samples: Mapping[str, int]
) -> list[dict[str, Any]]:
    """One prediction row for each scenario, path and sample. A failed one has a null prediction and an error."""
    chains = [(PATHS[name], sample) for name, count in samples.items() for sample in range(count)]
    rows = Dataset.from_list([scenario.model_dump() for scenario in scenarios], features=features.SCENARIO)
    with progress("Generating", len(scenarios) * sum(len(path.steps) for path, _ in chains)) as advance:

        async def work(row: dict[str, Any]) -> dict[str, Any]:
            scenario = Scenario(**row)
            walks = (_walk(caller, protocol, scenario, path, sample, advance) for path, sample in chains)
            return {"predictions": await asyncio.gather(*walks)}

        mapped = caller.map(rows, work, Features(predictions=List(dict(features.PREDICTION))))
    return [prediction for row in mapped.to_list() for prediction in row["predictions"]]


async def _walk(
    caller: Caller, protocol: Protocol, scenario: Scenario, path: Path, sample: int, advance: Callable[[int], None]
) -> dict[str, Any]:
    known = protocol.starting_values(scenario)
    steps: list[dict[str, Any]] = []
    error = None
    for position, step in enumerate(path.steps):
        request = protocol.request(scenario, path, step, sample, known)
        try:
            if step.structured:
                output, replies = await caller.ask_and_parse(request, lambda reply: reading_json(reply.answer), REPAIR)
            else:
                replies = [await caller.ask(request)]
                output = replies[0].answer
        except CallFailed as failure:
            error = f"{step.name}: {failure}"
            if isinstance(failure, Unreadable):
                steps.append(_step_row(step, None, failure.replies))
            advance(len(path.steps) - position)
            break
        known[step.gives] = output
        steps.append(_step_row(step, output, replies))
        advance(1)
    return {
        "scenario_id": scenario.id,
        "path": path.name,
        "sample": sample,
        "prediction": None if error else steps[-1]["output"],
        "error": error,
        "flags": repetition_flags(known) + ([TRUNCATED] if any(row["truncated"] for row in steps) else []),
        "steps": steps,
        "frames": [],
    }


def _step_row(step: Step, output: str | None, replies: list[Reply]) -> dict[str, Any]:
    def total(counts: list[int | None]) -> int | None:
        return None if None in counts else sum(filter(None, counts))

    raw = "\n\n".join(reply.answer for reply in replies)
    return {
        "name": step.name,
        "output": output,
        "raw": None if raw == output else raw,
        "thoughts": "\n\n".join(filter(None, (reply.thoughts for reply in replies))) or None,
        "prompt_tokens": total([reply.prompt_tokens for reply in replies]),
        "completion_tokens": total([reply.completion_tokens for reply in replies]),
        "seconds": sum(reply.seconds for reply in replies),
        "batched": any(reply.batched for reply in replies),
        "truncated": replies[-1].truncated or reached_a_bound(replies[-1]),
        "warning": replies[-1].warning,
    }
