"""A tag asks afresh, and keeps its runs apart from all others."""

import pytest

from clinsuite import InputError, RunRequest
from support.cli import json_lines, suite
from support.model_server import completion, error
from support.report_pages import columns, notices, page, table_after
from support.workspace import GOOD, PLAIN


def titles(workspace):
    return [run.contestant.title for run in workspace.runs()]


def test_a_tag_asks_afresh_once_and_is_named_everywhere(workspace):
    def command(*arguments, **options):
        return suite(*arguments, cwd=workspace.folder, **options)

    workspace.add_case("A")
    workspace.add_case("B")
    judge = ("--judge", "openai/j", "--trust-judge")
    workspace.run(judges=["openai/j"])
    workspace.server.models["m"] = "Nothing"
    (row,) = json_lines(command(*workspace.arguments("--tag", "friday", "--json", *judge)))
    assert (row["model"], row["score"]) == ("openai/m#friday", 0.8)
    workspace.run(tag="friday")
    workspace.run(["openai/m#friday"])
    assert len(workspace.server.calls("m")) == 4
    for name, answer in (("openai/m", GOOD), ("openai/m#friday", "Nothing")):
        assert [r["answer"] for r in workspace.suite().export(models=name)] == [answer] * 2
    assert workspace.suite().compare("openai/m", "openai/m#friday")[0].difference == pytest.approx(
        0.2
    )
    for request in ({"models": "openai/m#friday"}, {"tag": "friday"}):
        result = workspace.suite().run(request=RunRequest(stored_only=True, **request))
        assert [row.contestant.title for row in result.scores] == ["openai/m#friday"]
    command("review", "export", "sheet.csv", "--model", "openai/m#friday")
    assert GOOD not in (workspace.folder / "sheet.csv").read_text("utf-8")
    workspace.suite().delete(models="openai/m")
    assert titles(workspace) == ["openai/m#friday"] * 2


@pytest.mark.parametrize("tag", ["", " ", "a b", "a#b", "../x", "-x", "x" * 65, "a\n"])
def test_an_illegal_tag_is_refused_before_any_call(workspace, tag):
    workspace.add_case(body=PLAIN)
    with pytest.raises(InputError, match="is not a tag"):
        workspace.run(tag=tag)
    assert not workspace.server.requests


def test_a_hash_sign_in_a_name_goes_to_the_server(workspace):
    workspace.add_case(body=PLAIN)
    workspace.server.models["m#v2"] = GOOD
    workspace.run(["openai/m#v2"])
    workspace.run(["openai/m#v2"], tag="周五")
    workspace.run(["openai/m#v2#周五"])
    assert titles(workspace) == ["openai/m#v2", "openai/m#v2#周五"]
    assert len(workspace.server.calls("m#v2")) == 2
    assert "write --tag new" in workspace.run(["openai/m#new"]).problems[0]


def test_an_alias_takes_its_tag_in_its_name(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure('[models.ward]\nmodel = "openai/m"')
    workspace.run(["ward#a", "ward#b"])
    assert titles(workspace) == ["ward#a", "ward#b"]
    with pytest.raises(InputError, match="has a tag already"):
        workspace.run(["ward#a"], tag="b")


def test_tags_stand_over_time_and_their_model_is_ranked_once(workspace):
    def serve(name, text):
        workspace.server.models["m"] = completion(text)
        workspace.server.models["m"].body["model"] = name

    for id in "AB":
        workspace.add_case(id, PLAIN)
    workspace.server.models["other"] = lambda request: GOOD if " A " in request.text else "No"
    serve("v1", GOOD)
    workspace.run(["openai/m", "openai/other"])
    serve("v2", "Nothing")
    result = workspace.suite().run(request=RunRequest("openai/m", tag="b"), fail_under=0)
    assert result.passed
    workspace.server.models["m"] = error(400)
    workspace.run(tag="a")
    overview = page(workspace.suite().report(lang="en"))
    assert columns(table_after(overview, "Ranking"), "Rank", "Model") == [
        *(("1", "openai/other"), ("2", "openai/m#b"), ("–", "openai/m"), ("–", "openai/m#a"))
    ]
    assert "ranked once" in notices(overview)
    rows = table_after(page(workspace.folder / "report/models/openai-m-1.md"), "Tags over time")
    assert [list(row.values())[1:3] for row in rows[:2]] == [
        ["openai/m", "100.0%"],
        ["openai/m#b", "0.0%"],
    ]
    assert "v2" in rows[1].values() and rows[2]["Date (UTC)"] == "–"


def test_fewer_repeats_say_which_runs_are_reported(workspace, caplog):
    workspace.add_case(body=PLAIN)
    workspace.run(repeats=2)
    assert not caplog.text
    workspace.run(repeats=1)
    assert "up to 2 for a case, though --repeats is 1" in caplog.text
