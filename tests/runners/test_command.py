"""`suite run` and `suite judge`, as typed."""

import pytest

from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from support.cli import json_lines, suite
from support.model_server import error, verdict
from support.workspace import GOOD, PLAIN

JUDGE = ("--judge", "openai/j", "--trust-judge")


def test_series_2_from_the_bundled_catalogue_to_the_report(workspace):
    (workspace.folder / "suite.toml").unlink()
    cases = load_catalog().select(Selection(series=[2]))
    references = {case.messages[-1]["content"]: case.reference for case in cases}
    workspace.server.models |= {
        "m": lambda request: references[request.body["messages"][-1]["content"]],
        "chatty": "Gern! Hier ist das Bundle.",
        "j": lambda request: verdict(
            request, "partial" if "Neurolog" in request.text else "correct"
        ),
    }
    run = workspace.arguments("--series", 2, "--model", "openai/chatty", *JUDGE)
    result = suite(*run, cwd=workspace.folder)
    assert "95.0%" in result.stdout and "results/report/README.md" in result.stdout
    assert [len(workspace.server.calls(name)) for name in ("m", "chatty", "j")] == [10, 10, 10]

    def pages():
        return {p: p.read_bytes() for p in (workspace.folder / "results/report").rglob("*.*")}

    written = pages()
    suite(*run, cwd=workspace.folder)
    suite("report", cwd=workspace.folder)
    assert pages() == written and len(workspace.server.requests) == 30


def test_without_a_judge_nothing_is_invented_and_suite_judge_asks_no_model(workspace):
    workspace.add_case()
    result = suite(*workspace.arguments("--json"), cwd=workspace.folder)
    (row,) = json_lines(result)
    assert (row["score"], row["open"], row["graded"]) == (None, 1, 0)
    assert "suite judge" in result.stderr
    judge = ["judge", *JUDGE, "--api-base", workspace.server.url, "--json"]
    assert json_lines(suite(*judge, "--dry-run", cwd=workspace.folder))[0]["calls"] == 1
    assert json_lines(suite(*judge, cwd=workspace.folder))[0]["score"] == 1
    assert len(workspace.server.requests) == 2


@pytest.mark.parametrize(("least", "code"), [("0.5", 0), ("50", 0), ("50,1%", 1), ("1", 1)])
def test_fail_under(workspace, least, code):
    workspace.add_case("A", PLAIN)
    workspace.add_case("B", PLAIN.replace("contains: Aspirin", "contains: Heparin"))
    result = suite(*workspace.arguments("--fail-under", least), cwd=workspace.folder, expect=code)
    assert ("is under the required" in result.stderr) == bool(code)


def test_an_answer_awaiting_its_judge_does_not_pass_the_gate(workspace):
    workspace.add_case()
    result = suite(*workspace.arguments("--fail-under", "1%"), cwd=workspace.folder, expect=1)
    assert "await a judge" in result.stderr


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (("--series", 9), "Unknown series '9'"),
        (("--case", "nope"), "Unknown case"),
        (("--fail-under", "high"), "--fail-under"),
        (("--lang", "fr"), "fr"),
        (("--format", "pdf"), "pdf"),
        (("--repeats", 0), "repeats"),
        (("--model", "local/missing.gguf"), "there is no file"),
    ],
)
def test_wrong_use_is_one_message_before_any_call(workspace, wrong, message):
    workspace.add_case()
    result = suite(*workspace.arguments(*wrong), cwd=workspace.folder, expect=2)
    assert message in result.stderr and len(result.stderr.splitlines()) == 1
    assert not workspace.server.requests


def test_a_failed_call_is_exit_1_and_its_text_stays_text_in_any_terminal(workspace):
    workspace.add_case("A", PLAIN)
    workspace.add_case("B", PLAIN)
    hostile = "\x1b[2J[bold]主诉"
    workspace.server.models["m"] = lambda r: error(400, hostile) if " B " in r.text else GOOD
    env = {"PYTHONIOENCODING": "cp1252", "LC_ALL": "C"}
    result = suite(*workspace.arguments(), cwd=workspace.folder, env=env, expect=1)
    assert "[bold]" in result.stderr and "\x1b" not in result.stdout + result.stderr
