"""Two ways to advance many sequences by one token, given that they start and end at different times."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from operator import eq
from typing import Any, Protocol

import torch
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface, DynamicCache

from physdiv.models.packed_linear import PLAIN_ARCHITECTURES

_FLAT_ATTENTION = "physdiv_flat"
_SPARE_POSITIONS = 128
# A step stays short, so that Ctrl-C is answered soon.
_PROMPT_TOKENS_A_STEP = 512


@dataclass(eq=False)
class Tokens:
    """A prompt and what has been generated after it. A batch tells sequences apart by identity."""

    ids: list[int]
    # How many of them the model has read.
    read: int = 0
    # Keys and values for each layer, with shape (2, heads, positions, width).
    memory: list[torch.Tensor] = field(default_factory=list)
    # For a prompt with pictures, all that the model's processor made of it.
    inputs: dict[str, Any] = field(default_factory=dict)


class Batch(Protocol):
    def admits_more(self, running: Sequence[Tokens]) -> bool: ...

    def step(self, running: Sequence[Tokens]) -> torch.Tensor:
        """Reads each sequence's unread tokens, and returns its next-token logits."""


def batch_for(model: Any) -> Batch:
    config = model.config
    plain = config.model_type in PLAIN_ARCHITECTURES and not getattr(config, "sliding_window", None)
    # Some kinds of rotary scaling depend on the longest sequence in the batch.
    scaling = (getattr(config, "rope_parameters", None) or {}).get("rope_type", "default")
    flat = plain and scaling in ("default", "llama3") and model.device.type == "cpu"
    return FlatBatch(model) if flat else PaddedBatch(model)


class PaddedBatch:
    """For any model and device. Sequences start together, and leave as they end."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._positions: dict[Tokens, int] = {}

    def admits_more(self, running: Sequence[Tokens]) -> bool:
        return not any(tokens.read for tokens in running)

    def step(self, running: Sequence[Tokens]) -> torch.Tensor:
        device = self._model.device
        width = max(len(tokens.ids) - tokens.read for tokens in running)
        unread = [tokens.ids[tokens.read :] for tokens in running]
        mask = torch.tensor([[0] * (width - len(ids)) + [1] * len(ids) for ids in unread], device=device)
        if not running[0].read:
            self._cache, self._mask = DynamicCache(config=self._model.config), mask
        else:
            kept = torch.tensor([self._positions[tokens] for tokens in running], device=device)
            if len(running) < len(self._positions):
                self._cache.reorder_cache(kept)
            self._mask = torch.cat([self._mask[kept], mask], dim=1)
        self._positions = {tokens: position for position, tokens in enumerate(running)}
        for tokens in running:
            tokens.read = len(tokens.ids)
        return self._model(
            input_ids=torch.tensor([[0] * (width - len(ids)) + ids for ids in unread], device=device),
            attention_mask=self._mask,
            position_ids=(self._mask.cumsum(dim=1) - 1).clamp(min=0)[:, -width:],
            cache=self._cache,
            use_cache=True,
            logits_to_keep=1,
        ).logits[:, -1]


class SingleBatch:
    """For a vision-language model, which places a picture's tokens in its own way. One sequence runs at a time."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._cache: Any = None

    def admits_more(self, running: Sequence[Tokens]) -> bool:
        return not running

    def step(self, running: Sequence[Tokens]) -> torch.Tensor:
        [tokens], model = running, self._model
        if tokens.read:
            inputs = {"input_ids": torch.tensor([tokens.ids[tokens.read :]], device=model.device), "cache": self._cache}
        else:
            inputs = {
                name: value.to(model.device, model.dtype if value.is_floating_point() else None)
                for name, value in tokens.inputs.items()
            }
        output = model(**inputs, use_cache=True, logits_to_keep=1)
        self._cache, tokens.read = output.cache, len(tokens.ids)
        return output.logits[:, -1]


class FlatBatch:
    """Lays all unread tokens end to end, so that no work goes to padding and a new prompt can join at any step.

    A prompt copies the memory of the longest opening that it shares with another sequence.
    """

    def __init__(self, model: Any) -> None:
        AttentionInterface.register(_FLAT_ATTENTION, _attend_within_spans)
        model.set_attn_implementation(_FLAT_ATTENTION)
        self._model = model

    def admits_more(self, running: Sequence[Tokens]) -> bool:
        return sum(len(tokens.ids) for tokens in running if not tokens.read) < _PROMPT_TOKENS_A_STEP

    def step(self, running: Sequence[Tokens]) -> torch.Tensor:
        spans, ids = [], []
        for place, tokens in enumerate(running):
            start, donor = (tokens.read, None) if tokens.read else _longest_opening(tokens, running[:place])
            spans.append(_Span(tokens, start, donor))
            ids += tokens.ids[start:]
            tokens.read = len(tokens.ids)
        return self._model(
            input_ids=torch.tensor([ids]),
            position_ids=torch.cat([torch.arange(span.start, span.end) for span in spans])[None],
            use_cache=False,
            logits_to_keep=torch.tensor([span.length for span in spans]).cumsum(dim=0) - 1,
            spans=spans,
        ).logits[0]


class _Span:
    """The tokens of one sequence that a step reads."""

    def __init__(self, tokens: Tokens, start: int, donor: Tokens | None) -> None:
        self.tokens, self.start, self.donor = tokens, start, donor
        self.end = len(tokens.ids)
        self.length = self.end - start
        self.mask = torch.ones(self.length, self.end, dtype=torch.bool).tril(start) if self.length > 1 else None

    def remember(self, layer: int, new: torch.Tensor) -> torch.Tensor:
        """Stores this step's keys and values, and returns all of the sequence's."""
        memory = self.tokens.memory
        if layer == len(memory):
            memory.append(new.new_empty(2, new.shape[1], self.end + _SPARE_POSITIONS, new.shape[3]))
            if self.donor is not None:
                memory[layer][:, :, : self.start] = self.donor.memory[layer][:, :, : self.start]
        elif self.end > memory[layer].shape[2]:
            memory[layer] = pad(memory[layer], (0, 0, 0, _SPARE_POSITIONS))
        memory[layer].narrow(2, self.start, self.length).copy_(new)
        return memory[layer].narrow(2, 0, self.end)


def _longest_opening(tokens: Tokens, others: Sequence[Tokens]) -> tuple[int, Tokens | None]:
    def shared(other: Tokens) -> int:
        # The last token is always read, since it gives the logits.
        return sum(takewhile(bool, map(eq, tokens.ids[:-1], other.ids)))

    donor = max(others, key=shared, default=None)
    return (0, None) if donor is None else (shared(donor), donor)


def _attend_within_spans(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    _mask: None,
    *,
    scaling: float,
    spans: list[_Span],
    **_: Any,
) -> tuple[torch.Tensor, None]:
    lengths = [span.length for span in spans]
    heads, width = query.shape[1], query.shape[3]
    queries, news = query[0].transpose(0, 1).contiguous().split(lengths), torch.cat([key, value]).split(lengths, dim=2)
    outputs = []
    for span, asked, new in zip(spans, queries, news, strict=True):
        keys, values = span.remember(module.layer_idx, new).chunk(2)
        if span.length == 1:
            # The heads that share keys pose as positions, so the memory is read once for all of them.
            found = scaled_dot_product_attention(asked.view(1, key.shape[1], -1, width), keys, values, scale=scaling)
        else:
            found = scaled_dot_product_attention(
                asked.transpose(0, 1)[None], keys, values, span.mask, scale=scaling, enable_gqa=True
            ).transpose(1, 2)
        outputs.append(found.reshape(span.length, heads, width))
    return torch.cat(outputs)[None], None
