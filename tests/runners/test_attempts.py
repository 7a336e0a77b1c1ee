"""A run keeps its whole attempt, and each message once."""

import sqlite3
from contextlib import closing

import pytest

from support.model_server import completion, verdict
from support.workspace import GOOD, JUDGED, PLAIN

CALL = {"id": "c1", "type": "function", "function": {"name": "look_up", "arguments": '{"x": 1}'}}


def query(workspace, statement):
    with closing(sqlite3.connect(workspace.folder / "store.sqlite")) as database:
        return database.execute(statement).fetchall()


@pytest.mark.parametrize("litellm", ["false", "true"])
@pytest.mark.parametrize(
    ("content", "fields", "answer"),
    [
        (None, {"tool_calls": [CALL], "extra_content": {"signature": "opaque"}}, ""),
        ([{"type": "text", "text": GOOD}], {"reasoning_details": [{"data": "opaque"}]}, GOOD),
        (f"<think>opaque</think>{GOOD}", {}, GOOD),
    ],
)
def test_messages_are_kept_as_sent_and_received(workspace, litellm, content, fields, answer):
    workspace.configure(f'[models."openai/m"]\nlitellm = {litellm}')
    workspace.add_case(body=PLAIN + "system: Be brief.\n")
    workspace.server.models["m"] = completion(content, **fields)
    workspace.run()
    (run,) = workspace.suite().export()
    (request,) = workspace.server.requests
    received = {"role": "assistant", "content": content, **fields}
    assert run["messages"] == [*request.body["messages"], received]
    assert (run["answer"], run["stop"]) == (answer, "finished")
    workspace.suite().report(lang="en")
    page = (workspace.folder / "report/cases/A.md").read_text("utf-8").partition("Messages, as")[2]
    assert "opaque" in page and ("look_up" in page) == ("tool_calls" in fields)


def test_a_repeated_message_is_stored_once(workspace):
    workspace.add_case(body=PLAIN, prompt="A long letter. " * 50)
    workspace.run(repeats=5)
    assert query(workspace, "SELECT count(*) FROM calls") == [(5,)]
    assert query(workspace, "SELECT count(*) FROM messages") == [(2,)]


def test_labels_and_violated_criteria_can_be_looked_up(workspace):
    workspace.add_case(body=JUDGED)
    workspace.server.models["j"] = lambda request: verdict(request, flipped=["fail-1"])
    workspace.run(judges=["openai/j"])
    found = "SELECT state, label, criterion FROM violations JOIN grades USING (run)"
    assert query(workspace, found) == [("graded", "partial", "fail-1")]
    for condition in ("label = 'wrong'", "harmful = 1", "criterion = 'fail-1'"):
        plan = str(query(workspace, f"EXPLAIN QUERY PLAN {found} WHERE {condition}"))
        assert "SCAN" not in plan


def test_one_run_is_read_without_the_others(workspace):
    workspace.add_case(body=PLAIN)
    workspace.server.models["m"] = lambda request: f"{GOOD} {request.number}"
    workspace.run(repeats=3, settings={"concurrency": 1})
    case, second = workspace.catalog().case("A"), workspace.runs()[1]
    with closing(sqlite3.connect(workspace.folder / "store.sqlite")) as database, database:
        others = "run IN (SELECT id FROM runs WHERE repeat != 2)"
        database.execute(f"UPDATE grades SET grade = 'unreadable' WHERE {others}")
    with workspace.store() as store:
        run = store.run(case, second.contestant.id, 2)
        assert (run.attempt, run.grade) == (second.attempt, second.grade)
        assert store.run(case, second.contestant.id, 4) is None
