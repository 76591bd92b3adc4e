"""The labelled pairs that a judge learns from, and those held out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from physdiv import assets
from physdiv.errors import BadInput
from physdiv.hashing import digest
from physdiv.judging.classifier.judge import classifier_texts
from physdiv.judging.work import shown_to_a_judge
from physdiv.records.labels import LABELS
from physdiv.records.pairs import has_both_sides
from physdiv.records.sources.opening import no_such_judge, open_source
from physdiv.records.sources.record_files import FILE_LABELS
from physdiv.tables.reader import read_table

_FLUENT_SPLITS = ("train", "stages", "long", "reads", "validation", "test")
_SPLITS = ("train", "validation", "test", *(f"fluent/{split}" for split in _FLUENT_SPLITS))
_HELD_OUT_SHARE = 0.15
# Beside the fluent pairs, one short pair in so many is enough, and the rest would double the time.
_SHORT_PAIRS_STRIDE = 4


@dataclass(frozen=True)
class Example:
    setup: str
    texts: tuple[str, str]
    label: str


@dataclass(frozen=True)
class Examples:
    train: list[Example]
    held_out: list[Example]
    # Who or what made the labels, for the model card.
    origin: str


def shipped_pairs() -> dict[str, list[dict[str, str]]]:
    return {
        split.replace("/", "_"): [row.cells for file in shipped_files(split) for row in read_table(file, [("label",)])]
        for split in _SPLITS
    }


def shipped_files(split: str) -> list[Path]:
    return sorted((assets.JUDGE_PAIRS / split).glob("*.jsonl"))


def load_examples(
    sources: Sequence[str | Path], judge: str | None, validation: Sequence[str | Path], brief: int = 0
) -> Examples:
    """The shipped pairs when there is no source. A set-up is never on both sides of the split."""
    if not sources:
        if judge is not None:
            raise BadInput(f"--judge names whose verdicts to learn from; also give the run that {judge} has judged.")
        train, _ = _labelled(shipped_files("train"), None, brief)
        checks = shipped_files("validation")
        if brief:
            train = train[::_SHORT_PAIRS_STRIDE] + _labelled(shipped_files("fluent/train"), None, brief)[0]
            checks += shipped_files("fluent/validation")
        held_out, _ = _labelled(validation or checks, None, brief)
        origin = "physdiv's own pairs, which are model-written and model-labelled"
    else:
        train, raters = _labelled(sources, judge, brief)
        origin = "pairs supplied by the user, with " + " and ".join(
            "the file's own labels" if rater == FILE_LABELS else f"the labels of `{rater}`" for rater in raters
        )
        if validation:
            held_out, _ = _labelled(validation, judge, brief)
        else:
            setups = sorted({example.setup for example in train}, key=digest)
            chosen = set(setups[: max(1, round(len(setups) * _HELD_OUT_SHARE))])
            held_out = [example for example in train if example.setup in chosen]
    held_setups = {example.setup for example in held_out}
    train = [example for example in train if example.setup not in held_setups]
    if missing := [label for label in LABELS if all(example.label != label for example in train)]:
        raise BadInput(
            f"Once some set-ups are held out, no training pair is labelled {missing[0]}; "
            "give pairs of all three labels, over more scenarios."
        )
    return Examples(train, held_out, origin)


def _labelled(names: Sequence[str | Path], judge: str | None, brief: int) -> tuple[list[Example], list[str]]:
    examples = []
    raters: dict[str, None] = {}
    for name in names:
        source = open_source(name, as_saved=judge is None)
        found = source.judges(judge)
        if judge is not None and not found:
            raise no_such_judge(judge, [source])
        if judge is None and len(found) > 1:
            names_there = ", ".join(dict.fromkeys(rater for rater, _ in found))
            raise BadInput(f"{name} has labels from {names_there}; choose whose to learn from with --judge.")
        records = [r for r in source.records(found[-1]) if r["label"] and has_both_sides(r)] if found else []
        if not records:
            raise BadInput(
                f"{name} has no labelled pairs; add a label column with {', '.join(LABELS)}, or judge it first."
            )
        raters[found[-1][0]] = None
        for record in records:
            texts = classifier_texts(**shown_to_a_judge(record), brief=brief)
            examples.append(
                Example(record["scenario"] or f"{name}:{record['scenario_id']}", texts, str(record["label"]))
            )
    return examples, list(raters)
