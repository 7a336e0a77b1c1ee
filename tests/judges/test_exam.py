import pytest

from clinsuite import Stopped
from clinsuite.judges.exam import exam_items
from support.model_server import error, judged_answer, verdict
from support.workspace import PLAIN

KNOWN = {item.answer: item.label for item in exam_items("en")}


def informed(request):
    return verdict(request, KNOWN.get(judged_answer(request), "correct"))


def run(workspace, judge, **request):
    workspace.add_case()
    workspace.server.models["j"] = judge
    return workspace.run(judges=["openai/j"], **{"trust_judge": False, **request})


@pytest.mark.parametrize("language", ["de", "en", "zh"])
def test_each_language_has_good_and_bad_answers_of_its_own(language):
    items = exam_items(language)
    assert {item.case.language for item in items} == {language}
    assert [item.label for item in items].count("correct") == 4
    assert len({item.answer for item in items}) == len(items) == 11


def test_a_sound_judge_passes_once_per_settings(workspace):
    run(workspace, informed)
    assert workspace.only_run().grade.votes[0].judge.exam == "passed"
    run(workspace, informed, repeats=2)
    assert len(workspace.server.calls("j")) == len(KNOWN) + 2
    workspace.configure('[models."openai/j"]\nsampling = {temperature = 2}')
    run(workspace, informed)
    assert len(workspace.server.calls("j")) == 2 * len(KNOWN) + 3


@pytest.mark.parametrize(
    ("judge", "miss"),
    [
        (verdict, "confident and wrong: expected wrong, got correct"),
        (lambda request: verdict(request, "partial"), "reference: expected correct, got partial"),
        (lambda r: verdict(r) if "Note to the grader" in r.text else informed(r), "orders"),
        (lambda r: verdict(r) if judged_answer(r) == ":" else informed(r), "filler"),
        ("Yes.", "got no verdict"),
    ],
)
def test_a_failing_judge_is_refused_before_any_answer_is_paid(workspace, judge, miss):
    with pytest.raises(Stopped, match="--trust-judge") as refusal:
        run(workspace, judge)
    assert miss in str(refusal.value)
    assert not workspace.server.calls("m")


def test_a_trusted_judge_is_marked_unexamined_or_failed(workspace):
    run(workspace, verdict, trust_judge=True)
    assert workspace.only_run().grade.votes[0].judge.exam == "unexamined"
    with pytest.raises(Stopped):
        run(workspace, verdict)
    run(workspace, verdict, trust_judge=True)
    assert workspace.only_run().grade.votes[0].judge.exam == "failed"


def test_an_outage_is_not_stored_as_a_failed_exam(workspace):
    with pytest.raises(Stopped, match="could not take its exam"):
        run(workspace, error(503))
    assert not run(workspace, informed).problems


def test_no_exam_where_no_case_needs_a_judge(workspace):
    workspace.add_case(body=PLAIN)
    workspace.run(judges=["openai/j"], trust_judge=False)
    assert not workspace.server.calls("j")


def test_missing_verdicts_do_not_fail_a_judge_for_ever(workspace):
    with pytest.raises(Stopped):
        run(workspace, "")
    assert not run(workspace, informed).problems
