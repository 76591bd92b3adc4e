"""What a release shows about picturing, in the sentences and the plots that open its card."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from physdiv.analysis.intervals import Estimate, Interval
from physdiv.analysis.summary_rows import AccuracyRow, ExcessRow, HeadlineRow, PartRow, RunRow, Summary
from physdiv.records.comparisons import PAPER_COMPARISON
from physdiv.reporting.forests import Forest, Mark
from physdiv.reporting.overview import measure_words, model_of
from physdiv.reporting.selection import headline, headline_row, of_run, reading
from physdiv.reporting.table import change, percent, points, share
from physdiv.scenarios.categories import TOTAL

_SIZE = re.compile(r"(?<![a-z\d.])(\d+(?:\.\d+)?)([mb])(?![a-z])", re.IGNORECASE)
_PLOTTED_PATHS = ("direct", "paraphrase", "text")
_JUDGES_ERR = (
    "A judge's errors can hide an effect: on SmolLM3-3B's answers, a model's blind labels show one that physdiv's "
    "built-in classifiers miss. Read docs/judges.md in physdiv before you cite a null."
)


@dataclass(frozen=True)
class Measured:
    """A run that has the picture effect."""

    label: str
    run: RunRow
    effect: HeadlineRow
    relay: PartRow | None
    # In free text, the excess of the paper's own comparison.
    whole: ExcessRow | None
    # By path.
    accuracy: Mapping[str, AccuracyRow]


@dataclass(frozen=True)
class Setting:
    """The runs of one suite and readout, from the smallest model to the largest."""

    title: str
    runs: Sequence[Measured]
    summary: Summary


def settings_of(summaries: Mapping[str, Summary]) -> list[Setting]:
    """Forced choices come first."""
    return [
        Setting(f"{suite}, {readout}", runs, summary)
        for measure, readout in (("shift", "by forced choice"), ("full_diverge", "in free text"))
        for suite, summary in summaries.items()
        if (runs := _measured(summary, measure))
    ]


def _measured(summary: Summary, measure: str) -> list[Measured]:
    found = [
        (run, row)
        for run in sorted(summary["runs"], key=lambda run: _parameters(run) or math.inf)
        if (row := headline_row(summary, run)) and row["is_picture_effect"] and row["measure"] == measure
    ]
    models = [model_of(run) for run, _ in found]
    return [
        Measured(
            label=model if models.count(model) == 1 else run["name"],
            run=run,
            effect=effect,
            relay=next((part for part in of_run(summary["breakdown"], run) if part["part"] == "relay"), None),
            whole=None if run["choice_method"] else _papers_excess(summary, run),
            accuracy={row["path"]: row for row in of_run(summary["accuracy"], run) if row["family"] == TOTAL},
        )
        for model, (run, effect) in zip(models, found, strict=True)
    ]


def _papers_excess(summary: Summary, run: RunRow) -> ExcessRow | None:
    return next((row for row in of_run(summary["excess"], run) if row["comparison"] == PAPER_COMPARISON), None)


def _parameters(run: RunRow) -> float | None:
    """As the model's name states them."""
    sizes = _SIZE.findall(run["model"].rpartition("/")[2])
    return float(sizes[0][0]) * (1e9 if sizes[0][1] in "bB" else 1e6) if len(sizes) == 1 else None


def sentences(setting: Setting) -> Iterator[str]:
    effects = (
        f"{points(each.effect['estimate'], each.effect['ci'])} for {each.label} ({reading(each.effect)})"
        for each in setting.runs
    )
    yield f"On {setting.title}, the picture effect in points is {'; '.join(effects)}.{_with_size(setting)}"
    if judges := sorted({str(each.run["judge"]) for each in setting.runs if not each.run["choice_method"]}):
        yield f"That rests on the labels of {' and '.join(judges)}. {_JUDGES_ERR}"
    gains = [
        f"{change(gain['difference'])} for {each.label} ({_more_or_less(gain['difference']['ci'])})"
        for each in setting.runs
        if "text" in each.accuracy and (gain := each.accuracy["text"].get("against_paraphrase"))
    ]
    if gains:
        yield f"There, a picture in place of a paraphrase changes the share of right answers by {'; '.join(gains)}."


def _more_or_less(interval: Interval | None) -> str:
    if interval is None or interval[0] <= 0 <= interval[1]:
        return "no clear change"
    return "more right" if interval[0] > 0 else "less right"


def _with_size(setting: Setting) -> str:
    sized = [each for each in setting.runs if _parameters(each.run)]
    if not sized or _parameters(sized[0].run) == _parameters(sized[-1].run):
        return ""
    small, large = sized[0].run["name"], sized[-1].run["name"]
    for row in setting.summary["paired_shift" if sized[0].run["choice_method"] else "paired_excess"]:
        if {row["a"], row["b"]} == {small, large} and row["difference"] is not None:
            sign = 1 if row["a"] == large else -1
            gap = points(sign * row["difference"], sorted(sign * end for end in row["ci"] or ()))
            return f" The largest model's minus the smallest's is {gap}."
    return ""


def other_headlines(summaries: Mapping[str, Summary]) -> list[str]:
    """For a release in which no run has the picture effect."""
    return [
        run["name"].removesuffix(f" ({run['suite']})") + f", on {suite}. {headline(summary, run)}"
        for suite, summary in summaries.items()
        for run in summary["runs"]
        if headline_row(summary, run)
    ]


def plots(settings: Sequence[Setting]) -> Iterator[Forest]:
    for setting in settings:
        measure = measure_words(setting.runs[0].effect)
        moved = {each.label: list(_effect_marks(each)) for each in setting.runs}
        yield Forest(f"Does the answer change?\nOn {setting.title}", f"Excess {measure} (points)", moved, "")
        graded = [each for each in setting.runs if each.accuracy]
        if graded:
            right = {
                each.label: [
                    _accuracy_mark(path, each.accuracy[path]["right"])
                    for path in _PLOTTED_PATHS
                    if path in each.accuracy
                ]
                for each in graded
            }
            chances = {row["chance"] for each in graded for row in each.accuracy.values()}
            chance = chances.pop() if len(chances) == 1 else None
            axis = "Right (%)" + (f"; chance is {percent(chance, digits=0)}" if chance else "")
            yield Forest(f"Is it more often right?\nOn {setting.title}", axis, right, "", origin=chance or 0)


def _effect_marks(each: Measured) -> Iterator[Mark]:
    for label, other in (("direct vs text", each.whole), ("relay", each.relay)):
        if other:
            yield Mark(label, other["estimate"], other["ci"], points(other["estimate"]), hollow=True)
    untrusted = " (not to be trusted)" if each.effect["independent_draws"] is False else ""
    yield Mark(f"picture{untrusted}", each.effect["estimate"], each.effect["ci"], points(each.effect["estimate"]))


def _accuracy_mark(path: str, right: Estimate) -> Mark:
    is_picture = path == "text"
    return Mark("picture" if is_picture else path, right["estimate"], right["ci"], share(right), hollow=not is_picture)
