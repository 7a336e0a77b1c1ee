"""Filtering and searching runs."""

import pytest
import requests
from lxml import html

from clinsuite.reports.viewer import texts
from clinsuite.store.records import Override
from support.stored_runs import add_labels, add_run


def listing(url, **query):
    return html.fromstring(requests.get(url + "runs.html", query).text)


def found(url, **query):
    return listing(url, **query).xpath("//ol[@id='matches']/li/@id")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"model": "3"}, ["C0:3:1"]),
        ({"model": "begun"}, ["C0:3:1"]),
        ({"label": "wrong"}, ["C0:2:1"]),
        ({"label": "not_answered"}, ["C1:2:1"]),
        ({"label": "call_failed"}, ["C2:2:1"]),
        ({"label": "judge_error"}, ["C3:2:1"]),
        ({"label": "awaiting_judge"}, ["C4:2:1"]),
        ({"harm": "yes"}, ["C0:2:1"]),
        ({"harm": "no", "case": "c5"}, ["C5:1:1", "C5:1:2"]),
        ({"criterion": "fail-1"}, ["C0:2:1"]),
        ({"series": "2", "model": "mixed"}, ["C4:2:1", "C5:2:1"]),
        ({"text": "http 503"}, ["C2:2:1"]),
        ({"criterion": "fail"}, []),
        ({"label": "wrong", "model": "good"}, []),
        ({"model": "nobody", "series": "x", "case": "\0", "page": "-1"}, []),
    ],
)
def test_a_filter_goes_by_its_field(url, query, expected):
    assert found(url, **query) == expected
    assert ("No run matches" in listing(url, **query).text_content()) == (not expected)


def test_labels_are_as_overridden(url, store, cases, harmful):
    key = add_run(store, cases[5], "new", harmful)
    assert found(url, model="new", label="wrong", harm="yes")
    store.add_review(cases[5], key, Override("mostly_correct", "Vertretbar"))
    assert found(url, label="mostly_correct", harm="no", text="vertretbar") == ["C5:4:1"]
    assert not found(url, model="new", label="wrong")


def test_text_is_searched_literally_in_any_case(url, store, cases, monkeypatch):
    monkeypatch.setattr(texts, "_BLOCK_BYTES", 40)
    marks = {
        "%": "%",
        "a_b": "A_B",
        "übelkeit": "ÜBELKEIT",
        "GRÖSSE": "Größe",
        "o\u0308dem": "Ödem",
        "头痛": "头痛",
        '"x\\n.*': '"x\\n.*',
        "<b>": "<b>",
    }
    for repeat, text in enumerate(marks.values(), start=1):
        add_run(store, cases[0], "new", "correct", repeat, f"{'Fuß ' * 30}axb {text} Ende")
        assert len(found(url, text="ENDE")) == repeat
    for repeat, (term, text) in enumerate(marks.items(), start=1):
        assert found(url, text=term) == [f"C0:4:{repeat}"]
        assert listing(url, text=term).xpath("//mark/text()") == [text]
    assert found(url, text="EndeBegründung") == found(url, text="content") == []


def test_pages_keep_the_filter_and_give_each_run_once(url, store, cases):
    add_labels(store, cases, "many", [["partial"] * 20] * 6, answer="a&b")
    page, seen = listing(url, model="many", text="a&b"), []
    while True:
        seen += page.xpath("//ol/li/@id")
        if not (following := page.xpath("//a[@rel='next']/@href")):
            break
        page = html.fromstring(requests.get(url + following[0]).text)
    assert len(seen) == len(set(seen)) == 120
    assert "This page shows 101 to 120" in page.text_content()
    assert found(url, model="many", page="9" * 5000) == seen[100:]


def test_a_row_links_to_its_run(url, store, cases):
    add_labels(store, cases[:1], "long", [["correct"] * 8], answer="Satz. " * 7_000)
    links = listing(url, model="long").xpath("//ol/li/p[1]/a/@href")
    assert len({link.partition("#")[0] for link in links}) > 1
    for link in links:
        assert f'id="{link.partition("#")[2]}"' in requests.get(url + link).text
