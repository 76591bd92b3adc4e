"""A LoRA layer for training on a CPU in float32, with packed weights and no pass over its output but the products."""

import copy
from typing import Any

import torch
from peft.tuners.lora import LoraLayer

from physdiv.cpu_kernels.packed_linear import pack_for_many_rows


def with_tuned_layers(model: Any) -> Any:
    """A PEFT model's base, rebuilt around the same parameters: training one trains the other, which PEFT can save."""
    twin = copy.deepcopy(model.get_base_model(), {id(weight): weight for weight in model.parameters()})
    for name, module in list(twin.named_modules()):
        if isinstance(module, LoraLayer):
            twin.set_submodule(name, _TunedLinear(module))
    return twin


class _TunedLinear(torch.nn.Module):
    def __init__(self, layer: Any) -> None:
        super().__init__()
        self.down, self.up = layer.lora_A["default"].weight, layer.lora_B["default"].weight
        self.scale, self.base = layer.scaling["default"], layer.get_base_layer()
        self.transposed = torch.nn.Linear(self.base.out_features, self.base.in_features, bias=False, device="meta")
        self.transposed.weight = torch.nn.Parameter(self.base.weight.T.contiguous(), requires_grad=False)
        pack_for_many_rows(self)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return _Product.apply(inputs, self.down, self.up * self.scale, self)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: torch.Tensor, down: torch.Tensor, up: torch.Tensor, layer: Any) -> torch.Tensor:
        narrow = inputs @ down.T
        context.layer = layer
        context.save_for_backward(inputs, down, up, narrow)
        return layer.base(inputs).addmm_(narrow, up.T)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        inputs, down, up, narrow = context.saved_tensors
        of_narrow, of_inputs = gradients[0] @ up, None
        if context.needs_input_grad[0]:
            of_inputs = context.layer.transposed(gradients[0]).addmm_(of_narrow, down)
        return of_inputs, of_narrow.T @ inputs, gradients[0].T @ narrow, None
