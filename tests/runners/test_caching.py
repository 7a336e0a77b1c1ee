"""Nothing is asked twice, and results of different settings are never mixed."""

import pytest

from clinsuite.catalog.errors import InputError
from support.model_server import ModelServer, error, verdict
from support.workspace import GOOD, JUDGED, PLAIN

JUDGE = ["openai/j"]


def stale_causes(workspace):
    with workspace.store() as store:
        return [(item.cause, item.runs) for item in store.stale(workspace.catalog())]


def test_repeats_are_separate_calls_and_a_rerun_makes_none(workspace):
    workspace.add_case()
    workspace.run(judges=JUDGE, repeats=3)
    assert [run.repeat for run in workspace.runs()] == [1, 2, 3]
    again = workspace.run(judges=JUDGE, repeats=3)
    assert (len(workspace.server.calls("m")), len(workspace.server.calls("j"))) == (3, 3)
    assert again.model_usage.calls == again.judge_usage.calls == 0


def test_another_temperature_or_endpoint_is_another_contestant(workspace):
    workspace.add_case(body=PLAIN)
    workspace.run()
    workspace.configure('[models."openai/m"]\nsampling = {temperature = 1.0}')
    workspace.run()
    assert [run.contestant.title for run in workspace.runs()] == [
        "openai/m",
        "openai/m (temperature=1)",
    ]
    with ModelServer(m="nothing") as other:
        workspace.run(settings={"api_base": other.url})
    assert [run.grade.label for run in workspace.runs()] == ["correct", "correct", "wrong"]
    assert len({run.contestant.title for run in workspace.runs()}) == 3


def test_a_mistyped_endpoint_leaves_no_trace_once_corrected(workspace):
    workspace.add_case(body=PLAIN)
    with ModelServer() as wrong:
        assert workspace.run(settings={"api_base": wrong.url}).refused
    workspace.run()
    assert workspace.only_run().contestant.title == "openai/m"


def test_cases_with_one_prompt_share_the_answer(workspace):
    workspace.add_case("A", PLAIN, "same")
    workspace.add_case("B", PLAIN.replace("contains: Aspirin", "contains: Heparin"), "same")
    workspace.run()
    assert [run.grade.label for run in workspace.runs()] == ["correct", "wrong"]
    assert len(workspace.server.requests) == 1


@pytest.mark.parametrize(
    "change", [{"prompt": "Another question"}, {"body": JUDGED + "system: Be brief.\n"}]
)
def test_a_changed_request_makes_old_results_stale(workspace, change):
    workspace.add_case()
    workspace.run(judges=JUDGE)
    workspace.add_case(**change)
    assert (workspace.runs(), stale_causes(workspace)) == ([], [("prompt_changed", 1)])
    workspace.run(judges=JUDGE)
    assert (len(workspace.runs()), len(workspace.server.calls("m"))) == (1, 2)


def test_a_changed_rubric_only_judges_again(workspace):
    workspace.add_case()
    workspace.run(judges=JUDGE)
    workspace.add_case(body=JUDGED.replace("Is short", "Is polite"))
    assert workspace.only_run().grade is None
    assert stale_causes(workspace) == [("rubric_changed", 1)]
    workspace.run(judges=JUDGE)
    assert (len(workspace.server.calls("m")), len(workspace.server.calls("j"))) == (1, 2)
    assert stale_causes(workspace) == []


def test_a_judge_can_come_later_and_a_run_without_one_keeps_its_grade(workspace):
    workspace.add_case()
    assert not workspace.run().problems
    waiting = workspace.only_run()
    assert (waiting.status, waiting.grade.score) == ("awaiting_judge", None)
    workspace.run((), JUDGE, stored_only=True)
    workspace.run()
    assert workspace.only_run().grade.label == "correct"
    assert len(workspace.server.requests) == 2


def test_returning_to_an_earlier_judge_costs_nothing(workspace):
    workspace.add_case()
    workspace.server.models["strict"] = lambda request: verdict(request, "partial")
    for judge, label in [("j", "correct"), ("strict", "partial"), ("j", "correct")]:
        workspace.run(judges=[f"openai/{judge}"])
        assert workspace.only_run().grade.label == label
    assert len(workspace.server.requests) == 3


def test_a_refused_judge_leaves_answers_waiting_not_wrong(workspace):
    workspace.add_case()
    workspace.server.models["j"] = error(401)
    assert workspace.run(judges=JUDGE).refused
    assert workspace.only_run().status == "awaiting_judge"


def test_imported_answers_are_graded_and_never_replaced(workspace):
    workspace.add_case(body=PLAIN)
    file = workspace.folder / "answers.csv"
    file.write_text(f"case,answer\nA,<think>x</think>{GOOD}")
    workspace.suite().import_answers(file, model="elsewhere")
    file.write_text("case,answer,repeat\nA,no,2\nA,no,1")
    with pytest.raises(InputError, match="already has another answer"):
        workspace.suite().import_answers(file, model="elsewhere")
    workspace.run((), stored_only=True)
    run = workspace.only_run()
    assert (run.attempt.answer, run.grade.label, run.attempt.usage.cost) == (GOOD, "correct", None)


def test_0_and_0_point_0_are_one_setting(workspace):
    workspace.add_case(body=PLAIN)
    for temperature in ("0", "0.0"):
        workspace.configure(f'[models."openai/m"]\nsampling = {{temperature = {temperature}}}')
        workspace.run()
    assert len(workspace.server.requests) == 1


def test_a_dead_judge_takes_away_no_earlier_grade(workspace):
    workspace.add_case()
    workspace.run(judges=JUDGE)
    workspace.server.models["dead"] = error(503)
    assert workspace.run(judges=["openai/dead"]).problems
    assert workspace.only_run().grade.label == "correct"


def test_one_judge_under_two_names_is_refused(workspace):
    workspace.add_case()
    with pytest.raises(InputError, match="one vote"):
        workspace.run(judges=["j", "openai/j"])
