import pytest
import torch
from peft import LoraConfig, get_peft_model
from support.tiny_deberta import deberta_v3

from physdiv.cpu_kernels.flat_deberta import FlatDeberta, can_flatten
from physdiv.cpu_kernels.relative_positions import trim_relative_positions
from physdiv.cpu_kernels.tuned_linear import with_tuned_layers

# The longest is read in several bands.
LENGTHS = (3, 64, 20, 49, 330)


@pytest.fixture
def model():
    return deberta_v3(50)


@pytest.fixture
def inputs(model):
    return [torch.randint(1, 50, (length,)).tolist() for length in LENGTHS]


def one_by_one(model, inputs):
    return torch.cat([model(torch.tensor([ids])).logits for ids in inputs])


@pytest.mark.parametrize("length", [5, 12, 40])
def test_trimming_relative_positions_leaves_debertas_output_unchanged(model, length):
    tokens = torch.randint(50, (2, length))
    before = model.deberta(tokens).last_hidden_state
    trim_relative_positions(model)
    torch.testing.assert_close(model.deberta(tokens).last_hidden_state, before)
    assert model.deberta.encoder.layer[0].attention.self.pos_ebd_size == min(16, length)


def test_the_flat_network_gives_the_logits_of_transformers_own(model, inputs):
    assert can_flatten(model)
    expected = one_by_one(model.requires_grad_(False), inputs)
    torch.testing.assert_close(FlatDeberta(model, max(LENGTHS)).logits(inputs), expected, atol=1e-4, rtol=0)


@pytest.mark.parametrize("capability", ["AVX2", "AVX512"])
def test_the_flat_network_gives_an_adapter_the_gradients_of_transformers_own(model, inputs, capability, monkeypatch):
    monkeypatch.setattr(torch.backends.cpu, "get_cpu_capability", lambda: capability)
    top_layers = r".*layer\.[12]\..*(_proj|dense)"
    tuned = get_peft_model(model, LoraConfig(task_type="SEQ_CLS", target_modules=top_layers, init_lora_weights=False))
    weights = [weight for weight in tuned.eval().parameters() if weight.requires_grad]
    expected = torch.autograd.grad(one_by_one(tuned, inputs).square().sum(), weights)
    flat = FlatDeberta(with_tuned_layers(tuned), max(LENGTHS))
    assert all(gradient.any() for gradient in expected)
    torch.testing.assert_close(
        torch.autograd.grad(flat(inputs).square().sum(), weights), expected, atol=1e-3, rtol=1e-3
    )
