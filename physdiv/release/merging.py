"""Joins several sources into one, in an order that does not depend on how they were given."""

from collections import defaultdict
from typing import Any

from physdiv.console import say
from physdiv.errors import BadInput
from physdiv.judging.stage import has_both_sides, stands
from physdiv.records.paper import PAPER_RUN
from physdiv.records.run_folder import Rows, Run
from physdiv.records.sources import PERSON_PREFIX, JudgeKey, Source, run_of


def merged(sources: list[Source]) -> Source:
    """A run that is in several sources, as after more judging, gets all that any of them has."""
    places: dict[tuple[Any, ...], Rows] = {}
    runs: dict[str, Run] = {}
    verdicts: dict[JudgeKey, dict[str, dict[str, Any]]] = {}
    for source in sources:
        for place, pairs in _by_place(source).items():
            places[place] = _newer(places.get(place, []), pairs, source)
        for run_id, run in source.runs.items():
            runs[run_id] = max(run, runs.get(run_id, Run()), key=_finished_predictions)
        for judge, rows in source.verdicts.items():
            verdicts[judge] = kept = verdicts.pop(judge, {})
            kept.update({row["pair_id"]: row for row in rows if row["label"] or row["pair_id"] not in kept})
    ordered = sorted(places, key=lambda place: (place[1], place[2], place[0], place[3:]))
    pairs = [pair for place in ordered for pair in places[place]]
    if not pairs:
        raise BadInput("The sources hold no pairs; give a run with two paths, a file of records, or a release.")
    standing = {
        judge: [row for pair in pairs if (row := rows.get(pair["pair_id"])) and (row["error"] or stands(row, pair))]
        for judge, rows in verdicts.items()
    }
    judges = sorted(filter(standing.get, standing), key=lambda judge: _standing_to_lead(judge, standing[judge]))
    used = dict.fromkeys(pair["run_id"] for pair in pairs)
    runs = {run_id: runs[run_id] for run_id in used if run_id in runs}
    return Source("release", pairs, {judge: standing[judge] for judge in judges}, runs=runs)


def _by_place(source: Source) -> dict[tuple[Any, ...], Rows]:
    places = defaultdict(list)
    for pair in source.pairs:
        if pair["run_id"] != PAPER_RUN or pair["prediction_a"] is not None:
            places[*run_of(pair), pair["scenario_id"], pair["comparison"], pair["sample_a"], pair["sample_b"]].append(
                pair
            )
    if source.pairs and not places:
        say(f"{source.name} adds nothing: the paper's labels are in every release, as paper_labels.")
    return places


def _newer(earlier: Rows, later: Rows, source: Source) -> Rows:
    finished = {pair["pair_id"]: pair for pair in earlier if has_both_sides(pair)}
    if not finished:
        return later
    if not any(map(has_both_sides, later)):
        return earlier
    if not set(finished) <= {pair["pair_id"] for pair in later}:
        raise BadInput(
            f'{source.name} and an earlier source both have a run "{later[0]["run_id"]}", with different texts for '
            f"{later[0]['scenario_id']}; leave one out, or give each file its own run_id column."
        )
    return [
        pair | {"own_columns": pair.get("own_columns") or finished.get(pair["pair_id"], {}).get("own_columns")}
        for pair in later
    ]


def _finished_predictions(run: Run) -> int:
    return sum(row["error"] is None for row in run.predictions)


def _standing_to_lead(judge: JudgeKey, rows: Rows) -> tuple[bool, int, int]:
    """A judge that labelled more comes after one that labelled less, and an ensemble after its members."""
    labelled = sum(row["label"] is not None for row in rows)
    return not judge[0].startswith(PERSON_PREFIX), labelled, max(len(row["votes"] or ()) for row in rows)
