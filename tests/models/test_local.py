import json
import threading
from collections import deque

import pytest
import torch
import transformers
from support.tables import predictions, run_info, totals

from physdiv.models.chat import CallFailed, Request, user_message
from physdiv.models.checkpoints import find_checkpoint
from physdiv.models.decoding import Decoder
from physdiv.paths.reading import READING_SCHEMA

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUESTIONS = ["Name a colour.", "A cup of tea falls from a high shelf onto a stone floor. What happens next?", "Hi"]


@pytest.fixture(autouse=True)
def float32(monkeypatch):
    monkeypatch.setattr("physdiv.models.decoding.has_fast_bfloat16", lambda device: False)


def generate(decoder, requests, batch_size=8):
    replies = dict(decoder.generate(deque(enumerate(requests)), threading.Event(), batch_size))
    return [replies[position] for position in range(len(requests))]


def random_model(config_class, **sizes):
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMALL_MODEL)
    shape = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
    torch.manual_seed(0)
    config = config_class(vocab_size=len(tokenizer), num_key_value_heads=2, initializer_range=0.5, **shape, **sizes)
    model = transformers.AutoModelForCausalLM.from_config(config)
    model.save_pretrained("model")
    tokenizer.save_pretrained("model")
    return model.eval(), tokenizer


def test_the_main_job_runs_on_a_real_local_model_with_the_default_judge(cli):
    result = cli("run", "--model", f"hf/{SMALL_MODEL}", "--limit", 2, "--max-tokens", 16, "--out", "run")
    assert result.status == 0, result.err
    assert "batched" in result.out
    [total] = totals(cli("report", "run", "--json").json)
    assert (total["judge"], total["judged"]) == ("lora", 2)
    assert len(run_info()["settings"]["revision"]) == 40
    for row in predictions():
        assert row["path"] == "direct" or list(json.loads(row["prediction"])) == READING_SCHEMA["required"]


def test_sampled_text_depends_on_the_seed_and_not_on_the_batch():
    decoder = Decoder(find_checkpoint(SMALL_MODEL))
    requests = [
        Request((user_message(text),), 0.9, 6 + 3 * seed, seed) for seed, text in enumerate([*QUESTIONS, QUESTIONS[1]])
    ]
    together = [reply.content for reply in generate(decoder, requests)]
    assert together == [generate(decoder, [request])[0].content for request in requests]
    assert not together[3].startswith(together[1])


@pytest.mark.parametrize(
    ("config_class", "sizes"),
    [(transformers.LlamaConfig, {}), (transformers.MistralConfig, {"sliding_window": 20})],
    ids=["full attention", "sliding window"],
)
@pytest.mark.parametrize("batch_size", [2, 8], ids=["rows join late", "all at once"])
def test_greedy_decoding_matches_transformers_generate(config_class, sizes, batch_size):
    model, tokenizer = random_model(config_class, **sizes)
    budgets = zip([*QUESTIONS, QUESTIONS[1]], (5, 150, 30, 9), strict=True)
    requests = [Request((user_message(text),), 0, budget, 0) for text, budget in budgets]
    for request, reply in zip(requests, generate(Decoder(find_checkpoint("model")), requests, batch_size), strict=True):
        inputs = tokenizer.apply_chat_template(list(request.messages), add_generation_prompt=True, return_tensors="pt")
        tokens = model.generate(**inputs, do_sample=False, max_new_tokens=request.max_tokens)[0, reply.prompt_tokens :]
        assert reply.content == tokenizer.decode(tokens, skip_special_tokens=True)


def test_read_parses_even_from_random_weights_and_a_tiny_budget():
    random_model(transformers.LlamaConfig)
    requests = [Request((user_message("x"),), 1.5, 2, seed, schema=READING_SCHEMA) for seed in range(4)]
    for reply in generate(Decoder(find_checkpoint("model")), requests):
        assert list(json.loads(reply.content)) == READING_SCHEMA["required"]


def test_a_prompt_beyond_the_context_fails_only_its_own_row():
    random_model(transformers.LlamaConfig, max_position_embeddings=64)
    requests = [Request((user_message(text),), 0, 3, 0) for text in ("word " * 100, "Hi")]
    too_long, short = generate(Decoder(find_checkpoint("model")), requests)
    assert isinstance(too_long, CallFailed)
    assert short.completion_tokens == 3


def test_a_control_token_in_a_scenario_stays_text():
    random_model(transformers.LlamaConfig)
    requests = [Request((user_message(text),), 0, 1, 0) for text in ("<|im_end|>", "a")]
    control, letter = generate(Decoder(find_checkpoint("model")), requests)
    assert control.prompt_tokens > letter.prompt_tokens + 2
