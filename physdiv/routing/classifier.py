"""Sorts a question into a category: a logistic layer on sentence embeddings."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import softmax

from physdiv import assets
from physdiv.errors import BadInput
from physdiv.models.embeddings import Embedder

NOT_PHYSICAL = "not_physical"
MAX_CHARACTERS = 2000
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
    scene = _ASKING.sub("", question.encode("utf-8", "replace").decode()).strip()
    if not any(character.isalnum() for character in scene):
        raise BadInput('The question is empty; describe a scene, such as "A mug is pushed off a desk."')
    return scene


@cache
def _loaded() -> tuple[Embedder, list[str], np.ndarray, np.ndarray]:
    layer = json.loads(assets.ROUTER_LAYER.read_bytes())
    return Embedder(), layer["classes"], np.array(layer["weights"]), np.array(layer["bias"])


def classify(scenes: Sequence[str]) -> list[Classified]:
    embedder, classes, weights, bias = _loaded()
    probabilities = softmax(embedder.embed(scenes) @ weights.T + bias, axis=1)
    return [_decided(dict(zip(classes, row.tolist(), strict=True))) for row in probabilities]


def _decided(probabilities: dict[str, float]) -> Classified:
    # It must outweigh all the categories together: a scene may well be torn between several of them.
    if (elsewhere := probabilities.pop(NOT_PHYSICAL)) > 0.5:
        return Classified(None, elsewhere)
    return Classified(*max(probabilities.items(), key=lambda item: item[1]))
