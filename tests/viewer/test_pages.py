"""The viewer shows the pages of the static report, whatever has happened to the store."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
import requests

from clinsuite.judges.core import Context
from clinsuite.judges.replies import Reply, Served
from clinsuite.reports.site import Site, write_report
from clinsuite.reports.viewer.server import View
from clinsuite.reports.viewer.source import Source
from clinsuite.reports.wording import Words
from clinsuite.runners.grading import basis_of
from clinsuite.store.reader import StoreReader
from clinsuite.store.records import Override
from clinsuite.store.states import Basis, RunId
from clinsuite.store.store import Store
from support.stored_runs import add_labels, add_run, catalog_of, graded, rubric_case
from support.viewing import serve


def content(html):
    html = re.sub(r'<nav id="viewer".*?</nav>\n', "", html)
    return html[html.index("<body") : html.index("</body>")]


@pytest.fixture
def assert_same(store, tmp_path):
    def assert_same(url, cases):
        write_report(catalog_of(cases), store, tmp_path / "report", "en", "html")
        names = []
        for file in (tmp_path / "report").rglob("*.html"):
            names.append(name := file.relative_to(tmp_path / "report").as_posix())
            served = requests.get(url + name).text
            assert content(served) == content(file.read_text("utf-8")), name
            assert 'runs.html">Search runs</a>' in served
        return names

    return assert_same


def test_every_page_is_the_reports_after_each_change(url, store, cases, harmful, assert_same):
    assert len(assert_same(url, cases)) == 1 + 2 + 6 + 3 + 1
    long = "Satz. " * 7_000
    key = add_run(store, cases[1], "begun", harmful, answer=long)
    add_run(store, cases[2], "mixed", "correct")
    assert_same(url, cases)
    # These push another model's harmful answer on to a further page.
    add_labels(store, cases[1:2], "good", [[harmful] * 12], answer=long + "!", key="key-other")
    add_run(store, cases[1], "begun", harmful, repeat=2)
    for repeat in range(3, 9):
        add_run(store, cases[1], "good", "correct", repeat, long)
    assert "runs/C1.4.html" in assert_same(url, cases)
    store.add_review(cases[1], key, Override("correct", "harmless", "Dr. A"))
    store.add_review(
        cases[1], add_run(store, cases[1], "x", "wrong"), Override("partial", "r"), "", "old"
    )
    assert_same(url, cases)
    for case, name in zip(cases, ["v1", "v2"], strict=False):
        add_run(store, case, "drifting", "correct", answer=Reply("A", served=Served(name)))
        assert_same(url, cases)
    add_run(store, rubric_case("C3", prompt="An older prompt"), "good", "correct")
    add_run(store, rubric_case("Gone"), "good", "correct")
    with closing(sqlite3.connect(store.path)) as database, database:
        database.execute("DELETE FROM runs WHERE contestant = 2")
    assert not any("mixed" in name for name in assert_same(url, cases))
    assert requests.get(url + "models/mixed-2.html").status_code == 404


def test_an_override_reaches_a_case_with_the_same_prompt(store, assert_same):
    twins = [rubric_case(id, prompt="The same") for id in ("A", "B")]
    key = add_run(store, twins[0], "good", "wrong")
    store.follow_rename("A", twins[1])
    with serve(store.path, twins) as view:
        store.add_review(twins[0], key, Override("correct", "fine"))
        assert_same(view.url, twins)


def test_only_what_changed_is_read_and_only_what_is_asked_is_built(url, store, cases, monkeypatch):
    read, attempt = [], StoreReader._attempt
    monkeypatch.setattr(StoreReader, "_attempt", lambda *a: read.append(1) or attempt(*a))
    monkeypatch.setattr(Site, "case_pages", None)
    before = requests.get(url).headers["ETag"]
    assert requests.head(url).headers["ETag"] == before and not read
    add_run(store, cases[1], "begun", "wrong")
    assert requests.head(url).headers["ETag"] != before
    assert len(read) == 1


def test_the_viewer_holds_no_lock(url, store):
    requests.get(url + "runs.html")
    with closing(sqlite3.connect(store.path, timeout=0.5)) as database:
        assert database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0


@pytest.mark.parametrize("field", ["rubric_hash", "fingerprint"])
def test_a_grade_by_other_code_or_criteria_is_not_current(store, cases, field):
    def load():
        source = Source(catalog_of(cases), Store.open(store.path))
        return replace(source, fingerprint=lambda case: basis_of(case, Context()).fingerprint)

    with View(load, Words("en"), 0) as view:
        assert (
            "1 run matches" in requests.get(view.url + "runs.html?model=begun&label=correct").text
        )
        other = Basis(**basis_of(cases[0], Context())._asdict() | {field: "other"})
        store.add_grade(cases[0], RunId.of(cases[0], 3, 1), other, graded("correct"))
        assert "No run" in requests.get(view.url + "runs.html?model=begun&label=correct").text
        page = requests.get(view.url + "cases/C0.html").text
        assert "has not been graded under the current criteria" in page
        assert ("another version of the checks" in page) == (field == "fingerprint")


@pytest.mark.parametrize(
    "name", ["cases/C9", "runs/C0.2", "runs/C0.1", "series/1.2", "harm/good-1"]
)
def test_a_page_that_the_report_lacks_is_not_found(url, name):
    response = requests.get(f"{url}{name}.html")
    assert response.status_code == 404 and "no such page" in response.text
