"""The direct and text paths as an Inspect AI task, for server_speed.py."""

import json
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import FieldSpec, json_dataset
from inspect_ai.model import get_model
from inspect_ai.solver import solver
from inspect_ai.util import collect


@solver
def both_paths(prompts):
    async def ask(step, **values):
        return (await get_model().generate(prompts[step].format(when="one second later", **values))).completion

    async def grounded(scene):
        return await ask("read", predict=await ask("predict", render=await ask("render", scene=scene)))

    async def solve(state, generate):
        state.metadata["answers"] = await collect(ask("direct", scene=state.input_text), grounded(state.input_text))
        return state

    return solve


@task
def physdiv():
    prompts = json.loads(Path("prompts.json").read_text())
    return Task(dataset=json_dataset("scenarios.jsonl", FieldSpec(input="scenario")), solver=both_paths(prompts))
