"""Every path, as a list of steps."""

from dataclasses import dataclass, replace

from physdiv.errors import BadInput

# Who makes a step. They work in this order, so that only one model need be in memory.
ROLES = RENDERER, ANIMATOR, READER, SUBJECT = "renderer", "animator", "reader", "subject"
# The outputs that are pictures. A step that sees one is shown it; it has no place in a prompt's text.
FRAMES = FIRST_FRAME, LATER_FRAME = "first_frame", "later_frame"
VISUAL = "visual"


@dataclass(frozen=True)
class Step:
    """One model call. It is handed what it `sees` and nothing else; `name` is also the name of its prompt."""

    name: str
    sees: tuple[str, ...]
    # The name under which later steps see its output.
    gives: str
    structured: bool = False
    # The path whose draw this step reuses, in place of making its own.
    borrowed_from: str | None = None
    role: str = SUBJECT


@dataclass(frozen=True)
class Path:
    name: str
    steps: tuple[Step, ...]


SCENE = ("scenario", "context")
ANSWER = Step("direct", sees=SCENE, gives="predict")
RENDER = Step("render", sees=SCENE, gives="render")
# The barrier: from here on the model has only its own description.
PREDICT = Step("predict", sees=("render", "when"), gives="predict")
READ = Step("read", sees=("predict",), gives="read", structured=True)

PATHS = {
    path.name: path
    for path in (
        Path("direct", (ANSWER,)),
        Path("text", (RENDER, PREDICT, READ)),
        Path("same_horizon", (Step("same_horizon", sees=(*SCENE, "when"), gives="predict"), READ)),
        Path("reformat", (replace(ANSWER, borrowed_from="direct"), READ)),
        Path("retell", (Step("retell", sees=SCENE, gives="render"), PREDICT, READ)),
        Path("open", (RENDER, Step("predict_open", sees=(*SCENE, "render", "when"), gives="predict"), READ)),
        Path("step_by_step", (Step("step_by_step", sees=SCENE, gives="predict"), READ)),
        Path(
            VISUAL,
            (
                Step("draw", sees=SCENE, gives=FIRST_FRAME, role=RENDERER),
                Step("animate", sees=(*SCENE, FIRST_FRAME), gives=LATER_FRAME, role=ANIMATOR),
                # The barrier: the reader has only pixels. It gets one frame at a time, as it was trained to.
                Step("describe_first", sees=(FIRST_FRAME,), gives="first", role=READER),
                Step("describe_later", sees=(LATER_FRAME,), gives="predict", role=READER),
                replace(READ, name="read_frames", sees=("first", "predict")),
            ),
        ),
    )
}
STEPS = {step.name: step for path in PATHS.values() for step in path.steps if step.borrowed_from is None}
NOISE_FLOOR_PATHS = ("direct", "same_horizon", "text")
CONTROL_PATHS = (*NOISE_FLOOR_PATHS, "reformat", "retell", "open")


def plan_samples(paths: tuple[str, ...], controls: bool, samples: int | None) -> dict[str, int]:
    """How many samples each path gets."""
    if unknown := [name for name in paths if name not in PATHS]:
        raise BadInput(f'There is no path "{unknown[0]}"; use any of {", ".join(PATHS)}.')
    if not paths:
        raise BadInput(f"--paths is empty; use any of {', '.join(PATHS)}.")
    if samples is not None and samples < (2 if controls else 1):
        raise BadInput(f"--samples is {samples}; use " + ("2 or more with --controls." if controls else "1 or more."))
    repeats = samples or (2 if controls else 1)
    chosen = [name for name in PATHS if (controls and name in CONTROL_PATHS) or name in paths]
    # With --controls only the paths that have a noise floor repeat; paths asked for by name all do.
    return {name: repeats if name in NOISE_FLOOR_PATHS or name in paths else 1 for name in chosen}
