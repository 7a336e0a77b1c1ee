"""Bundled series stay available beside a catalogue of one's own."""

import pytest

from clinsuite import RunRequest, Selection, Suite
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from support.catalogs import invoke
from support.cli import json_lines
from support.workspace import PLAIN

KARDIOLOGIE = "FHIR_HFIR_02_Kardiologie"


@pytest.fixture
def space(workspace, monkeypatch):
    monkeypatch.chdir(workspace.folder)
    workspace.add_case(body=PLAIN)
    return workspace


def listed(*arguments):
    return [case["series"] for case in json_lines(invoke("list", "--json", *arguments))]


def test_a_bundled_series_or_case_is_there_when_it_is_named(space):
    assert listed() == [1]
    assert listed("--series", 2, "--series", 1) == [1] + [2] * 10
    assert listed("--case", KARDIOLOGIE.lower()) == [2]
    assert KARDIOLOGIE in invoke("show", KARDIOLOGIE).stdout
    assert "Cases checked: 10." in invoke("lint", "--series", 2).stdout
    with pytest.raises(InputError, match=r"Known: 1, 2, 3, 4, 5"):
        listed("--series", 9)


def test_include_adds_series_and_an_own_series_wins(space):
    space.configure("include = [1, 2]")
    assert listed() == [1] + [2] * 10
    with pytest.raises(InputError, match="your own series 1 hides"):
        listed("--case", "BAS_01_Official_Name_de")
    space.configure("include = [9]")
    with pytest.raises(InputError, match="names 9"):
        listed()


def test_one_report_shows_all_that_has_runs(space):
    suite, request = space.suite(), RunRequest(["openai/m"])
    suite.run(Selection([2]), request)
    assert [row.series for row in suite.run(request=request).scores] == [1]
    assert len(space.server.requests) == 11 == len(json_lines(invoke("export")))
    pages = {path.stem for path in (space.folder / "report/cases").iterdir()}
    assert len(pages) == 11 and {"A", KARDIOLOGIE} <= pages
    judged = Suite().run(request=RunRequest(stored_only=True))
    assert {row.series for row in judged.scores} == {1, 2}


def test_a_case_like_another_is_short_and_can_be_edited(space):
    invoke("new", "Haut", "--like", KARDIOLOGIE)
    path = space.folder / "cases/series-101/Haut.yaml"
    text = path.read_text("utf-8")
    assert len(text.splitlines()) < 35
    path.write_text(text.replace("kardiologische Bezug", "dermatologische Bezug"), "utf-8")
    invoke("new", "Auge", "--like", "Haut", "--series", 102)
    invoke("lint", "--series", 101, "--series", 102)
    copy, original = space.catalog().case("Auge"), load_catalog().case(KARDIOLOGIE)
    assert copy.must == original.must and "dermatologische" in copy.fail[-1].text
