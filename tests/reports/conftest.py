import os
import shutil

import pytest

from clinsuite.reports.site import write_report
from clinsuite.store.store import Store
from support.report_pages import page
from support.stored_runs import catalog_of, rubric_case

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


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
