"""Saves and restores training in one safetensors file: atomic, and with no pickle to trust."""

from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file

from physdiv.errors import BadInput
from physdiv.files import replacing

SECONDS_BETWEEN_CHECKPOINTS = 30


def save_checkpoint(path: Path, parameters: dict[str, torch.Tensor], optimizer: Any, step: int) -> None:
    tensors = {f"weight/{name}": value.detach() for name, value in parameters.items()}
    for position, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{position}/{key}": value for key, value in state.items()}
    with replacing(path) as temporary:
        save_file(tensors, temporary, metadata={"step": str(step)})


def restore_checkpoint(path: Path, parameters: dict[str, torch.Tensor], optimizer: Any) -> int:
    """The number of steps already taken."""
    if not path.exists():
        return 0
    try:
        tensors = load_file(path)
        with safe_open(path, "pt") as file:
            step = int(file.metadata()["step"])
    except SafetensorError:
        raise BadInput(f"{path} is damaged; delete it to train from the start.") from None
    with torch.no_grad():
        for name, value in parameters.items():
            value.copy_(tensors.pop(f"weight/{name}"))
    state: dict[int, dict[str, torch.Tensor]] = {}
    for name, value in tensors.items():
        _, position, key = name.split("/")
        state.setdefault(int(position), {})[key] = value
    optimizer.load_state_dict({**optimizer.state_dict(), "state": state})
    return step
