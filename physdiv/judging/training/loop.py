"""The training loop: `peft` for the adapter, `accelerate` for the device and the processes."""

import math
import random
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator
from peft import LoraConfig, PeftModel, get_peft_model

from physdiv import team
from physdiv.cpu_kernels.flat_deberta import FlatDeberta, can_flatten
from physdiv.cpu_kernels.tuned_linear import with_tuned_layers
from physdiv.judging.classifier.network import Network
from physdiv.judging.classifier.windows import length_batches, pair_windows, token_limit
from physdiv.judging.training.examples import Example
from physdiv.judging.training.recipe import Recipe
from physdiv.judging.training.steps import take_steps, trained_parameters
from physdiv.models.weights.checkpoints import best_device, has_fast_bfloat16
from physdiv.records.labels import LABELS

_BATCH_TOKENS = 1024
_BATCH_ROWS = 16
_WARM_UP_SHARE = 0.06
# The labels are a model's or a person's, and some are wrong.
_LABEL_SMOOTHING = 0.05
_LAYER_NUMBER = re.compile(r"\.(\d+)\.")

Batch = list[tuple[tuple[str, str], int]]


def tune(
    network: Network, examples: Sequence[Example], recipe: Recipe, checkpoint: Path, start: Path | None = None
) -> None:
    """Leaves the tuned PEFT model in `network`. A resumed run ends with the same weights as an unbroken one."""
    device = best_device()
    # The precision is set at each step: accelerate would fix it for the life of the process.
    accelerator = Accelerator(mixed_precision="no", cpu=device == "cpu")
    # The model stays in eval mode: over an epoch or two dropout adds nothing, and on a CPU it is slow.
    model = _with_lora(network, recipe, start).eval()
    if recipe.brief and has_fast_bfloat16(device):
        # Or every step would convert them again.
        for weight in model.parameters():
            weight.data = weight.data if weight.requires_grad else weight.data.bfloat16()
    parameters = trained_parameters(model)
    optimizer = torch.optim.AdamW(parameters.values(), lr=recipe.learning_rate, betas=(0.9, 0.98))
    if can_flatten(model.get_base_model()) and not has_fast_bfloat16(device):
        flat = FlatDeberta(with_tuned_layers(model), token_limit(network.tokenizer))
        network.flat, optimizer = accelerator.prepare(flat, optimizer)
    else:
        network.model, optimizer = accelerator.prepare(model, optimizer)
    batches = _schedule(network, examples, recipe)

    def add_gradients(step: int) -> torch.Tensor:
        # Processes split each batch, so the steps are the same however many there are.
        share_of_batch = team.own_share(batches[step])
        texts, labels = zip(*(share_of_batch or batches[step][:1]), strict=True)
        with torch.autocast(device, torch.bfloat16, enabled=has_fast_bfloat16(device)):
            logits = network.logits(texts).float()
        targets = torch.tensor(labels, device=logits.device)
        loss = torch.nn.functional.cross_entropy(logits, targets, reduction="sum", label_smoothing=_LABEL_SMOOTHING)
        # Divided by the full batch size, so that a long pair in a small batch counts no more than a short one.
        # Gradients are averaged over the processes, and one with no rows must still take part.
        accelerator.backward(loss / _BATCH_ROWS * team.size() * bool(share_of_batch))
        return accelerator.reduce(loss.detach())

    def rate_at(share: float) -> float:
        return recipe.learning_rate * min(share / _WARM_UP_SHARE, (1 - share) / (1 - _WARM_UP_SHARE))

    take_steps(len(batches), add_gradients, rate_at, parameters, optimizer, checkpoint)
    network.model, network.flat = model, None


def _with_lora(network: Network, recipe: Recipe, start: Path | None) -> Any:
    config = _lora_config(network, recipe)
    if start is None:
        return get_peft_model(network.model, config)
    model = PeftModel.from_pretrained(network.model, str(start), is_trainable=True)
    for name, weight in model.named_parameters():
        if ".lora_" in name and not any(f"{layer}.lora_" in name for layer in config.target_modules):
            weight.requires_grad_(False)
    return model


def _lora_config(network: Network, recipe: Recipe) -> Any:
    """LoRA on every linear layer of the blocks; the head, and whatever the base lacks, are trained whole."""
    model = network.model
    depths = {
        name: int(number[1])
        for name, module in model.named_modules()
        if (isinstance(module, torch.nn.Linear) or type(module).__name__ == "Conv1D")
        and (number := _LAYER_NUMBER.search(name))
    }
    lowest = max(depths.values()) + 1 - recipe.top_layers if recipe.top_layers else 0
    heads = {name for name, _ in model.named_children() if name in ("classifier", "classification_head", "score")}
    new = {name.rpartition(".")[0] for name in network.new_weights if name.partition(".")[0] not in heads}
    return LoraConfig(
        task_type="SEQ_CLS",
        r=recipe.rank,
        lora_alpha=2 * recipe.rank,
        target_modules=[name for name, depth in depths.items() if depth >= lowest],
        modules_to_save=sorted(heads | new),
    )


def _schedule(network: Network, examples: Sequence[Example], recipe: Recipe) -> list[Batch]:
    """Every step's batch. Each example is seen in one random order, and in the other order in the next epoch.

    A brief has one order only.
    """
    chance = random.Random(recipe.seed)
    rows = [
        (window if recipe.brief or chance.random() < 0.5 else window[::-1], LABELS.index(example.label))
        for example in examples
        for window in pair_windows(*example.texts, network.tokenizer)
    ]
    batches: list[Batch] = []
    for epoch in range(math.ceil(recipe.epochs)):
        chance.shuffle(rows)
        groups = length_batches(network.lengths([texts for texts, _ in rows]), _BATCH_TOKENS, _BATCH_ROWS)
        chance.shuffle(groups)
        kept = math.ceil(len(groups) * min(1, recipe.epochs - epoch))
        batches += [[rows[position] for position in group] for group in groups[:kept]]
        rows = rows if recipe.brief else [((b, a), label) for (a, b), label in rows]
    return batches
