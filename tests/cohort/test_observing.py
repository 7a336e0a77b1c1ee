"""A model's code runs when a case is solved, and never when it is graded again."""

import json
import sqlite3
from contextlib import closing

import pytest

from clinsuite import RunRequest, Suite
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.writer import write_case
from clinsuite.kinds.cohort import steps
from support.cohort import GENERATOR, cohort_case
from support.model_server import completion, error

ASKS = """
import requests
for _ in range(2):
    body = {"model": "any", "messages": [{"role": "user", "content": "?"}]}
    requests.post("http://127.0.0.1:1213/v1/chat/completions", json=body)
"""


@pytest.fixture
def space(workspace, monkeypatch):
    observe, workspace.executions = steps.observe, []

    def counted(*arguments):
        workspace.executions.append(arguments)
        return observe(*arguments)

    monkeypatch.setattr(steps, "observe", counted)
    write_case(workspace.folder / "cases", cohort_case(series=1).model_dump(exclude_defaults=True))
    workspace.server.models |= {"m": GENERATOR, "small": "yes"}
    return workspace


def edit(space, old, new):
    path = space.cases / "COHORT_7.yaml"
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def run(space, **request):
    url = space.server.url
    suite = Suite(space.folder / "suite.toml", api_base=url, sandbox_model=f"{url}#small")
    return suite.run(request=RunRequest(["openai/m"], **request))


def scores(space):
    return [(run["status"], run["score"]) for run in space.suite().export()]


def test_new_gold_labels_grade_again_and_a_new_query_runs_again(space):
    space.run()
    edit(space, "patient: '3'", "patient: '4'")
    assert scores(space) == [("graded", 0.5)]
    space.run()
    assert len(space.executions) == 1

    edit(space, "return rows or None", "return None")
    assert scores(space) == [("awaiting_judge", None)] and len(space.executions) == 1
    space.run((), stored_only=True)
    assert scores(space) == [("graded", 0)]
    assert (len(space.executions), len(space.server.requests)) == (2, 1)


def test_an_imported_answer_is_run_once(space):
    (file := space.folder / "a.jsonl").write_text(
        json.dumps({"case": "COHORT_7", "answer": GENERATOR})
    )
    for _ in range(2):
        space.suite().import_answers(file, model="theirs")
    assert scores(space) == [("graded", 1)] and len(space.executions) == 1


def test_a_program_s_calls_are_retried_stored_and_replayed(space):
    space.server.models["m"] = ASKS + GENERATOR
    space.server.models["small"] = lambda request: "yes" if request.number else error(503)
    assert run(space).model_usage.calls == 3 and len(space.server.calls("small")) == 3
    edit(space, "timeout=5", "timeout=6")
    assert run(space).model_usage.calls == 0 and len(space.executions) == 2


def test_an_upgrade_does_not_repeat_the_calls_of_a_format_1_program(space):
    space.server.models["m"] = ASKS + GENERATOR
    run(space)
    with closing(sqlite3.connect(space.folder / "store.sqlite")) as database, database:
        database.execute("DELETE FROM calls WHERE scope IN (SELECT key FROM calls)")
        database.execute(
            "UPDATE runs SET environment = '', inputs = (SELECT rubric_hash FROM grades)"
        )
    assert run(space).scores[0].score == 1 and len(space.executions) == 1


def test_an_unreachable_model_leaves_the_program_without_a_score(space):
    space.server.models |= {"m": ASKS + GENERATOR, "small": error(503)}
    assert "the sandbox's model" in run(space).problems[0]
    assert scores(space) == [("check_failed", None)]
    space.server.models["small"] = "yes"
    assert run(space).scores[0].score == 1 and len(space.server.calls("m")) == 1


def test_max_cost_covers_a_program_s_calls(space):
    free = '[models."openai/m"]\ninput_price = 0\noutput_price = 0\n'
    space.configure(free)
    with pytest.raises(InputError, match="price of openai/small"):
        run(space, max_cost=1)
    space.configure(free + "[models.sandbox]\ninput_price = 0\noutput_price = 200")
    space.server.models |= {"m": ASKS + GENERATOR, "small": completion("yes", usage=(9, 4000))}
    result = run(space, max_cost=1)
    assert result.model_usage.cost == pytest.approx(0.8) and "--max-cost" in result.problems[0]
    assert result.scores[0].score is None
    assert run(space, max_cost=1).scores[0].score == 1 and len(space.server.calls("small")) == 2
