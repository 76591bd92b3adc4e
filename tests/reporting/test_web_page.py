import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support.tables import A, F, P, record, write_jsonl

HOSTILE = '</script><script>window.hacked = 1</script><img src=x onerror="window.hacked = 1"><!--'


@pytest.fixture
def open_page():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None and not os.environ.get("CI"):
        pytest.skip("needs Chromium or Chrome on PATH")
    problems = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)

        def call(path):
            page = browser.new_page(viewport={"width": 360, "height": 700}, offline=True)
            page.on("pageerror", lambda error: problems.append(error))
            page.on("console", lambda message: problems.append(message.text))
            page.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))
            page.goto(Path(path).resolve().as_uri())
            return page

        yield call
        browser.close()
    assert not problems


def test_a_runs_page_shows_every_step_and_verdict_as_text_on_a_narrow_screen(run, judge, server, open_page):
    write_jsonl("mine.jsonl", [{"id": HOSTILE + c, "scenario": HOSTILE, "category": HOSTILE + c} for c in "ab"])
    server.reply = lambda call: HOSTILE if call.step in ("direct", "render") else None
    run("--scenarios", "mine.jsonl", "--controls", "--limit", 2)
    judge("run")
    judge("run", "--judge", "vllm/second")
    page = open_page("run/report.html")
    first = page.locator(".record").first
    assert first.locator(".step").all_text_contents() == ["direct", "render", "predict", "read"]
    assert first.locator(".sides p").first.inner_text() == HOSTILE
    for words in ("vllm/j", "vllm/second", "because"):
        expect(first).to_contain_text(words)
    for section in (
        "#overall .bar",
        "#excess .whisker",
        "#controls_1 .whisker",
        ".heat",
        "#agreement table",
        "#latency table",
    ):
        expect(page.locator(section).first).to_be_visible()
    assert page.evaluate("[window.hacked, document.images.length, document.scripts.length]") == [None, 0, 2]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_ten_thousand_records_can_be_paged_searched_and_filtered(cli, open_page):
    rows = [record(n, (A, P, F, None)[n % 4], prediction_a=f"Answer number{n}x") for n in range(10_000)]
    cli("report", write_jsonl("r.jsonl", rows), "--html", "r.html")
    page = open_page("r.html")
    expect(page.locator(".record")).to_have_count(25)
    page.click("#next")
    expect(page.locator("#count")).to_have_text("26 to 50 of 10000")
    page.select_option("#filter-label", label=F)
    expect(page.locator("#count")).to_have_text("1 to 25 of 2500")
    page.fill("#search", "NUMBER9998x answer")
    expect(page.locator(".record")).to_have_count(1)
    page.fill("#search", "number9999x")
    expect(page.locator("#count")).to_have_text("No record matches.")


def test_a_visual_runs_frames_are_shown(run, judge, server, open_page):
    run("--suite", "twins", "--renderer", "simulator", "--reader", "vllm/e", "--reader-base-url", server.url)
    judge("run", "--grader", "none")
    page = open_page("run/report.html")
    page.select_option("#filter-comparison", label="text_vs_visual")
    expect(page.locator("#list img")).to_have_count(2)
    expect(page.locator("#list img").first).to_have_js_property("naturalWidth", 256)
