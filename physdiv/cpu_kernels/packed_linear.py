"""Faster linear layers for inference on x86 processors."""

import platform
from typing import Any

import torch

_TYPICAL_BATCH = 64
# As a share of a layer's largest weight. From bfloat16, float16 rounds only what is below 1e-5, and by 3e-8 at most.
_HARMLESS_ROUNDING = 1e-6
# Architectures with ordinary attention that only ever call their linear layers. Others read a layer's weight.
_PLAIN_ARCHITECTURES = ("llama", "mistral", "qwen2", "qwen3", "smollm3")
# These put a picture's features in place of its tokens, and leave the rest to such a language model.
SMOLVLM_ARCHITECTURES = ("idefics3", "smolvlm")


class _PackedLinear(torch.nn.Module):
    """Holds its weight in oneDNN's layout. The default kernel lays it out anew in every call."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self._packed = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), _TYPICAL_BATCH)
        self.bias = linear.bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return torch.ops.mkldnn._linear_pointwise(inputs.contiguous(), self._packed, self.bias, "none", [], "")


class _HalfSizeLinear(torch.nn.Module):
    """Holds its weight in float16 and computes in float32, with FBGEMM. On AVX2 that is faster than oneDNN."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self._packed = torch.ops.quantized.linear_prepack_fp16(linear.weight.detach(), linear.bias)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return torch.ops.quantized.linear_dynamic_fp16(inputs, self._packed)


def _fits_half_size(weight: torch.Tensor) -> bool:
    """A checkpoint that was saved in 16 bits does, unless an adapter was merged into it."""
    if weight.dtype != torch.float32 or torch.backends.cpu.get_cpu_capability() != "AVX2":
        return False
    if torch.backends.quantized.engine not in ("x86", "fbgemm"):
        return False
    weight = weight.detach()
    return bool((weight - weight.half()).abs().max() < _HARMLESS_ROUNDING * weight.abs().max())


def has_plain_layers(model: Any) -> bool:
    config = model.config.text_config if model.config.model_type in SMOLVLM_ARCHITECTURES else model.config
    return config.model_type in _PLAIN_ARCHITECTURES


def pack_for_many_rows(model: torch.nn.Module) -> None:
    """With hundreds of rows a call, laying out the weight costs little, and on AVX2 the default kernel is faster."""
    if torch.backends.cpu.get_cpu_capability() == "AVX512":
        pack_linear_layers(model)


def pack_linear_layers(model: torch.nn.Module) -> None:
    """Afterwards the layers can only be called. Does nothing where torch or the CPU lacks the kernels."""
    if platform.machine().lower() not in ("x86_64", "amd64") or not hasattr(torch.ops.mkldnn, "_linear_pointwise"):
        return
    types = (torch.float32, torch.bfloat16) if torch.ops.mkldnn._is_mkldnn_bf16_supported() else (torch.float32,)
    for parent in list(model.modules()):
        for name, child in parent.named_children():
            if type(child) is torch.nn.Linear and child.weight.dtype in types:
                setattr(parent, name, (_HalfSizeLinear if _fits_half_size(child.weight) else _PackedLinear)(child))
