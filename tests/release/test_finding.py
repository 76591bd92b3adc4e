"""What opens a release: its finding, and the config that a newcomer sees."""

import re
from pathlib import Path

import datasets
import pytest
from PIL import Image
from support.reports import choice_run
from support.tables import config_rows, manifest

import physdiv
from physdiv.release.build import build_release
from physdiv.scenarios.suites import load_suite, spread

SCENARIOS = spread(load_suite("contrasts").scenarios, 24)


def helped_by_pictures(messages):
    """Only its picture keeps the scene, and it is right whenever it has that."""
    prompt = messages[-1]["content"]
    scenario = next((each for each in SCENARIOS if each.id in prompt or each.scenario.rstrip(".") in prompt), None)
    if "multiple-choice" not in prompt:
        return scenario.id if "photograph" in prompt else "A scene."
    return "B" if scenario and scenario.id in prompt and f"B. {scenario.outcome}" in prompt else "A"


def test_the_card_says_which_model_a_picture_moves_and_makes_more_right(cli):
    shared = {"suite": "contrasts", "limit": 24, "paths": "direct,paraphrase,text", "samples": 2}
    choice_run("small", name="m-900M", **shared)
    physdiv.run(helped_by_pictures, name="m-12B", readout="choice", votes=1, out="large", **shared)
    assert cli("dataset", "build", "large", "small").status == 0
    card = Path("release/README.md").read_text()
    effect, accuracy = (line for line in card.splitlines() if line.startswith(("- On contrasts", "- There")))
    assert re.findall(r"(\S+) \[.*?\] for (\S+)", effect) == [("+0.0", "m-900M"), ("+50.0", "m-12B")]
    assert "The largest model's minus the smallest's is +50.0 [" in effect
    assert "not to be trusted" in effect  # A script's repeats are not independent draws.
    assert "for m-900M (no clear change); +50.0 [" in accuracy and accuracy.endswith("for m-12B (more right).")
    assert "rests on the labels" not in card
    assert Image.open("release/finding.png").getextrema() == (0, 255)
    Path("release/finding.png").write_bytes(b"edited")
    assert cli("report", "release").refused("finding.png", "hash")


def test_a_release_with_no_picture_effect_keeps_no_figure_of_the_one_before(cli):
    cli("dataset", "build", choice_run("both"))
    assert list(manifest()["figures"]) == ["finding.png"]
    cli("dataset", "build", choice_run("plain", paths="direct,text"))
    assert not Path("release/finding.png").exists()
    assert "none measures it" in Path("release/README.md").read_text()


@pytest.mark.slow
def test_an_archived_run_leaves_only_the_default_config_also_when_a_user_adds_a_model(cli):
    old, new = (choice_run(name, name=name, paths="direct,text") for name in ("old", "new"))
    cli("dataset", "build", old, new, "--out", "first")
    second = build_release(["first"], Path("second"), archived=[physdiv.load(old)["run_id"][0]])
    assert second.version == "2.0.0"
    cli("dataset", "build", "second", choice_run("mine", name="mine", paths="direct,text"))
    default = datasets.load_dataset("./release", split="train", cache_dir="cache")
    assert {model.rpartition("/")[2] for model in default["model"]} == {"new", "mine"}
    assert len(config_rows("release", "divergence")) == len(physdiv.load("release")) == len(default) * 3 // 2


def test_a_models_suite_is_named_once_in_its_headline(cli):
    cli("dataset", "build", *(choice_run(suite, suite=suite, paths="direct,text") for suite in ("contrasts", "twins")))
    assert "- m, on twins. Excess shift" in Path("release/README.md").read_text()
