"""Each command is killed at seeded random moments of its work, and then repeated."""

import random
import subprocess
import sys
import threading
from collections import Counter
from itertools import count

import pytest
from support.tables import A, contents, predictions, record, write_jsonl

import physdiv


def killed_at(moment, arguments, watch):
    """`watch` installs a function that the stand-in server calls on each request."""
    process = subprocess.Popen([sys.executable, "-m", "physdiv", *map(str, arguments)], stderr=subprocess.DEVNULL)
    requests, lock = count(1), threading.Lock()

    def kill_on_time(*request):
        with lock:
            if next(requests) == moment:
                process.kill()

    watch(kill_on_time)
    assert process.wait(300) == -9
    watch(lambda *request: None)


@pytest.mark.parametrize("command", ["run", "judge"])
def test_a_kill_repeats_only_the_calls_in_flight(cli, run, server, command):
    usual = ["--base-url", server.url, "--concurrency", 2]
    arguments = ["run", "--model", "vllm/m", "--judge", "none", "--limit", 12, "--out", "run", *usual]
    if command == "judge":
        run("--limit", 24)
        arguments = ["judge", "run", "--judge", "vllm/j", *usual]
    server.calls.clear()
    for moment in random.Random(command).sample(range(1, 20), 2):
        killed_at(moment, arguments, lambda watcher: setattr(server, "reply", watcher))
    assert cli(*arguments).status == 0
    sent = Counter(str(call.body) for call in server.calls)
    assert (len(sent), sum(sent.values()) <= 48 + 2 * 2) == (48, True)
    assert all(row["error"] is None for row in predictions())
    assert len(physdiv.load("run")) == (12 if command == "run" else 24)


def test_a_killed_push_never_leaves_a_tag_on_a_partial_upload(cli, hub):
    cli("dataset", "build", write_jsonl("r.jsonl", [record(1, A)]))
    arguments, whole = ["dataset", "push", "--repo", "lab/r"], contents("release")
    for moment in sorted(random.Random(0).sample(range(2, 12), 2)):
        killed_at(moment, arguments, lambda watcher: setattr(hub, "fails", watcher))
        assert all(
            whole.items() <= repo.files("v1.0.0").items() for repo in hub.repos.values() if "v1.0.0" in repo.refs
        )
    assert cli(*arguments).status == 0
    assert whole.items() <= hub.repos["dataset", "lab/r"].files("v1.0.0").items()
