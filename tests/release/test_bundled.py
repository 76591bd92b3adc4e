from pathlib import Path

import pytest
from support.tables import config_rows, contents, manifest, read_jsonl, write_jsonl

from physdiv import assets
from physdiv.judging.loading import load_judge

RECORDS = config_rows(assets.RELEASE)


@pytest.fixture
def no_local_judging(monkeypatch):
    def refuse(*arguments):
        pytest.fail("a stored verdict was computed again")

    monkeypatch.setattr("physdiv.judging.classifier.network.load_judge_network", refuse)


def test_in_an_empty_folder_the_ensemble_prints_its_tables_from_stored_verdicts(cli, no_local_judging):
    result = cli("judge", "--judge", "ensemble")
    assert result.status == 0, result.err
    assert all(words in result.err for words in ("`bundled`", "reusing", "Verdicts are saved in runs/bundled-"))
    assert all(words in result.out for words in ("Headline", "SmolLM2-135M-Instruct", "paraphrase_vs_text"))
    assert "Agreement between raters" in result.out


def test_with_a_key_only_haiku_runs(cli, server, no_local_judging):
    cli("export", "bundled", "all.jsonl")
    chosen = {record["pair_id"] for record in [row for row in RECORDS if row["judge"] == "ensemble"][:2]}
    write_jsonl("some.jsonl", [row for row in read_jsonl("all.jsonl") if row["pair_id"] in chosen])
    assert cli("judge", "some.jsonl", "--judge", "ensemble", "--base-url", server.url).status == 0
    assert len(server.of("judge")) == 4


@pytest.mark.slow
def test_rejudging_reproduces_the_stored_verdicts(cli):
    # In bfloat16 a near tie may fall either way.
    free_answers = [row for row in RECORDS if row["judge"] == "ensemble" and max(row["probabilities"]) > 0.6]
    shortest = sorted(free_answers, key=lambda record: len(record["prediction_a"] + record["prediction_b"]))
    chosen = list({record["label"]: record for record in reversed(shortest) if record["score"] < 1}.values())
    cli("judge", write_jsonl("some.jsonl", chosen), "--judge", "ensemble", "--rejudge", "--out", "again.jsonl")
    for stored, again in zip(chosen, read_jsonl("again.jsonl"), strict=True):
        assert (again["judge_version"], again["label"]) == (stored["judge_version"], stored["label"])
        assert again["score"] == pytest.approx(stored["score"], abs=0.05)


@pytest.mark.slow
def test_download_writes_the_bundled_release_and_a_build_loses_none_of_it(cli):
    assert cli("dataset", "download").status == 0
    assert contents("release") == contents(assets.RELEASE)
    assert sum(map(len, contents("release").values())) < 10 * 2**20
    assert cli("dataset", "download", "--version", "0.0.1").refused("0.0.1", "--repo")
    cli("dataset", "build", "--out", "rebuilt")
    assert all(old.items() <= new.items() for old, new in zip(RECORDS, config_rows(Path("rebuilt")), strict=True))
    assert manifest("rebuilt")["version"].split(".")[0] == manifest()["version"].split(".")[0]


def test_the_short_report_gives_the_picture_effect_and_what_it_does_to_accuracy(cli):
    lines = cli("report", "bundled").out.splitlines()
    assert sum(line.startswith("SmolLM3-3B") and "paraphrase_vs_text" in line for line in lines) == 2
    accuracy = lines[lines.index("Right answers without and with a picture") :]
    on_three_paths = [line for line in accuracy[: accuracy.index("")] if line.count("% [") == 3]
    assert sum("(contrasts" in line for line in on_three_paths) == 3


def test_the_records_have_the_labels_of_todays_ensemble_though_an_older_one_shares_a_member():
    keyless = load_judge("ensemble", ["lora", "lora-small"]).version
    assert {row["judge_version"] for row in RECORDS if row["judge"] == "ensemble"} == {keyless}


def test_the_card_warns_of_the_judge_beside_its_one_finding_in_free_text():
    lines = (assets.RELEASE / "README.md").read_text().splitlines()
    [place] = [place for place, line in enumerate(lines) if "rests on the labels of ensemble" in line]
    assert lines[place - 1].startswith("- On core, in free text")
