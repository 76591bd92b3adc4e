"""Tokens a second of physdiv's local engine and of its peers, in generation and in forced choice.

Usage: python tests/benchmarks/local_speed.py MODEL [--scenarios N] [--new-tokens N] [--llama-cpp ADDRESS] [--int8]

Generation is the direct and RENDER prompts of N scenarios of `core`. Forced choice is both rotations of N scenarios of
`contrasts`. Every engine gets all the prompts at once, and is credited with every token in them.
"""

import argparse
import json
import math
import threading
import time
import urllib.request
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import fmean
from unittest.mock import patch

import torch
from transformers import AutoModelForCausalLM

from physdiv.cpu_kernels.packed_linear import pack_linear_layers
from physdiv.models.chat import Request
from physdiv.models.local.chat_template import ChatTemplate
from physdiv.models.local.decoding import Decoder
from physdiv.models.local.model import DEFAULT_BATCH_SIZE
from physdiv.models.local.settings import LocalSettings
from physdiv.models.weights.checkpoints import best_device, find_checkpoint, has_fast_bfloat16
from physdiv.models.weights.memory import release_memory
from physdiv.paths.design import design_of
from physdiv.paths.requests import Draw
from physdiv.paths.settings import RunSettings
from physdiv.scenarios.suites import load_suite, spread

PEER_BATCH = 32
DTYPE = torch.bfloat16 if has_fast_bfloat16("cpu") else torch.float32
NOT_THINKING = LocalSettings(template_variables={"enable_thinking": False})


def draws(count, **chosen):
    settings = RunSettings.of({"model": "hf/model", **chosen})
    design, scenarios = design_of(settings), spread(load_suite(chosen["suite"]).scenarios, count)
    return [Draw(settings, design, scenario, path, 0) for path in design.paths.values() for scenario in scenarios]


def workloads(count, new_tokens):
    writing = draws(count, suite="core", paths="direct,text", max_tokens=new_tokens)
    choosing = draws(count, suite="contrasts", paths="direct", readout="choice")
    choice = Request(messages=(), temperature=1, max_tokens=1, seed=0, letters=("A", "B"))
    return {
        "generation": [draw.request(draw.path.steps[0], draw.starting_values()) for draw in writing],
        "choice": [
            replace(choice, messages=messages)
            for draw in choosing
            for _, messages in draw.rotations(draw.path.steps[0], draw.starting_values())
        ],
    }


class Ours:
    def __init__(self, name):
        self.decoder, self.multiplied, self.replies = Decoder(find_checkpoint(name)), 0, {}
        # An opening that prompts share is copied, not multiplied, so it must not count toward the share of the limit.
        self.decoder.model.get_input_embeddings().register_forward_pre_hook(self.count)

    def count(self, _, inputs):
        self.multiplied += inputs[0].numel()

    def __call__(self, requests, _prompts):
        waiting, self.multiplied = deque(enumerate(requests)), 0
        self.replies = dict(self.decoder.generate(waiting, threading.Event(), DEFAULT_BATCH_SIZE, NOT_THINKING))
        return sum(reply.completion_tokens for reply in self.replies.values())

    def chances_of_a(self):
        def mass(logprobs, letter):
            return sum(math.exp(value) for text, value in logprobs.items() if text.strip() == letter)

        found = [reply.logprobs for _, reply in sorted(self.replies.items())]
        return [mass(each, "A") / (mass(each, "A") + mass(each, "B")) for each in found]


def ours_in_int8(name):
    from torchao.quantization import Int8DynamicActivationInt8WeightConfig, quantize_

    def quantise(model):
        quantize_(model.model, Int8DynamicActivationInt8WeightConfig())

    with patch("physdiv.models.local.decoding.pack_linear_layers", quantise):
        return Ours(name)


def plain_generate(name):
    model = AutoModelForCausalLM.from_pretrained(name, dtype=DTYPE)

    def written(request, prompts):
        width = max(map(len, prompts))
        output = model.generate(
            input_ids=torch.tensor([[0] * (width - len(ids)) + ids for ids in prompts]),
            attention_mask=torch.tensor([[0] * (width - len(ids)) + [1] * len(ids) for ids in prompts]),
            do_sample=True,
            temperature=request.temperature,
            top_k=0,
            top_p=1.0,
            max_new_tokens=request.max_tokens,
            pad_token_id=0,
        )
        return int((output[:, width:] != 0).sum())

    return lambda requests, prompts: sum(
        written(requests[start], prompts[start : start + PEER_BATCH]) for start in range(0, len(prompts), PEER_BATCH)
    )


def llama_cpp(address):
    def written(request, prompt):
        body = {"prompt": prompt, "temperature": request.temperature, "n_predict": request.max_tokens}
        body["n_probs"] = 20 if request.letters else 0
        sent = urllib.request.Request(f"{address}/completion", json.dumps(body).encode())
        return json.load(urllib.request.urlopen(sent))["tokens_predicted"]

    return lambda requests, prompts: sum(ThreadPoolExecutor(PEER_BATCH).map(written, requests, prompts))


@torch.inference_mode()
def multiply_limit(weights):
    """The tokens a second if the model's layers were one large matrix product, by the fastest kernel."""
    square, seconds = torch.randn(2048, 2048).to(DTYPE), []
    plain, *packed = (torch.nn.Sequential(torch.nn.Linear(2048, 2048, bias=False, dtype=DTYPE)) for _ in range(3))
    # Weights from a 16-bit checkpoint may get a kernel of their own.
    packed[0].bfloat16().to(DTYPE)
    for layer in packed:
        pack_linear_layers(layer)
    for layer in [plain, *packed] * 8:
        started = time.perf_counter()
        layer(square)
        seconds.append(time.perf_counter() - started)
    return 2048**3 / min(seconds) / weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--scenarios", type=int, default=8)
    parser.add_argument("--new-tokens", type=int, default=32)
    parser.add_argument("--llama-cpp", help="the address of llama.cpp's server, with the same model and 32 slots")
    parser.add_argument("--int8", action="store_true", help="also with torchao's int8 layers; install it first")
    options = parser.parse_args()
    if best_device() != "cpu":
        parser.error("physdiv would use the GPU and its peers the CPU; set CUDA_VISIBLE_DEVICES= to hide it")
    name, work = options.model, workloads(options.scenarios, options.new_tokens)
    template = ChatTemplate(find_checkpoint(name), vision=False, adapter=None)
    weights = AutoModelForCausalLM.from_pretrained(name).num_parameters(exclude_embeddings=True)
    engines = {"physdiv": lambda: Ours(name), "generate": lambda: plain_generate(name)}
    engines |= {"llama.cpp": lambda: llama_cpp(options.llama_cpp)} if options.llama_cpp else {}
    engines |= {"int8": lambda: ours_in_int8(name)} if options.int8 else {}
    chances = {}
    for title, load in engines.items():
        engine = load()
        for kind, requests in work.items():
            prompts = [template.prompt(request, NOT_THINKING.template_variables)[1].ids for request in requests]
            limit, started = multiply_limit(weights), time.perf_counter()
            tokens, seconds = engine(requests, prompts) + sum(map(len, prompts)), time.perf_counter() - started
            line = f"{title}, {kind}: {tokens:,} tokens in {seconds:.0f} s, {tokens / seconds:.1f} a second"
            share = f"; {engine.multiplied / seconds / limit:.0%} of the limit" if title == "physdiv" else ""
            print(f"{line}{share}; the limit was {limit:.0f}", flush=True)
        if isinstance(engine, Ours):
            chances[title] = engine.chances_of_a()
        del engine
        release_memory()
    if options.int8:
        moved = fmean(abs(a - b) for a, b in zip(chances["physdiv"], chances["int8"], strict=True))
        print(f"int8 moves the probability of an option by {moved:.3f} on average")


if __name__ == "__main__":
    main()
