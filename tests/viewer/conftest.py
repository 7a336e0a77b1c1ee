import pytest

from clinsuite.judges.grades import Decision
from clinsuite.store.store import Store
from support.stored_runs import add_labels, add_run, graded, rubric_case
from support.viewing import serve

HARM = [{"id": "fail-1", "text": "Die Antwort erfindet etwas.", "harmful": True}]


@pytest.fixture
def cases():
    return [rubric_case(f"C{n}", series=1 + n // 4, fail=HARM, title=f"Fall {n}") for n in range(6)]


@pytest.fixture
def harmful():
    criteria = {"must-1": Decision(True, by="judge"), "fail-1": Decision(True, by="judge")}
    return graded("wrong", harmful=True, criteria=criteria)


@pytest.fixture
def store(tmp_path, cases, harmful):
    """Has refusals, failed calls, an open run and a partial one."""
    with Store.open(tmp_path / "results.sqlite") as store:
        add_labels(store, cases, "good", [[graded("correct", harmful=False)] * 2] * 6)
        mixed = [harmful, "not_answered", "call_failed", "judge_error", "open:correct", "partial"]
        add_labels(store, cases, "mixed", mixed)
        add_run(store, cases[0], "begun", "correct")
        store.add_plan(cases, store.contestant_id("key-begun"), 1)
        yield store


@pytest.fixture
def url(store, cases):
    with serve(store.path, cases) as view:
        yield view.url
