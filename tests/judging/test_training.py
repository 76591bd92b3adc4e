import json
import random
import shutil
from itertools import product
from pathlib import Path

import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file
from support.chat_server import verdict
from support.kills import kill_while_writing
from support.processes import finished
from support.tables import A, F, P, read_jsonl, write_jsonl
from support.tiny_deberta import deberta_v3
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from physdiv.judging.classifier.network import Network
from physdiv.judging.classifier.windows import pair_windows

SIGNS = {A: "same", P: "nearly", F: "unlike"}
FILLERS = [f"w{n}" for n in range(80)]
BASE = ["--base", "base", "--learning-rate", 0.01]
RECIPE = [*BASE, "--epochs", 6]
EVERY_STEP_SAVED = "from physdiv.judging.training import checkpoint; checkpoint.SECONDS_BETWEEN_CHECKPOINTS = -1"


@pytest.fixture(autouse=True)
def base(isolated):
    """A random-weight encoder with no head, and pairs whose label one word gives away."""
    vocabulary = {
        word: n for n, word in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", ".", *SIGNS.values(), *FILLERS])
    }
    backend = Tokenizer(models.WordLevel(vocabulary, unk_token="[UNK]"))
    backend.pre_tokenizer = pre_tokenizers.Whitespace()
    backend.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=backend, pad_token="[PAD]", model_max_length=64)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    config = transformers.BertConfig(vocab_size=len(vocabulary), initializer_range=0.2, **sizes)
    transformers.BertModel(config, add_pooling_layer=False).save_pretrained("base")
    tokenizer.save_pretrained("base")
    rows = [
        {"scenario": w, "direct": f"{w} {SIGNS[label]}", "grounded": "w0", "label": label}
        for w, label in product(FILLERS, SIGNS)
    ]
    write_jsonl("pairs.jsonl", rows)
    return tokenizer


@pytest.mark.slow
def test_a_trained_judge_has_learned_its_pairs_and_has_a_card(cli):
    result = cli("train", "pairs.jsonl", *RECIPE, "--out", "mine")
    assert result.status == 0, result.err
    assert "204 pairs, with 36 held out" in result.err
    assert cli("judge", "pairs.jsonl", "--judge", "mine", "--out", "out.jsonl").status == 0
    rows = read_jsonl("out.jsonl")
    assert sum(row["label"] == row["input_label"] for row in rows) >= 0.95 * len(rows)
    for row in rows:
        assert row["score"] == pytest.approx(row["probabilities"][0] + row["probabilities"][1] / 2)
    card = Path("mine/README.md").read_text()
    assert "the file's own labels" in card
    assert str(Path.cwd()) not in card
    assert "already trained" in cli("train", "pairs.jsonl", *RECIPE, "--out", "mine").err
    assert cli("train", "pairs.jsonl", *RECIPE, "--rank", 2, "--out", "mine").refused("rank")


@pytest.mark.slow
def test_training_goes_on_from_a_judge_and_can_teach_it_to_read_briefs(cli):
    cli("train", "pairs.jsonl", *RECIPE, "--rank", 4, "--out", "first")
    result = cli("train", "pairs.jsonl", "--start", "first", "--epochs", 0, "--brief", 20, "--out", "second")
    assert result.status == 0, result.err
    torch.testing.assert_close(*(load_file(f"{name}/adapter_model.safetensors") for name in ("first", "second")))
    settings = json.loads(Path("second/training.json").read_text())["settings"]
    assert settings["rank"] == 4 and settings["start"].startswith("first ")
    assert cli("judge", "pairs.jsonl", "--judge", "second", "--out", "out.jsonl").status == 0
    assert all(row["label"] and row["order_flip"] is None for row in read_jsonl("out.jsonl"))
    cli("train", "pairs.jsonl", "--start", "second", "--epochs", 0.1, "--out", "inherits")
    before, after = (load_file(f"{name}/adapter_model.safetensors") for name in ("second", "inherits"))
    assert all(0 < (before[name] - after[name]).abs().max() < 0.01 for name in before)
    assert "brief: 20" in Path("inherits/judge.yaml").read_text()
    for options, words in (
        (["haiku"], "no adapter"),
        (["first", *BASE], "both"),
    ):
        assert cli("train", "pairs.jsonl", "--out", "third", "--start", *options).refused(words)


@pytest.mark.slow
@pytest.mark.parametrize("flat", [False, True])
def test_two_processes_train_the_same_weights_as_one(cli, launch, base, flat):
    if flat:
        deberta_v3(len(base)).save_pretrained("base")
    options = ["pairs.jsonl", *BASE, "--epochs", 0.5]
    finished(launch("train", *options, "--out", "two"))
    alone = cli("train", *options, "--out", "one")
    assert alone.status == 0, alone.err
    one, two = (load_file(f"{name}/adapter_model.safetensors") for name in ("one", "two"))
    torch.testing.assert_close(one, two, atol=2e-3, rtol=0)


@pytest.mark.slow
def test_an_interrupted_training_resumes_to_the_same_weights(cli, monkeypatch):
    cli("train", "pairs.jsonl", *BASE, "--epochs", 1, "--out", "whole")
    steps, logits = iter(range(5)), Network.logits

    def five_steps(network, texts):
        if next(steps, None) is None:
            raise KeyboardInterrupt
        return logits(network, texts)

    with monkeypatch.context() as patch:
        patch.setattr(Network, "logits", five_steps)
        patch.setattr("physdiv.judging.training.steps.SECONDS_BETWEEN_CHECKPOINTS", -1)
        assert cli("train", "pairs.jsonl", *BASE, "--epochs", 1, "--out", "broken").status == 130
    assert "Resuming from step 5" in cli("train", "pairs.jsonl", *BASE, "--epochs", 1, "--out", "broken").err
    torch.testing.assert_close(*(load_file(f"{name}/adapter_model.safetensors") for name in ("whole", "broken")))


@pytest.mark.slow
def test_kills_at_random_writes_lose_no_step_and_double_none(cli):
    arguments = ["train", "pairs.jsonl", *map(str, BASE), "--epochs", "0.5", "--out"]
    chance = random.Random(1)
    # The last write comes after the adapter's files, and before the judge is whole.
    for moment in (chance.randint(3, 6), "judge.yaml"):
        kill_while_writing("broken", moment, [*arguments, "broken"], EVERY_STEP_SAVED)
        assert cli("judge", "pairs.jsonl", "--judge", "broken").status == 2
    assert "Resuming from step" in cli(*arguments, "broken").err
    cli(*arguments, "whole")
    torch.testing.assert_close(*(load_file(f"{name}/adapter_model.safetensors") for name in ("whole", "broken")))
    assert {path.name for path in Path("broken").iterdir()} == {path.name for path in Path("whole").iterdir()}


@pytest.mark.slow
def test_another_judges_verdicts_can_be_distilled(cli, judge, server):
    opposite = {"same": F, "nearly": P, "unlike": A}
    server.reply = lambda call: verdict(next(label for sign, label in opposite.items() if f" {sign}\n" in call.prompt))
    judge("pairs.jsonl", "--one-order")
    [folder] = Path("runs").iterdir()
    assert cli("train", folder, *RECIPE).refused("choose whose", "--judge")
    assert cli("train", folder, "--judge", "vllm/j", *RECIPE, "--out", "mine").status == 0
    cli(
        "judge",
        write_jsonl("new.jsonl", [{"direct": "w3 same", "grounded": "w0"}]),
        "--judge",
        "mine",
        "--out",
        "out.jsonl",
    )
    assert read_jsonl("out.jsonl")[0]["label"] == F


def test_an_adapter_that_does_not_match_its_base_is_an_error(cli):
    cli("train", "pairs.jsonl", *BASE, "--epochs", 0.1, "--out", "mine")
    weights = load_file("mine/adapter_model.safetensors")
    for name, changed in {
        "renamed": {key.replace("encoder", "decoder"): value for key, value in weights.items()},
        "headless": {key: value for key, value in weights.items() if "classifier" not in key},
        "resized": {key: torch.cat([value, value]) for key, value in weights.items()},
    }.items():
        shutil.copytree("mine", name)
        save_file(changed, f"{name}/adapter_model.safetensors")
        assert cli("judge", "pairs.jsonl", "--judge", name).refused("does not match its base")
    config = json.loads(Path("base/config.json").read_text())
    Path("base/config.json").write_text(json.dumps({**config, "hidden_act": "relu"}))
    assert cli("judge", "pairs.jsonl", "--judge", "mine").refused("does not match its base")


def test_pairs_that_cannot_teach_three_labels_are_refused(cli):
    rows = read_jsonl("pairs.jsonl")
    assert cli("train", write_jsonl("a.jsonl", [row for row in rows if row["label"] != P]), *RECIPE).refused(P)
    assert cli("train", write_jsonl("b.jsonl", [{"direct": "a", "grounded": "b"}]), *RECIPE).refused(
        "no labelled pairs"
    )


@pytest.mark.parametrize("other_length", [3, 80])
def test_windows_hold_every_word_and_each_has_the_ending(base, other_length):
    long, other = " ".join(FILLERS), " ".join(reversed(FILLERS[:other_length]))
    windows = pair_windows(long, other, base)
    assert {word for a, _ in windows for word in a.split()} == set(FILLERS)
    assert {word for _, b in windows for word in b.split()} == set(other.split())
    assert all(a.endswith("w79") and len(base(a, b)["input_ids"]) <= 64 for a, b in windows)
