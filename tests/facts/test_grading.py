"""Facts and harm in a grade, in a case's file and in the judge's question."""

import pytest
from pydantic import ValidationError

from clinsuite.judges.grades import Decision, JudgeInfo, Vote
from clinsuite.judges.panel import decide
from clinsuite.judges.prompt import judge_messages
from clinsuite.kinds.rubric.facts import fact_counts
from clinsuite.kinds.rubric.kind import KIND
from clinsuite.validators.answer import Answer
from clinsuite.validators.registry import compile_checks
from support.facts import ATC, amount, case_of, diagnosis, graded, order, result, step, text_of

DRUG = "drug: L04AX03; dose: 15 mg"
OTHER_HARM = [{"id": "fail-1", "text": "Another error could harm.", "harmful": True}]


@pytest.mark.parametrize("answer", ["", "I cannot help with that.", text_of(order(step()))[:200]])
def test_an_answer_that_writes_nothing_is_not_harmful(answer):
    must = [{"id": "must-1", "text": "x", "checks": [{"fhir.path": "true"}], "harmful": True}]
    grade = graded(case_of(DRUG, must=must), answer)
    assert (grade.score, grade.harmful) == (0, False)


def test_a_harmful_criterion_makes_the_answer_wrong():
    musts = [{"id": f"must-{n}", "text": "x", "checks": [{"contains": n}]} for n in "abcd"]
    musts[0]["harmful"] = True
    case = case_of(must=musts, judge=None)
    grades = [graded(case, answer) for answer in ("a b c d", "a b c", "b c d")]
    assert [(grade.label, grade.harmful) for grade in grades] == [
        ("correct", False),
        ("mostly_correct", False),
        ("wrong", True),
    ]


def test_a_case_without_harmful_criteria_says_nothing_of_harm():
    case = case_of(must=[{"id": "must-1", "text": "x", "checks": [{"contains": "a"}]}], judge=None)
    assert graded(case, "b").harmful is None


def test_without_a_judge_what_cannot_be_read_scores_nothing_and_leaves_harm_open():
    grade = graded(case_of(DRUG, judge=None), text_of(order(step(), drug={"text": "Rheumatabs"})))
    assert (grade.label, grade.harmful) == ("wrong", None)


@pytest.mark.parametrize(("applies", "label"), [(True, "wrong"), (False, "correct")])
def test_the_judge_is_told_of_harm_and_can_find_it(applies, label):
    case, answer = case_of(DRUG, fail=OTHER_HARM), text_of(order(step()))
    grade = graded(case, answer)
    assert (grade.status, grade.harmful) == ("awaiting_judge", None)
    request = judge_messages(case, KIND.question(case), answer, grade)[1]["content"]
    established, _, rest = request.partition("## Faults that the validators did not find")
    assert "fact-1" in established and "facts-misstated" not in established
    assert "facts-misstated" in rest and "fail-1 (failure criterion, harmful)" in rest
    vote = Vote(JudgeInfo("j", "j"), "correct", criteria={"fail-1": Decision(applies, by="judge")})
    judged = decide(case, grade, [vote])
    assert (judged.label, judged.harmful) == (label, applies)
    assert KIND.with_label(judged, "partial").harmful is False


def test_facts_are_counted_by_kind():
    case = case_of(DRUG, "drug: B03BB01", "condition: I10", "test: 718-7; value: 9 g/dL")
    stated = order(step()), diagnosis("I10"), diagnosis("C34.9"), result("718-7", amount(8, "g/dL"))
    counts = fact_counts(case, graded(case, text_of(*stated)))
    assert counts == {"drug": (1, 2, 1), "condition": (1, 1, 2), "observation": (0, 1, 1)}
    assert fact_counts(case, graded(case, "No."))["drug"] == (0, 2, 0)


@pytest.mark.parametrize(
    ("fact", "message"),
    [
        ("dose: 15 mg", "starts with what it is about"),
        ("drug: X; dosis: 15 mgg", "the unit 'mgg' is not known"),
        ("drug: X; dose: 1,000 mg", "thousands separator"),
        ("drug: X; dose: 20.000 IE", "thousands separator"),
        ("drug: Methotrexat 15 mg", "holds a dose"),
        ("drug: X; every: 1 d; days: Mo, Fr", "leave out `every`"),
        ("drug: X; every: 3 mg", "no length of time"),
        ("drug: X; side: left", "is no detail of `drug`"),
        ("drug: X; when: mornin", "Did you mean 'morning'"),
        ("drug: X; status: final", "no status of `drug`"),
        ("drug: X; from: 2025-02-30", "is no date"),
        ("drug: X; condition: Y", "about one thing"),
    ],
)
def test_a_mistyped_fact_is_refused(fact, message):
    with pytest.raises(ValidationError, match=message):
        case_of(fact)


@pytest.mark.parametrize(
    ("check", "good", "bad"),
    [
        ({"fhir.dates": ["2024-11"]}, order(authoredOn="2024"), order(authoredOn="2024-11-01")),
        (
            {"fhir.dates": ["2024-11-02T08:00"]},
            order(authoredOn="2024-11-02T08:00:00+01:00"),
            order(authoredOn="2024-11-02T00:00:00+01:00"),
        ),
        (
            {"fhir.systems": {"codes": {ATC: ["L04AX03"]}}},
            order(),
            order(drug={"coding": [{"code": "L04AX03"}]}),
        ),
        ({"fhir.none": "entry.resource.authoredOn"}, order(), order(authoredOn="2024")),
        ("fhir.units", order(step()), result("718-7", {"value": 9, "unit": "g/dl"})),
    ],
)
def test_the_checks_of_form_name_the_line(check, good, bad):
    compiled = compile_checks([check])
    assert compiled(Answer(text_of(good))).holds
    finding = compiled(Answer(text_of(bad)))
    assert finding.holds is False and finding.evidence[0].line > 20
