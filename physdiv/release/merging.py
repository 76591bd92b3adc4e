"""Joins several sources into one, in an order that does not depend on how they were given."""

from collections import Counter, defaultdict
from dataclasses import replace
from operator import itemgetter

from physdiv import assets, defaults
from physdiv.console import say
from physdiv.errors import BadInput
from physdiv.judging.definitions import ClassifierDefinition, read_definition
from physdiv.judging.loading import built_in_judges, load_judge
from physdiv.records.comparisons import SHUFFLED_COMPARISON
from physdiv.records.pairs import has_both_sides, is_current, is_finished, run_of
from physdiv.records.paper import PAPER_RUN
from physdiv.records.rows import GradeKey, GradeRow, JudgeKey, PairRow, VerdictRow, grade_key, prediction_key
from physdiv.records.runs import Run
from physdiv.records.sources.cells import own_cells, own_columns
from physdiv.records.sources.opening import PERSON_PREFIX, Source

# A run's id, model and suite; a scenario, a comparison and two samples.
_Place = tuple[str, str, str, str, str, int, int]
_ROUNDING = 0.1


def merged(sources: list[Source]) -> Source:
    """A run that is in several sources, as after more judging, gets all that any of them has."""
    places: dict[_Place, list[PairRow]] = {}
    runs: dict[str, Run] = {}
    verdicts: dict[JudgeKey, dict[str, VerdictRow]] = {}
    for source in sources:
        for place, pairs in _by_place(source).items():
            growth = _growth(runs.get(place[0]), source.runs.get(place[0]))
            if pairs[0]["comparison"] != SHUFFLED_COMPARISON or growth == 0:
                places[place] = _newer(places.get(place, []), pairs, source)
            elif growth > 0:
                places[place] = pairs  # A run that has grown shuffles its scenarios anew.
        for run_id, run in source.runs.items():
            earlier_run = runs.get(run_id, Run())
            fullest = max(run, earlier_run, key=_finished_predictions)
            runs[run_id] = replace(fullest, grades=_grades([*earlier_run.grades, *run.grades], fullest, source))
        for judge, rows in source.verdicts.items():
            kept = verdicts.setdefault(judge, {})
            for row in rows:
                earlier = kept[row["pair_id"]]["label"] if row["pair_id"] in kept else None
                if (
                    earlier
                    and row["label"] not in (None, earlier)
                    and not _differ_by_rounding(row, kept[row["pair_id"]])
                ):
                    raise BadInput(
                        f"{source.name} and an earlier source give one pair different labels from {'@'.join(judge)}; "
                        "leave one out, or give the new labels their own judge or judge_version."
                    )
                if not earlier:
                    kept[row["pair_id"]] = row
    ordered = sorted(places, key=lambda place: (place[1], place[2], place[0], place[3:]))
    pairs = [pair for place in ordered for pair in places[place]]
    unpaired = sorted(run_id for run_id, run in runs.items() if run.predictions)
    if not (pairs or unpaired):
        raise BadInput("The sources hold no predictions; give a finished run, a table of your own, or a release.")
    standing = {
        judge: [v for pair in pairs if (v := rows.get(pair["pair_id"])) and (v["error"] or is_current(v, pair))]
        for judge, rows in verdicts.items()
    }
    judges = sorted(filter(standing.get, standing), key=lambda judge: _standing_to_lead(judge, standing[judge]))
    used = dict.fromkeys([*(pair["run_id"] for pair in pairs), *unpaired])
    runs = {run_id: runs[run_id] for run_id in used if run_id in runs}
    ordered_verdicts = {judge: standing[judge] for judge in judges}
    return Source("release", pairs, ordered_verdicts, runs=runs, leaders=_leaders(pairs, ordered_verdicts))


def _leaders(pairs: list[PairRow], verdicts: dict[JudgeKey, list[VerdictRow]]) -> dict[tuple[str, str, str], JudgeKey]:
    """For each run, the judge that labelled most of it; of those that labelled as much, the one that comes last."""
    run_of_pair = {pair["pair_id"]: run_of(pair) for pair in pairs}
    best: dict[tuple[str, str, str], tuple[tuple[bool, int], JudgeKey]] = {}
    for judge, rows in verdicts.items():
        for run, labelled in Counter(run_of_pair[row["pair_id"]] for row in rows if row["label"]).items():
            claim = (not judge[0].startswith(PERSON_PREFIX), labelled)
            if run not in best or claim >= best[run][0]:
                best[run] = (claim, judge)
    return {run: judge for run, (_, judge) in best.items()}


def _grades(rows: list[GradeRow], run: Run, source: Source) -> list[GradeRow]:
    """Reports show the grader that comes last, which here is the one that graded the most."""
    grades: dict[GradeKey, GradeRow] = {}
    for row in (row for row in rows if row["grade"]):
        if grades.setdefault(grade_key(row), row)["grade"] != row["grade"]:
            raise BadInput(
                f"{source.name} and an earlier source give an answer to {row['scenario_id']} different grades "
                f"from {row['grader']}; leave one out."
            )
    grader = itemgetter("grader", "grader_version")
    graded = Counter(map(grader, grades.values()))
    position = {prediction_key(row): number for number, row in enumerate(run.predictions)}
    return sorted(
        grades.values(), key=lambda row: (graded[grader(row)], grader(row), position.get(prediction_key(row), -1))
    )


def _by_place(source: Source) -> dict[_Place, list[PairRow]]:
    places: dict[_Place, list[PairRow]] = defaultdict(list)
    for pair in source.pairs:
        if pair["run_id"] != PAPER_RUN or pair["prediction_a"] is not None:
            places[*run_of(pair), pair["scenario_id"], pair["comparison"], pair["sample_a"], pair["sample_b"]].append(
                pair
            )
    if source.pairs and not places:
        say(f"{source.name} adds nothing: the paper's labels are in every release, as paper_labels.")
    return places


def _newer(earlier: list[PairRow], later: list[PairRow], source: Source) -> list[PairRow]:
    finished = {pair["pair_id"]: pair for pair in earlier if has_both_sides(pair)}
    if not finished:
        return earlier if any(map(is_finished, earlier)) and not any(map(is_finished, later)) else later
    if not any(map(has_both_sides, later)):
        return earlier
    if not set(finished) <= {pair["pair_id"] for pair in later}:
        raise BadInput(
            f'{source.name} and an earlier source both have a run "{later[0]["run_id"]}", with different texts for '
            f"{later[0]['scenario_id']}; leave one out, or give each file its own run_id column."
        )
    return [
        {**pair, "own_columns": own_columns(own_cells(finished.get(pair["pair_id"], {})) | own_cells(pair))}
        for pair in later
    ]


def _growth(earlier: Run | None, later: Run | None) -> int:
    return len(later.scenarios) - len(earlier.scenarios) if earlier and later else 0


def _finished_predictions(run: Run) -> int:
    return sum(row["error"] is None for row in run.predictions)


def _standing_to_lead(judge: JudgeKey, rows: list[VerdictRow]) -> tuple[bool, int, bool, bool, bool, JudgeKey]:
    """Last comes the largest ensemble; before it an LLM, and before that the default judge.

    First of all comes what rests only on built-in classifiers, of which any has been replaced.
    """
    votes = max((row["votes"] or [] for row in rows), key=len)
    is_llm = any(row["reasoning"] and not row["probabilities"] for row in rows)
    readers = [(vote["judge"], vote["judge_version"]) for vote in votes] or [judge]
    shipped = [(name, version) for name, version in readers if _is_built_in_classifier(name)]
    up_to_date = all(load_judge(assets.JUDGES / name).version == version for name, version in shipped)
    stands = up_to_date or len(shipped) < len(readers)
    return stands, len(votes), is_llm, judge[0] == defaults.JUDGE, up_to_date, judge


def _is_built_in_classifier(name: str) -> bool:
    return name in built_in_judges() and isinstance(read_definition(assets.JUDGES / name), ClassifierDefinition)


def _differ_by_rounding(first: VerdictRow, second: VerdictRow) -> bool:
    """In bfloat16 a classifier's near tie can fall either way, by the machine and the batch."""
    ours, theirs = first["probabilities"], second["probabilities"]
    return bool(ours and theirs and max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) < _ROUNDING)
