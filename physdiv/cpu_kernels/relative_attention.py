"""DeBERTa's attention over one input, in which a pair of tokens also scores by its distance."""

import math
from collections.abc import Iterator
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention

_BAND_ROWS = 160
# Products of these widths fill the processor's tiles, and need fewer kernels to be compiled.
_ALIGNMENT = 32
# For each head, a column for every distance between two tokens, with the distance 0 in the middle: keys, and queries.
Tables = tuple[torch.Tensor, torch.Tensor]


def attend(query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, tables: Tables, scale: float) -> torch.Tensor:
    """Each tensor has the heads first, and then the tokens."""
    bias = _DistanceScores.apply(query, key, *tables)
    if bias.requires_grad or value.requires_grad:
        # The fused kernel has no gradient for a bias.
        return torch.baddbmm(bias, query, key.mT, alpha=scale).softmax(dim=-1) @ value
    return scaled_dot_product_attention(query[None], key[None], value[None], bias[None], scale=scale)[0]


class _DistanceScores(torch.autograd.Function):
    """Written out, because autograd would fill a whole matrix of zeros for every band."""

    @staticmethod
    def forward(context: Any, query: torch.Tensor, key: torch.Tensor, *tables: torch.Tensor) -> torch.Tensor:
        context.save_for_backward(query, key, *tables)
        bias = query.new_empty(len(query), query.shape[1], key.shape[1])
        # The transposed scores are copied and the others added, since adding across strides is far slower.
        for rows, distances in _bands(bias.mT, tables[1]):
            scores = key[:, rows].contiguous() @ tables[1][..., distances].contiguous()
            bias.mT[:, rows] = _shifted(scores, query.shape[1])
        for rows, distances in _bands(bias, tables[0]):
            scores = query[:, rows].contiguous() @ tables[0][..., distances].contiguous()
            bias[:, rows].add_(_shifted(scores, key.shape[1]))
        return bias

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, ...]:
        query, key, *tables = context.saved_tensors
        of_states, of_tables = [], []
        for gradient, states, table in ((gradients[0], query, tables[0]), (gradients[0].mT, key, tables[1])):
            of_states.append(torch.empty_like(states))
            of_tables.append(torch.zeros_like(table))
            for rows, distances in _bands(gradient, table):
                spread = gradient.new_zeros(len(table), rows.stop - rows.start, distances.stop - distances.start)
                _shifted(spread, gradient.shape[2]).copy_(gradient[:, rows])
                of_states[-1][:, rows] = spread @ table[..., distances].contiguous().mT
                of_tables[-1][..., distances].add_(states[:, rows].mT.contiguous() @ spread)
        return *of_states, *of_tables


def _bands(scores: torch.Tensor, table: torch.Tensor) -> Iterator[tuple[slice, slice]]:
    """A few rows at a time, with the distances that they meet: all the rows would meet twice as many as one does."""
    _, rows, columns = scores.shape
    height = _aligned(rows / max(1, round(rows / _BAND_ROWS)))
    for start in range(0, rows, height):
        stop = min(start + height, rows)
        first = table.shape[2] // 2 - stop + 1
        yield slice(start, stop), slice(first, min(first + _aligned(stop - start + columns - 1), table.shape[2]))


def _aligned(size: float) -> int:
    return _ALIGNMENT * math.ceil(size / _ALIGNMENT)


def _shifted(band: torch.Tensor, columns: int) -> torch.Tensor:
    """A view whose element i, j is row i's score for the distance j - i: each row is shifted by one from the last."""
    heads, rows, _ = band.shape
    return band.as_strided((heads, rows, columns), (band.stride(0), band.stride(1) - 1, 1), rows - 1)
