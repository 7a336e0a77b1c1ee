"""The viewer in a real Chromium."""

import os
import shutil
import webbrowser
from pathlib import Path
from queue import Queue
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect, sync_playwright

from clinsuite.cli.browser import opened
from support.stored_runs import add_run
from support.viewing import serve

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def tab(browser):
    """Every page must load without an error, and send no Referer."""
    tab, problems = browser.new_page(viewport={"width": 390, "height": 600}), []
    tab.on("pageerror", lambda error: problems.append(error))
    tab.on("console", lambda m: "Content Security" in m.text and problems.append(m.text))
    tab.on("request", lambda r: r.headers.get("referer") and problems.append(r.url))
    yield tab
    tab.close()
    assert problems == []


def test_a_search_lives_in_the_address(tab, url):
    tab.goto(url + "cases/C3.html")
    tab.get_by_role("link", name="Search runs").click()
    tab.get_by_label("Label").select_option(label="not answered")
    tab.get_by_role("button", name="Search").click()
    expect(tab.get_by_role("status")).to_have_text("1 run matches.")
    assert "label=not_answered" in tab.url
    assert tab.evaluate("document.documentElement.scrollWidth") == 390
    tab.get_by_label("Label").select_option(label="wrong")
    tab.get_by_role("link", name="C1 #1").click()
    expect(tab.locator("#model-2")).to_be_in_viewport()
    tab.go_back()
    expect(tab.get_by_label("Label")).to_have_value("not_answered")
    tab.get_by_role("searchbox").fill("nirgends")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("status")).to_have_text("No run matches these filters.")


def test_new_results_leave_the_reader_in_place(tab, url, store, cases):
    tab.goto(url + "cases/C0.html#model-1")
    summary = tab.locator("#model-2 > summary")
    summary.click()
    summary.evaluate("element => element.scrollIntoView({block: 'center'})")
    top = summary.bounding_box()["y"]
    with tab.expect_event("load", timeout=15_000):
        add_run(store, cases[0], "newcomer", "partial")
    expect(tab.locator("#model-4")).to_be_attached()
    expect(summary).to_be_focused()
    assert tab.locator("#model-2").get_attribute("open") is not None
    assert tab.locator("#model-3").get_attribute("open") is None
    tab.wait_for_timeout(300)
    assert summary.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_what_was_typed_stays_and_following_can_be_paused(tab, url, store, cases):
    tab.goto(url + "runs.html?model=3")
    tab.get_by_label("Update automatically").uncheck()
    add_run(store, cases[1], "begun", "wrong")
    tab.wait_for_timeout(2_500)
    expect(tab.locator("#matches li")).to_have_count(1)
    tab.get_by_label("Update automatically").check()
    tab.get_by_role("searchbox").press_sequentially("half a wo")
    expect(tab.locator("#matches li")).to_have_count(2, timeout=15_000)
    tab.wait_for_load_state()
    tab.keyboard.type("rd")
    expect(tab.get_by_role("searchbox")).to_have_value("half a word")


def test_a_page_says_when_the_viewer_is_gone(tab, store, cases):
    with serve(store.path, cases) as view:
        tab.goto(view.url)
    expect(tab.get_by_text("not being updated")).to_be_visible(timeout=15_000)


def test_the_browser_gets_the_token_by_a_private_file(tab, url, monkeypatch):
    arguments = Queue()
    monkeypatch.setattr(webbrowser, "open", arguments.put)
    with opened(url):
        given = arguments.get(timeout=30)
        file = Path(url2pathname(given.removeprefix("file://")))
        assert url.split("/")[3] not in given and file.parent.stat().st_mode & 0o077 == 0
        tab.goto(given)
        expect(tab.get_by_role("link", name="Search runs")).to_be_visible()
    assert not file.exists()
