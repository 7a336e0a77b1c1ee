"""The lock notices every change to what is sent, and stops only the runs that select it."""

import pytest

from clinsuite import InputError, RunRequest, Selection
from support.catalogs import invoke, put
from support.cli import json_lines
from support.workspace import PLAIN

CONTEXT = "system: Careful\nturns: [{role: user, content: Hello}]\nattachments: [note.md]\n"
REQUEST = RunRequest(["openai/m"])


@pytest.fixture
def space(workspace, monkeypatch):
    monkeypatch.chdir(workspace.folder)
    put(workspace.cases / "note.md", "Hives")
    workspace.add_case("A", CONTEXT + PLAIN)
    workspace.add_case("B", PLAIN)
    return workspace


def edit(path, old, new):
    put(path, path.read_text("utf-8").replace(old, new))


def test_a_case_without_the_hash_of_its_context_runs_and_gains_it(space):
    before = space.catalog().case("A").prompt_sha256
    space.suite().run(request=REQUEST)
    assert space.suite().lock() == ["A"] and space.suite().lock() == []
    space.suite().run(request=REQUEST)
    assert len(space.server.requests) == 2
    assert f"prompt_sha256: {before}\ncontext_sha256: " in (space.cases / "A.yaml").read_text()


@pytest.mark.parametrize(
    ("file", "old"),
    [("A.txt", "drug"), ("A.yaml", "Careful"), ("A.yaml", "Hello"), ("note.md", "Hives")],
)
def test_a_change_stops_only_the_runs_of_its_case(space, file, old, caplog):
    space.suite().lock()
    space.suite().run(request=REQUEST)
    edit(space.cases / file, old, "Other")
    with pytest.raises(InputError, match=r"not match the \w+_sha256 in A\.yaml"):
        space.suite().run(request=REQUEST)
    space.suite().run(Selection(cases="B"), REQUEST)
    assert "A.yaml" in caplog.text and len(space.server.requests) == 2
    assert [run["case"] for run in space.suite().export()] == ["B"]
    overview = space.suite().report(lang="en").read_text("utf-8")
    assert "The case A has changes" in overview and "Prompt changed" in overview
    assert "Aspirin 100 mg" not in (space.folder / "report/cases/A.md").read_text("utf-8")
    assert [case["locked"] for case in json_lines(invoke("list", "--json"))] == [False, True]
    assert invoke("list").stdout.count("[not locked]") == 1
    assert "not match" in invoke("lint", expect=1).stdout


def test_a_system_prompt_that_is_added_is_noticed(space):
    path = space.suite().new("N")
    put(path, path.read_text("utf-8") + "system: Added\n")
    assert "context_sha256" in space.catalog().case("N").lock_fault


def test_the_hash_of_the_context_is_not_inherited(space):
    space.suite().lock()
    space.add_case("C", "extends: A.yaml\nsystem: Another\n")
    assert not space.catalog().case("C").lock_fault
