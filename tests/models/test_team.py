"""Two real CPU processes on loopback, started by `accelerate launch`."""

import threading
from pathlib import Path

import psutil
from support.processes import finished
from support.tables import predictions, run_info

import physdiv


def results(folder):
    columns = ["scenario_id", "comparison", "prediction_a", "prediction_b", "label"]
    return physdiv.load(folder).select_columns(columns).to_list()


def test_two_processes_share_a_run_and_its_judging_and_give_the_rows_of_one(launch, cli, server):
    options = ["--model", "vllm/m", "--base-url", server.url, "--judge", "vllm/j", "--judge-base-url", server.url]
    out = finished(launch("run", *options, "--limit", 5, "--out", "two"))
    assert (len(server.calls), out.count("Overall divergence")) == (5 * 6, 1)
    cli("run", *options, "--limit", 5, "--out", "one")
    assert results("two") == results("one")
    assert run_info("two")["usage"]["calls"] == 20
    assert not list(Path("two/journal").glob("*process*"))


def test_after_one_process_is_killed_a_single_one_finishes_with_nothing_lost_or_doubled(launch, run, server):
    waiting, killed = threading.Barrier(3), threading.Event()

    def hold_the_reads(call):
        if call.step == "read" and not killed.is_set():
            waiting.wait(300)
            killed.wait(300)

    server.reply = hold_the_reads
    options = ["--model", "vllm/m", "--base-url", server.url, "--judge", "none", "--limit", 2, "--concurrency", 1]
    process = launch("run", *options, "--out", "run")
    waiting.wait(300)
    workers = psutil.Process(process.pid).children()
    next(worker for worker in workers if worker.environ().get("RANK") == "1").kill()
    process.communicate(timeout=120)
    killed.set()
    assert process.returncode != 0
    assert len(list(Path("run/journal").glob("*process*"))) == 2
    server.calls.clear()
    assert run("--limit", 2).status == 0
    assert [call.step for call in server.calls] == ["read"] * 2
    assert (run_info()["usage"]["calls"], [row["error"] for row in predictions()]) == (8, [None] * 4)


def test_a_sweep_on_two_processes_draws_each_frame_once(launch, server):
    options = ["--model", "vllm/m", "--base-url", server.url, "--judge", "vllm/j", "--judge-base-url", server.url]
    options += ["--reader", "vllm/e", "--reader-base-url", server.url, "--renderers", "simulator"]
    out = finished(launch("sweep", *options, "--suite", "twins", "--limit", 3, "--resolutions", "16,32"))
    assert out.count("n=3") == 2
    assert (len(server.of("render")), len(server.of("describe"))) == (3, 2 * 3 * 2)
