import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from clinsuite.reports.site import write_report
from clinsuite.store.store import Store
from support.report_pages import page
from support.stored_runs import catalog_of, rubric_case

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def store(tmp_path):
    with Store.open(tmp_path / "results.sqlite") as store:
        yield store


@pytest.fixture
def ten():
    return [rubric_case(f"C{number}") for number in range(10)]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "report"


@pytest.fixture
def overview(store, out):
    """Writes the report of these cases and returns its first page."""
    return lambda cases, **options: page(
        write_report(catalog_of(cases), store, out, **options).path
    )


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, site):
    """Every page must load without an error and with no request beyond its folder."""
    problems, tabs = [], []

    def visit(name, **options):
        tab = browser.new_page(**options)
        tabs.append(tab)
        tab.on("pageerror", lambda error: problems.append(error))
        tab.on("console", lambda message: problems.append(message.text))
        tab.on("request", lambda r: r.url.startswith(site.as_uri()) or problems.append(r.url))
        tab.goto(f"{site.as_uri()}/{name}")
        return tab

    yield visit
    for tab in tabs:
        tab.close()
    assert problems == []
