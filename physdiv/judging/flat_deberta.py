"""DeBERTa-v3's classifier for inference on a CPU, with the same output and none of the work that it does not need.

Inputs are laid end to end, so there is no padding. The position tables are projected once, not for every batch. The
last layer computes only the token that the head reads.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention

from physdiv.models.packed_linear import pack_linear_layers


def can_flatten(model: Any) -> bool:
    config = model.config
    return (
        config.model_type == "deberta-v2"
        and model.device.type == "cpu"
        and all(getattr(config, name, False) for name in ("relative_attention", "share_att_key"))
        and not any(
            getattr(config, name, 0) for name in ("position_biased_input", "type_vocab_size", "conv_kernel_size")
        )
        and set(config.pos_att_type) == {"c2p", "p2c"}
    )


class FlatDeberta:
    @torch.inference_mode()
    def __init__(self, model: Any, max_tokens: int) -> None:
        self._model, self._heads, self._reach = model, model.config.num_attention_heads, max_tokens - 1
        encoder = model.deberta.encoder
        buckets = encoder.get_rel_pos(torch.empty(max_tokens, 1))[0, :, 0]
        embeddings = encoder.get_rel_embedding()
        rows = (torch.cat([-buckets[1:].flip(0), buckets]) + len(embeddings) // 2).clamp(0, len(embeddings) - 1)
        width = model.config.hidden_size // self._heads
        self._scale = (3 * width) ** -0.5
        # For each layer, a key and a query for every distance between two tokens.
        self._tables = [
            (
                self._by_head(layer.attention.self.key_proj(embeddings)[rows.flip(0)] * self._scale).contiguous(),
                self._by_head(layer.attention.self.query_proj(embeddings)[rows] * self._scale).contiguous(),
            )
            for layer in encoder.layer
        ]
        pack_linear_layers(encoder.layer)

    def logits(self, inputs: Sequence[list[int]]) -> torch.Tensor:
        lengths = list(map(len, inputs))
        states = self._model.deberta.embeddings(torch.tensor([[token for ids in inputs for token in ids]]))[0]
        layers = self._model.deberta.encoder.layer
        for layer, tables in zip(layers, self._tables, strict=True):
            attention = layer.attention.self
            keys, values = (project(states).split(lengths) for project in (attention.key_proj, attention.value_proj))
            if layer is layers[-1]:
                states, lengths = torch.stack([part[0] for part in states.split(lengths)]), [1] * len(inputs)
            parts = zip(attention.query_proj(states).split(lengths), keys, values, strict=True)
            attended = torch.cat([self._attend(part, *tables) for part in parts])
            states = layer.attention.output(attended, states)
            states = layer.output(layer.intermediate(states), states)
        return self._model.classifier(self._model.pooler(states[:, None]))

    def _by_head(self, states: torch.Tensor) -> torch.Tensor:
        return states.unflatten(1, (self._heads, -1)).transpose(0, 1)

    def _attend(
        self,
        projected: Sequence[torch.Tensor],
        position_keys: torch.Tensor,
        position_queries: torch.Tensor,
    ) -> torch.Tensor:
        query, key, value = map(self._by_head, projected)
        asking, known = query.shape[1], key.shape[1]
        bias = self._by_distance(query, position_keys, known) + self._by_distance(key, position_queries, asking).mT
        found = scaled_dot_product_attention(query[None], key[None], value[None], bias[None], scale=self._scale)
        return found[0].transpose(0, 1).flatten(1)

    def _by_distance(self, states: torch.Tensor, table: torch.Tensor, columns: int) -> torch.Tensor:
        """Element i, j is state i times the table's row for j - i: each row is its neighbour's, shifted by one."""
        rows = states.shape[1]
        scores = states @ table[:, self._reach - rows + 1 : self._reach + columns].mT
        return scores.as_strided((self._heads, rows, columns), (scores.stride(0), scores.stride(1) - 1, 1), rows - 1)
