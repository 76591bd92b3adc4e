"""Sorts a question into a category: a logistic layer on its sentence embedding and its words."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from scipy.special import softmax

from physdiv import assets
from physdiv.errors import BadInput
from physdiv.models.embeddings import Embedder
from physdiv.text import storable

NOT_PHYSICAL = "not_physical"
MAX_CHARACTERS = 2000
_STEM_LETTERS = 5
_ASKING = re.compile(r"[\s,]*\bwhat (?:happens|will happen)(?: next| now| then)?\s*\??\s*$", re.IGNORECASE)


@dataclass(frozen=True)
class Classified:
    # None when the question is not about a physical scene.
    category: str | None
    probability: float


def scene_in(question: str) -> str:
    """The question without a closing "What happens next?", which every prompt adds for itself."""
    if len(question) > MAX_CHARACTERS:
        raise BadInput(
            f"The question has {len(question):,} characters; describe one scene in {MAX_CHARACTERS:,} or fewer."
        )
    scene = _ASKING.sub("", storable(question)).strip()
    if not any(character.isalnum() for character in scene):
        raise BadInput('The question is empty; describe a scene, such as "A mug is pushed off a desk."')
    return scene


def stems(text: str) -> set[str]:
    return {word[:_STEM_LETTERS] for word in re.findall(r"[a-z]+", text.lower())}


def features(embedder: Embedder, texts: Sequence[str], rarity: Mapping[str, float]) -> np.ndarray:
    """The embedding, and beside it the known stems, each weighted by its rarity."""
    columns = {stem: column for column, stem in enumerate(rarity)}
    words = np.zeros((len(texts), len(rarity)), dtype=np.float32)
    for row, text in enumerate(texts):
        for stem in stems(text) & rarity.keys():
            words[row, columns[stem]] = rarity[stem]
    return np.hstack([embedder.embed(texts), words / np.linalg.norm(words, axis=1, keepdims=True).clip(min=1e-9)])


@cache
def _loaded() -> tuple[Embedder, dict[str, Any]]:
    layer = json.loads(assets.ROUTER_LAYER.read_bytes())
    return Embedder(), {**layer, "weights": np.array(layer["weights"])}


def classify(scenes: Sequence[str]) -> list[Classified]:
    embedder, layer = _loaded()
    logits = features(embedder, scenes, layer["rarity"]) @ layer["weights"].T + layer["bias"]
    return [_decided(dict(zip(layer["classes"], row.tolist(), strict=True))) for row in softmax(logits, axis=1)]


def _decided(probabilities: dict[str, float]) -> Classified:
    # It must outweigh all the categories together: a scene may well be torn between several of them.
    if (elsewhere := probabilities.pop(NOT_PHYSICAL)) > 0.5:
        return Classified(None, elsewhere)
    return Classified(*max(probabilities.items(), key=lambda item: item[1]))
