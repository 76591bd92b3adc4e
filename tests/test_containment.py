"""No key is stored or shown, and nothing in a user's files leads a write out of its folder."""

import shutil
from pathlib import Path

import pandas
import pytest
from support.chat_server import completion, failure
from support.hub_server import TOKEN
from support.tables import A, record, write_jsonl

KEY = "sk-a-real-secret"


def everything_stored():
    files = [path for path in Path().rglob("*") if path.is_file()]
    return [pandas.read_parquet(p).to_json() if p.suffix == ".parquet" else p.read_text("latin-1") for p in files]


@pytest.mark.parametrize("status", [200, 400, 401])
def test_a_key_that_a_server_echoes_reaches_no_file_or_message(cli, run, judge, server, monkeypatch, status):
    monkeypatch.setenv("VLLM_API_KEY", KEY)
    results = [run()]
    echoed = f'{{"label": "AGREE", "score": 1, "reasoning": "{KEY}"}}'
    server.reply = lambda call: completion(echoed) if status == 200 else failure(status, KEY)
    results += [judge("run"), run("--out", "echoed"), cli("report", "run", "--html", "report.html")]
    results += [cli("export", "run", "records.csv"), cli("dataset", "build", "run")]
    texts = [*everything_stored(), *(result.out + result.err for result in results)]
    assert any("[key]" in text for text in texts)
    assert not any(KEY in text for text in texts)


def test_a_key_in_the_address_is_refused(run, server, monkeypatch):
    monkeypatch.setenv("VLLM_API_KEY", KEY)
    result = run("--base-url", server.url.replace("/v1", f"/{KEY}/v1"))
    assert result.refused("VLLM_API_KEY")
    assert not any(KEY in text for text in [result.err, *everything_stored()])


def test_the_hubs_token_reaches_no_file_or_message(cli, hub):
    results = [cli("dataset", "build", write_jsonl("r.jsonl", [record(1, A)]))]
    for status in (403, None):
        hub.fails = lambda method, path, status=status: status if "/commit/" in path else None
        results += [cli("dataset", "push", "--repo", "lab/r")]
    results += [cli("dataset", "download", "--repo", "lab/r", "--out", "copy")]
    assert [result.status for result in results] == [0, 1, 0, 0]
    assert not any(TOKEN in text for text in [*everything_stored(), *(r.out + r.err for r in results)])


@pytest.mark.parametrize("linked", ["journal", "journal/*.jsonl"])
def test_a_link_in_a_run_folder_is_not_written_through(run, linked):
    run()
    [link] = Path("run").glob(linked)
    shutil.move(link, "outside")
    link.symlink_to(Path("outside").resolve())
    before = everything_stored()
    assert run("--limit", 5).refused(link.name, "outside")
    assert everything_stored() == before


def test_ids_that_look_like_paths_write_nothing_outside(cli, judge, monkeypatch):
    top = Path.cwd()
    Path("a/b/c/d").mkdir(parents=True)
    monkeypatch.chdir("a/b/c/d")
    names = dict.fromkeys(("run_id", "model", "scenario_id", "judge", "judge_version", "suite"), "../../../../up")
    assert judge(write_jsonl("r.jsonl", [{**record(1, A), **names}])).status == 0
    assert cli("dataset", "build", *Path("runs").iterdir()).status == 0
    assert {path.parts[0] for path in Path().rglob("*")} == {"r.jsonl", "runs", "release"}
    assert not [path for path in top.rglob("*") if path.is_file() and not path.is_relative_to(Path.cwd())]
