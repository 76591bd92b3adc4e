"""A three-class sequence classifier: loading it, with or without an adapter, and reading pairs with it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import logging

from physdiv.cpu_kernels.flat_deberta import FlatDeberta, can_flatten
from physdiv.cpu_kernels.packed_linear import pack_for_many_rows
from physdiv.cpu_kernels.relative_positions import trim_relative_positions
from physdiv.errors import BadInput
from physdiv.judging.classifier.windows import length_batches, pair_windows, token_limit
from physdiv.models.weights.adapters import with_adapter
from physdiv.models.weights.checkpoints import Checkpoint, best_device, has_fast_bfloat16

_NLI_CLASSES = ("entailment", "neutral", "contradiction")
_BATCH_TOKENS = 1536
_BATCH_ROWS = 64


@dataclass
class Network:
    model: Any
    tokenizer: Any
    # Which of the model's outputs stands for each label.
    class_order: list[int]
    # Weights that the base lacks, such as a new head. They are random until an adapter supplies them.
    new_weights: list[str]
    # A FlatDeberta of the same weights, which is called with unpadded tokens.
    flat: Any = None

    def logits(self, texts: Sequence[tuple[str, str]]) -> torch.Tensor:
        first, second = map(list, zip(*texts, strict=True))
        limit = token_limit(self.tokenizer)
        if self.flat is not None:
            unpadded = self.tokenizer(first, second, truncation=True, max_length=limit)["input_ids"]
            read = self.flat if torch.is_grad_enabled() else self.flat.logits
            return read(unpadded)[:, self.class_order]
        inputs = self.tokenizer(first, second, padding=True, truncation=True, max_length=limit, return_tensors="pt")
        return self.model(**inputs.to(next(self.model.parameters()).device)).logits[:, self.class_order]

    def lengths(self, texts: Sequence[tuple[str, str]]) -> list[int]:
        first, second = map(list, zip(*texts, strict=True))
        return [len(ids) for ids in self.tokenizer(first, second, verbose=False)["input_ids"]]

    @torch.inference_mode()
    def read(self, pairs: Sequence[tuple[str, str]], orders: int = 2) -> np.ndarray:
        """Log-probabilities with shape (pairs, orders, labels); for a long pair, the mean over its windows."""
        places, texts = [], []
        for position, pair in enumerate(pairs):
            for a, b in pair_windows(*pair, self.tokenizer):
                places += [(position, 0), (position, 1)][:orders]
                texts += [(a, b), (b, a)][:orders]
        totals, counts = np.zeros((len(pairs), orders, 3)), np.zeros((len(pairs), orders, 1))
        # The flat network makes its own batches.
        tokens = math.inf if self.flat else _BATCH_TOKENS
        for batch in length_batches(self.lengths(texts), tokens, _BATCH_ROWS):
            values = self.logits([texts[i] for i in batch]).float().log_softmax(dim=-1).cpu().numpy()
            for i, value in zip(batch, values, strict=True):
                totals[places[i]] += value
                counts[places[i]] += 1
        return totals / counts


def load_base(checkpoint: Checkpoint) -> Network:
    names = {str(name).lower(): int(number) for number, name in (checkpoint.config.get("id2label") or {}).items()}
    is_nli = set(names) == set(_NLI_CLASSES)
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # Missing weights are dealt with here, so their report would only alarm.
    try:
        model, loading = checkpoint.load(
            AutoModelForSequenceClassification,
            dtype="float32",
            use_safetensors=True,
            output_loading_info=True,
            **({} if is_nli else {"num_labels": 3, "ignore_mismatched_sizes": True}),
        )
        # On the right, padding moves no token's position.
        tokenizer = checkpoint.load(AutoTokenizer, padding_side="right")
    finally:
        logging.set_verbosity(verbosity)
    if tokenizer.pad_token is None:
        tokenizer.pad_token = tokenizer.eos_token
    model.config.pad_token_id = tokenizer.pad_token_id
    new_weights = sorted([*loading["missing_keys"], *(mismatch[0] for mismatch in loading["mismatched_keys"])])
    order = [names[name] for name in _NLI_CLASSES] if is_nli else [0, 1, 2]
    trim_relative_positions(model)
    return Network(model.eval(), tokenizer, order, new_weights)


def load_judge_network(checkpoint: Checkpoint, adapter: Path | None, exact: bool = True) -> Network:
    """An exact one is in float32, so that a verdict does not depend on the batch or the machine."""
    network = load_base(checkpoint)
    supplied: list[str] = []
    if adapter is not None:
        network.model, supplied = with_adapter(network.model, adapter, checkpoint.location)
    if random := [name for name in network.new_weights if not any(key.endswith(name) for key in supplied)]:
        raise BadInput(f"{checkpoint.location} lacks {random[0]}, and no adapter supplies it; train the judge again.")
    device = best_device()
    network.model.to(device, torch.bfloat16 if not exact and has_fast_bfloat16(device) else torch.float32)
    if can_flatten(network.model):
        network.flat = FlatDeberta(network.model.requires_grad_(False), token_limit(network.tokenizer))
    elif network.model.config.model_type == "roberta" and network.model.device.type == "cpu":
        pack_for_many_rows(network.model.roberta.encoder)
    return network
