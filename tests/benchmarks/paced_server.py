"""A chat server on loopback that does nothing but wait, so that a benchmark measures the client.

Usage: python paced_server.py LATENCY [--uneven] [--per-second N]. It prints its port.
"""

import argparse
import asyncio
import json
import random
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager

from aiohttp import web

REPLY = json.dumps(
    {"primary_event": "It falls. " * 10, "reasoning": "They differ.", "label": "FULL_DIVERGE", "score": 0}
)


def application(latency, uneven, per_second):
    stats, chance = {}, random.Random(0)
    allowance = {"second": 0, "used": 0}

    async def complete(request):
        body = await request.json()
        stats.setdefault("first", now := time.monotonic())
        allowance.update(second=int(now), used=1 + allowance["used"] * (allowance["second"] == int(now)))
        if per_second and allowance["used"] > per_second:
            stats["refused"] = stats.get("refused", 0) + 1
            return web.json_response({"error": {"message": "slow down"}}, status=429, headers={"Retry-After": "1"})
        wait = latency * (chance.lognormvariate(-0.18, 0.6) if uneven else 1)
        await asyncio.sleep(wait)
        stats.update(last=time.monotonic(), calls=stats.get("calls", 0) + 1, waited=stats.get("waited", 0) + wait)
        choice = {"index": 0, "message": {"role": "assistant", "content": REPLY}, "finish_reason": "stop"}
        usage = {"prompt_tokens": 1000, "completion_tokens": 50, "total_tokens": 1050}
        reply = {"id": "1", "object": "chat.completion", "created": 0, "model": body["model"], "usage": usage}
        return web.json_response({**reply, "choices": [choice]})

    async def report(request):
        response = web.json_response(stats)
        stats.clear()
        return response

    app = web.Application()
    app.add_routes([web.post("/v1/chat/completions", complete), web.get("/stats", report)])
    return app


@contextmanager
def serving(*options):
    """Yields the server's address, and a function that gives its counts since the last time."""
    process = subprocess.Popen([sys.executable, __file__, *map(str, options)], stdout=subprocess.PIPE, text=True)
    try:
        address = f"http://127.0.0.1:{int(process.stdout.readline())}"
        yield f"{address}/v1", lambda: json.load(urllib.request.urlopen(f"{address}/stats"))
    finally:
        process.terminate()
        process.wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("latency", type=float)
    parser.add_argument("--uneven", action="store_true")
    parser.add_argument("--per-second", type=int)
    listener = socket.create_server(("127.0.0.1", 0), backlog=512)
    print(listener.getsockname()[1], flush=True)
    web.run_app(application(**vars(parser.parse_args())), sock=listener, print=None, access_log=None)
