"""DeBERTa-v3's classifier on a CPU, with the same output and none of the work that it does not need.

Inputs are laid end to end, so there is no padding. A frozen layer's position tables are projected once, not for every
batch. The last layer computes only the token that the head reads.
"""

from concurrent.futures import CancelledError
from threading import Event
from typing import Any

import torch

from physdiv.cpu_kernels.core_shares import Inputs, on_all_cores
from physdiv.cpu_kernels.packed_linear import pack_for_many_rows
from physdiv.cpu_kernels.relative_attention import Tables, attend


def can_flatten(model: Any) -> bool:
    config = model.config
    return (
        config.model_type == "deberta-v2"
        and model.device.type == "cpu"
        and all(getattr(config, name, False) for name in ("relative_attention", "share_att_key"))
        and not any(
            getattr(config, name, 0) for name in ("position_biased_input", "type_vocab_size", "conv_kernel_size")
        )
        and config.hidden_act == "gelu"
        and set(config.pos_att_type) == {"c2p", "p2c"}
    )


class FlatDeberta(torch.nn.Module):
    """`logits` is for judging. Calling it is for training, once `with_tuned_layers` has replaced the LoRA layers."""

    def __init__(self, model: Any, max_tokens: int) -> None:
        super().__init__()
        self._model, self._heads = model, model.config.num_attention_heads
        encoder = model.deberta.encoder
        buckets = encoder.get_rel_pos(torch.empty(max_tokens, 1))[0, :, 0]
        self._positions = encoder.get_rel_embedding().detach()
        middle = len(self._positions) // 2
        self._rows = (torch.cat([-buckets[1:].flip(0), buckets]) + middle).clamp(0, len(self._positions) - 1)
        self._scale = (3 * model.config.hidden_size // self._heads) ** -0.5
        with torch.no_grad():
            self._fixed_tables = [None if _is_tuned(layer) else self._tables(layer) for layer in encoder.layer]
        pack_for_many_rows(encoder.layer)

    def logits(self, inputs: Inputs) -> torch.Tensor:
        return on_all_cores(torch.inference_mode()(self.forward), inputs)

    def forward(self, inputs: Inputs, ended: Event | None = None) -> torch.Tensor:
        lengths = list(map(len, inputs))
        states = self._model.deberta.embeddings(torch.tensor([[token for ids in inputs for token in ids]]))[0]
        layers = self._model.deberta.encoder.layer
        for layer, fixed_tables in zip(layers, self._fixed_tables, strict=True):
            if ended is not None and ended.is_set():
                raise CancelledError
            attention, tables = layer.attention.self, fixed_tables or self._tables(layer)
            keys, values = (project(states).split(lengths) for project in (attention.key_proj, attention.value_proj))
            if layer is layers[-1]:
                states, lengths = torch.stack([part[0] for part in states.split(lengths)]), [1] * len(inputs)
            parts = zip(attention.query_proj(states).split(lengths), keys, values, strict=True)
            states = _added(layer.attention.output, torch.cat([self._attend(*part, tables) for part in parts]), states)
            states = _added(layer.output, _activated(layer.intermediate.dense(states)), states)
        return self._model.classifier(self._model.pooler(states[:, None]))

    def _tables(self, layer: Any) -> Tables:
        keys = layer.attention.self.key_proj(self._positions)[self._rows.flip(0)] * self._scale
        queries = layer.attention.self.query_proj(self._positions)[self._rows] * self._scale
        return self._by_head(keys).mT.contiguous(), self._by_head(queries).mT.contiguous()

    def _by_head(self, states: torch.Tensor) -> torch.Tensor:
        return states.unflatten(1, (self._heads, -1)).transpose(0, 1)

    def _attend(self, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, tables: Tables) -> torch.Tensor:
        found = attend(self._by_head(query), self._by_head(key), self._by_head(value), tables, self._scale)
        return found.transpose(0, 1).flatten(1)


def _is_tuned(layer: torch.nn.Module) -> bool:
    return any(weight.requires_grad for weight in layer.parameters())


def _activated(states: torch.Tensor) -> torch.Tensor:
    return torch.nn.functional.gelu(states) if states.requires_grad else torch.ops.aten.gelu_(states)


def _added(block: Any, inputs: torch.Tensor, states: torch.Tensor) -> torch.Tensor:
    """In place, like the activation: fresh memory of this size costs more than the arithmetic."""
    return block.LayerNorm(block.dense(inputs).add_(states))
