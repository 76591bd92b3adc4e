"""What a reader must know of one run."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from physdiv import defaults
from physdiv.analysis.draws import repeating_paths
from physdiv.analysis.groups import Group
from physdiv.analysis.rates import is_out_of_scope, units_of
from physdiv.analysis.spent import spent_on
from physdiv.console import counted
from physdiv.models.server.served_names import served_notes
from physdiv.records.choices import read_choice
from physdiv.records.comparisons import sides
from physdiv.records.flags import OUT_OF_SCOPE
from physdiv.records.pairs import ASKED_SUITE
from physdiv.records.sources.opening import PERSON_PREFIX

_LONGEST_ERROR = 100
_FEW_UNITS = 30
_MUCH_ON_NO_LETTER = 0.2
NO_PAIRS = "There are no pairs to report on: a comparison needs two paths, or two samples of one."


class Note(NamedTuple):
    text: str
    # Whether a figure could mislead without it. A short report prints these always.
    is_key: bool = True


def notes_on_run(group: Group, groups: list[Group]) -> Iterator[Note]:
    for notes_of in (_on_what_is_missing, _on_the_floors, _on_the_answers, _on_the_server, _on_the_design):
        yield from notes_of(group)
    yield from _on_the_judges(group, groups)


def _on_what_is_missing(group: Group) -> Iterator[Note]:
    if group.source.folder and group.run.predictions and not group.run.scenarios:
        yield Note("The folder has lost scenarios.parquet; repeat the command that made it, which pays for nothing.")
    elif not group.records:
        yield Note(NO_PAIRS, is_key=not any(answer["outcome"] for answer in group.answers))
        if errors := [error for row in group.run.predictions if (error := row["error"])]:
            yield Note(f"{counted(len(errors), 'prediction')} failed; no figure counts them. {_first(errors)}")
    elif group.key["judge"] is None:
        yield Note("No verdicts yet; add them with `physdiv judge`.")
    known = [answer for answer in group.answers if answer["outcome"]]
    missing = sum(not answer["grade"] for answer in known)
    if known and missing == len(known):
        yield Note("The scenarios have true outcomes, and the answers are not graded yet; `physdiv judge` grades them.")
    elif missing:
        yield Note(
            f"{known[0]['grader']} gave no grade to {counted(missing, 'answer')}, which accuracy leaves out; "
            "`physdiv judge` retries them."
        )
    if failed := [error for record in group.records if (error := record["error"])]:
        total = counted(len(group.records), "pair")
        yield Note(f"{len(failed):,} of {total} failed; no rate counts them. {_first(failed)}")
    scenes = sum(OUT_OF_SCOPE in row["flags"] for row in group.run.predictions)
    if scenes or (pairs := sum(map(is_out_of_scope, group.records))):
        yield Note(
            f"The model called {counted(scenes, 'scene') if scenes else 'the scene of ' + counted(pairs, 'pair')} out "
            "of scope for the simulator. That is neither a failure nor a divergence, and no rate or accuracy counts it."
        )


def _first(errors: list[str]) -> str:
    """An error may quote a whole reply."""
    cut = "..." if len(errors[0]) > _LONGEST_ERROR else ""
    return f"First error: {errors[0][:_LONGEST_ERROR]}{cut}"


def _on_the_floors(group: Group) -> Iterator[Note]:
    terms = [found for name in group.by_comparison if (found := group.terms(name))]
    compared = {path for name in group.by_comparison for path in sides(name)}
    draws_nothing = group.choice_method == "logprobs" and compared <= {"direct", "blind"}
    if group.records and not terms and not draws_nothing:
        remedy = "" if group.is_paper else " Run with --controls to measure it."
        yield Note(
            f"No noise floor was measured, so some of this divergence is the model disagreeing with itself.{remedy}"
        )
    if any(0 < len({each.units[name] for name in each.by_scenario}) < _FEW_UNITS for each in terms):
        units = (
            "scenarios" if all(name == unit for name, unit in units_of(group.records).items()) else "groups or twins"
        )
        yield Note(f"With fewer than {_FEW_UNITS} {units}, an interval is only a rough guide.")
    sent = group.run.info.get("parameters_sent", [])
    # Neither a picture nor a reading of log-probabilities is drawn at a temperature.
    refused = any(not {"temperature", "painter", "logprobs"} & set(parameters) for parameters in sent)
    if refused:
        yield Note("The server refused the temperature, so it sampled at its own default.")
    if terms and not refused and group.run.settings.get("temperature") == 0:
        yield Note(
            "At temperature 0 the noise floor is trivial: a second sample repeats the first, so excess says little."
        )
    elif paths := repeating_paths(group):
        yield Note(
            f"The samples of {', '.join(paths)} are not independent draws: nearly every repeat is identical text. "
            "Such a floor is 0 whatever the model's noise, so excess is overstated. Check for a cache, a fixed seed "
            "or a server that ignores the temperature."
        )


def _on_the_answers(group: Group) -> Iterator[Note]:
    shares = [choice.no_letter for answer in group.answers if (choice := read_choice(answer["prediction"]))]
    if shares and (lost := sum(shares) / len(shares)) > _MUCH_ON_NO_LETTER:
        yield Note(f"{lost:.0%} of the probability fell on no option's letter; the choices rest on the remainder.")
    wordings = {(record["scenario_id"], record["scenario_version"], record["scenario"]) for record in group.records}
    if len(wordings) > len({scenario for scenario, *_ in wordings}):
        yield Note("Some scenario ids stand for more than one wording or version, and those are counted together.")


def _on_the_server(group: Group) -> Iterator[Note]:
    info, settings = group.run.info, group.run.settings
    # The journal does not say which of a visual run's models gave which name.
    if not settings.get("reader"):
        served = info.get("reported_models", []), info.get("reported_providers", [])
        yield from map(Note, served_notes(group.key["model"], *served))
    for row in spent_on([group]):
        for note in served_notes(row["model"], row.get("reported_models", []), row.get("reported_providers", [])):
            yield Note(f"As {row['role']}: {note}")
    for warning in info.get("warnings", [])[:1]:
        yield Note(f"The server warned: {warning}")


def _on_the_design(group: Group) -> Iterator[Note]:
    settings = group.run.settings
    if group.key["suite"] == ASKED_SUITE:
        yield Note("`ask` stores a pair only when its sides differ, so these are not rates of divergence.")
    if (settings.get("renderer") or {}).get("model") == defaults.SIMULATOR:
        yield Note(
            f"On the visual path, {settings['reader']['model']} was shown the simulator's true frames. That is an "
            "upper bound, not the model's own foresight; and a scene in which nothing moves counts as stalled."
        )
    if group.has_families:
        text = "The scenarios of a family share their wording, so intervals say little about other kinds of scene."
        yield Note(text, is_key=False)
    if settings.get("horizon", defaults.HORIZON) != defaults.HORIZON:
        yield Note(f"The horizon is not the paper's one second (--horizon {settings['horizon']}).", is_key=False)


def _on_the_judges(group: Group, groups: list[Group]) -> Iterator[Note]:
    judged = counted(sum(bool(record["label"]) for record in group.records), "judged pair")
    if flips := sum(bool(record["order_flip"]) for record in group.records):
        meaning = "the judge's label depended on the order of the two sides, and was settled by rule"
        yield Note(f"In {flips:,} of {judged}, {meaning}.", is_key=False)
    if disputed := sum(bool(record["disputed"]) for record in group.records):
        meaning = "the ensemble's members did not all give the same label"
        yield Note(f"In {disputed:,} of {judged}, {meaning}.", is_key=False)
    pairs = {record["pair_id"] for record in group.records}
    for (rater, _), verdicts in group.source.verdicts.items():
        drawn = [row for row in verdicts if row["sampling_probability"] and row["pair_id"] in pairs]
        if rater.startswith(PERSON_PREFIX) and (skipped := sum(not row["label"] for row in drawn)):
            yield Note(
                f"{rater} skipped {skipped:,} of {counted(len(drawn), 'drawn pair')}. A corrected figure rests on the "
                "rest, and its interval allows the skipped ones either label."
            )
    keys = [g.key for g in groups if not g.leading and g.source is group.source and g.origin == group.origin]
    versions = Counter(key["judge"] for key in [group.key, *keys])
    others = sorted(
        str(key["judge"]) if versions[key["judge"]] == 1 else f"{key['judge']}@{key['judge_version']}" for key in keys
    )
    if others:
        yield Note(f"Also judged by {', '.join(others)}; choose with --judge.", is_key=False)
