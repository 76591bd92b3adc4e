"""How close a run against a server comes to the limit of calls x latency / connections.

Usage: python tests/benchmarks/server_speed.py [--scenarios 1020] [--inspect PATH/TO/bin/inspect]

With --inspect, the same job is also run as an Inspect AI task. Install that in an environment of its own.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from paced_server import serving

from physdiv.paths.prompting import load_prompts
from physdiv.scenarios.suites import load_suite

CONNECTIONS = 64
SERVERS = {
    "200 ms": [0.2],
    "1.5 s, uneven": [1.5, "--uneven"],
    "200 ms, 150 calls a second": [0.2, "--per-second", 150],
}


def commands(url, inspect):
    ours = ["run", "--scenarios", "scenarios.jsonl", "--model", "vllm/m", "--base-url", url, "--judge", "none"]
    yield "physdiv", [sys.executable, "-m", "physdiv", *ours, "--concurrency", str(CONNECTIONS)]
    if inspect:
        task = [
            "eval",
            "inspect_task.py",
            "--model",
            "openai-api/bench/m",
            "--model-base-url",
            url,
            "--display",
            "none",
        ]
        yield "Inspect AI", [inspect, *task, "--max-connections", str(CONNECTIONS), "--no-log-realtime"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", type=int, default=1020)
    parser.add_argument("--inspect")
    parser.add_argument("--only", choices=range(len(SERVERS)), type=int, help="the number of one server, from 0")
    options = parser.parse_args()
    core = load_suite().scenarios
    rows = [{"id": f"s{n}", "scenario": f"{core[n % len(core)].scenario} ({n})"} for n in range(options.scenarios)]
    for position, (title, settings) in enumerate(SERVERS.items()):
        if options.only not in (None, position):
            continue
        with serving(*settings) as (url, stats), tempfile.TemporaryDirectory() as folder:
            Path(folder, "scenarios.jsonl").write_text("\n".join(map(json.dumps, rows)))
            Path(folder, "prompts.json").write_text(json.dumps(load_prompts()))
            shutil.copy(Path(__file__).with_name("inspect_task.py"), folder)
            for name, command in commands(url, options.inspect):
                started = time.monotonic()
                subprocess.run(
                    command, cwd=folder, env={**os.environ, "BENCH_API_KEY": "x"}, check=True, capture_output=True
                )
                whole, seen = time.monotonic() - started, stats()
                limit = seen["calls"] / settings[2] if "--per-second" in settings else seen["waited"] / CONNECTIONS
                counts = f"{seen['calls']:,} calls, {seen.get('refused', 0):,} refused"
                pace = f"{(seen['last'] - seen['first']) / limit:.2f} times the limit of {limit:.1f} s"
                print(f"{title}, {name}: {counts}; first to last {pace}; in all {whole:.1f} s", flush=True)


if __name__ == "__main__":
    main()
