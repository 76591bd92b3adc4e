from pathlib import Path

import pytest
import torch
import transformers
from support.tiny_language_model import SHAPE
from transformers.integrations import hub_kernels

from physdiv.cpu_kernels.last_layer import LastLayerRows
from physdiv.cpu_kernels.packed_linear import pack_linear_layers
from physdiv.cpu_kernels.paged_memory import PagedStep, PagePool, Span
from physdiv.cpu_kernels.safe_loading import data_only
from physdiv.errors import BadInput


@pytest.fixture
def model():
    torch.manual_seed(0)
    return transformers.LlamaForCausalLM(transformers.LlamaConfig(**SHAPE | {"vocab_size": 50})).eval()


@pytest.mark.parametrize("saved_as", [torch.float32, torch.bfloat16, torch.float16])
@pytest.mark.parametrize("scale", [1, 2**-20, 2**20], ids=["usual", "too small for float16", "too large for float16"])
@torch.inference_mode()
def test_packed_layers_give_the_output_of_plain_ones(saved_as, scale):
    torch.manual_seed(0)
    layers = torch.nn.Sequential(torch.nn.Linear(40, 70), torch.nn.Linear(70, 9, bias=False)).to(saved_as).float()
    layers[1].weight *= scale
    inputs = torch.randn(40, 3, 2).permute(2, 1, 0)
    expected = layers(inputs)
    pack_linear_layers(layers)
    torch.testing.assert_close(layers(inputs) / scale, expected / scale)


@torch.inference_mode()
def test_a_last_layer_that_skips_positions_gives_the_same_logits_at_the_others(model):
    tokens, rows = torch.randint(50, (1, 12)), torch.tensor([0, 4, 11])
    expected = model(tokens).logits[:, rows]
    LastLayerRows(model.model.layers[-1]).rows = rows
    torch.testing.assert_close(model(tokens, logits_to_keep=rows).logits, expected, atol=1e-4, rtol=0)


def test_a_shared_page_is_free_only_when_its_last_user_gives_it_back():
    pool = PagePool()
    shared = pool.share([pool.take()])
    pool.give_back(shared)
    assert pool.take() not in shared
    pool.give_back(shared)
    assert pool.take() in shared


def test_guarded_loading_gives_the_plain_weights_and_leaves_the_libraries_as_they_were(model):
    model.save_pretrained("model")
    ends = torch.load, hub_kernels.get_kernel_hub
    with data_only("model"):
        torch.testing.assert_close(type(model).from_pretrained("model").state_dict(), model.state_dict())
    Path("model/model.safetensors").unlink()
    torch.save(model.state_dict(), "model/pytorch_model.bin")
    with pytest.raises(BadInput, match="pickle"), data_only("model"):
        type(model).from_pretrained("model")
    assert (torch.load, hub_kernels.get_kernel_hub) == ends
    torch.testing.assert_close(type(model).from_pretrained("model").state_dict(), model.state_dict())


def test_in_bfloat16_large_attention_scores_are_not_rounded():
    torch.manual_seed(0)
    query, key, value = (torch.randn(70, heads, 8).add(bias).bfloat16() for heads, bias in ((4, 9), (2, 9), (2, 0)))
    pool = PagePool()
    pages = [pool.take(), pool.take()]
    PagedStep(pool, [], [Span(pages, 0, 69)]).attend(0, query[:69], key[:69], value[:69], 0.3)
    found = PagedStep(pool, [Span(pages, 69, 70)], []).attend(0, query[69:], key[69:], value[69:], 0.3)
    exact = (part.transpose(0, 1).float() for part in (query[69:], key, value))
    expected = torch.nn.functional.scaled_dot_product_attention(*exact, scale=0.3, enable_gqa=True)
    torch.testing.assert_close(found[0].float(), expected[:, 0], atol=0.02, rtol=0)
