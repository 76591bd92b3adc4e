"""Runs a batch's prompts through a model, and returns a cache that is cheap to extend."""

import threading
from collections.abc import Sequence
from typing import Any

import torch
from transformers.cache_utils import DynamicCache, DynamicLayer

_SPARE_POSITIONS = 64


class _GrowingLayer(DynamicLayer):
    """Writes new positions into spare room. `DynamicLayer` copies the whole cache for every token."""

    _stores: list[torch.Tensor] | None = None

    def update(self, key_states: torch.Tensor, value_states: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
        start = self.get_seq_length()
        end = start + key_states.shape[-2]
        if self._stores is None or end > self._stores[0].shape[-2]:
            grown = super().update(key_states, value_states)
            self._stores = [torch.nn.functional.pad(states, (0, 0, 0, _SPARE_POSITIONS)) for states in grown]
        else:
            self._stores[0][:, :, start:end], self._stores[1][:, :, start:end] = key_states, value_states
        self.keys, self.values = (store[:, :, :end] for store in self._stores)
        return self.keys, self.values

    def reorder_cache(self, beam_idx: torch.Tensor) -> None:
        length = self.get_seq_length()
        if self._stores is not None:
            self._stores = [store[beam_idx] for store in self._stores]
            self.keys, self.values = (store[:, :, :length] for store in self._stores)


def prefill(
    model: Any, prompts: Sequence[list[int]], stop: threading.Event
) -> tuple[torch.Tensor, DynamicCache, torch.Tensor] | None:
    """The next-token logits, the left-padded cache and its attention mask; None when stopped."""
    width = max(map(len, prompts))
    mask = torch.tensor([[0] * (width - len(prompt)) + [1] * len(prompt) for prompt in prompts], device=model.device)
    cache = DynamicCache(config=model.config)
    plain = bool(cache.layers) and all(type(layer) is DynamicLayer for layer in cache.layers)
    if plain:
        cache.layers = [_GrowingLayer() for _ in cache.layers]
    if not plain or model.device.type != "cpu":
        output = model(
            input_ids=torch.tensor([[0] * (width - len(prompt)) + prompt for prompt in prompts], device=model.device),
            attention_mask=mask,
            position_ids=(mask.cumsum(dim=1) - 1).clamp(min=0),
            cache=cache,
            use_cache=True,
            logits_to_keep=1,
        )
        return output.logits[:, -1], cache, mask
    # One prompt already fills a CPU, so taking them singly saves all the work on padding.
    outputs = []
    for prompt in prompts:
        if stop.is_set():
            return None
        outputs.append(model(input_ids=torch.tensor([prompt]), use_cache=True, logits_to_keep=1))
    for layer in cache.layers:
        singles = [output.cache.layers.pop(0) for output in outputs]
        if all(single.is_initialized for single in singles):
            layer.update(_stacked([s.keys for s in singles], width), _stacked([s.values for s in singles], width))
    return torch.cat([output.logits[:, -1] for output in outputs]), cache, mask


def _stacked(states: list[torch.Tensor], width: int) -> torch.Tensor:
    return torch.cat([torch.nn.functional.pad(state, (0, 0, width - state.shape[-2], 0)) for state in states])
