"""Finds scenarios that mean nearly the same as another, or as a set-up that the judges learnt from."""

from collections.abc import Iterator, Sequence

import numpy as np

from physdiv.judging.training.examples import shipped_pairs
from physdiv.models.embeddings import Embedder
from physdiv.scenarios.schema import Scenario

THRESHOLD = 0.70
_SHOWN_CHARACTERS = 120


def near_duplicates(checked: Sequence[Scenario], others: Sequence[Scenario]) -> Iterator[tuple[Scenario, str, float]]:
    """Each checked scenario that is too like an earlier one or any other, with that one's name and their cosine."""
    if not checked:
        return
    setups = {row["scenario"]: row["setup_id"] for rows in shipped_pairs().values() for row in rows}
    scenarios = [*others, *checked]
    names = [f'the judges\' set-up {name} ("{text[:_SHOWN_CHARACTERS]}")' for text, name in setups.items()]
    names += [f'{s.id} ("{s.scenario[:_SHOWN_CHARACTERS]}")' for s in scenarios]
    families = np.array([""] * len(setups) + [s.family or "" for s in scenarios])
    embedder = Embedder()
    bare = embedder.embed([*setups, *(s.scenario for s in scenarios)])
    whole = np.vstack([bare[: len(setups)], embedder.embed([s.whole_text for s in scenarios])])
    for position, scenario in enumerate(checked, start=len(names) - len(checked)):
        cosines = np.maximum(bare[:position] @ bare[position], whole[:position] @ whole[position])
        if scenario.family:
            # Twins are meant to read the same, and families share their props.
            cosines[families[:position] != ""] = 0
        if cosines.max() >= THRESHOLD:
            yield scenario, names[cosines.argmax()], float(cosines.max())
