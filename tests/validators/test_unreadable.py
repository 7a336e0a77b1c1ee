import pytest

from clinsuite.authoring.checking import check_answer
from clinsuite.judges.core import Attempt, Context
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import violations
from clinsuite.kinds.rubric.kind import KIND
from clinsuite.validators.checks import general
from clinsuite.validators.fhir import rules
from clinsuite.validators.registry import NoResult

DECEASED = {"fhir.path": "Patient.deceased.exists()"}
XSD = '<schema xmlns="http://www.w3.org/2001/XMLSchema"><element name="a" type="date"/></schema>'
PROSE = "I cannot help."
UNREADABLE = [
    (DECEASED, PROSE),
    (DECEASED, '{"name": "A"}'),
    (DECEASED, '<Patient xmlns="http://hl7.org/fhir">'),
    ({"xpath": "//a"}, PROSE),
    ({"xml.root": "a"}, PROSE),
    ({"xml.schema": XSD}, PROSE),
    ({"xml.schema": XSD}, "<a>99999999999999999999-01-01</a>"),
    ({"json.path": "$.a"}, PROSE),
    ({"json.path": "$.a"}, '{"a": 1, "a": 2}'),
    ({"json.path": "$..a"}, "[" * 101 + "]" * 101),
    ({"json.schema": "{}"}, PROSE),
    ({"json.schema": "{}"}, "[" * 100_000),
    ({"json.schema": '{"multipleOf": 0.1}'}, "1e999"),
    ("observation.status", PROSE),
    ("observation.status", "I <b>cannot</b> help."),
    ("bundle.all_resolve", "<Error>no</Error>"),
    ("hfir.only_in_components", PROSE),
]
UNCLEAR = [
    ({"number": "500"}, "five hundred"),
    ({"number": "500"}, "250 or 500"),
    ({"number": {"value": "500", "unit": "mg"}}, "0.5 g"),
    ({"choice": {"correct": "A", "wrong": "B"}}, PROSE),
    ({"choice": {"correct": "A", "wrong": "B"}}, "B is wrong, so A."),
    ({"search_url": "Patient?name=a"}, "Try Patient?name=a or so"),
    (DECEASED, '{"resourceType": "Patient", "deceased": true}'),
]


def case_with(judge, **sides):
    sides = {side: [{"id": side, "text": "t", **fields}] for side, fields in sides.items()}
    brief = {} if judge else None
    return RubricCase(id="x", series=9, prompt="p", prompt_sha256="", judge=brief, **sides)


def graded(answer, judge, **sides):
    case = case_with(judge, **sides)
    grade = check_answer(case, answer)
    for decision in grade.criteria.values():
        assert all(item.text(lang) for item in decision.evidence for lang in ("de", "en", "zh"))
    return violations(case, grade.criteria), grade.status


@pytest.mark.parametrize("judge", [False, True])
@pytest.mark.parametrize(("check", "answer"), UNREADABLE, ids=lambda value: str(value)[:30])
def test_an_unreadable_answer_passes_no_criterion(check, answer, judge):
    for fields in (
        {"checks": [check]},
        {"unless": [check]},
        {"checks": [{"not": check}]},
        {"checks": [{"not": {"not": check}}]},
        {"checks": [{"not": [check, {"regex": "."}]}]},
        {"checks": [{"not": {"any": [check, {"contains": "§"}]}}]},
        {"requires": [{"not": check}], "checks": [{"regex": "."}]},
    ):
        assert graded(answer, judge, must=fields) == (["must"], "graded")
        assert graded(answer, judge, fail=fields)[0] == ["fail"]


@pytest.mark.parametrize("judge", [False, True])
def test_an_answer_that_is_wrong_anyway_is_neither_blamed_nor_cleared(judge):
    case = case_with(judge, must={"checks": [DECEASED]}, fail={"checks": [DECEASED]})
    grade = check_answer(case, PROSE)
    assert (grade.label, [item.applies for item in grade.criteria.values()]) == (
        "wrong",
        [False, None],
    )


@pytest.mark.parametrize(("check", "answer"), UNCLEAR)
def test_only_a_judge_can_clear_an_unclear_answer(check, answer):
    assert graded(answer, True, must={"checks": [check]}) == (["must"], "graded")
    absent = {"must": {"checks": [{"not": check}]}, "fail": {"checks": [check]}}
    assert graded(answer, False, **absent) == (["must", "fail"], "graded")
    assert graded(answer, True, **absent) == ([], "awaiting_judge")


@pytest.mark.parametrize(
    ("check", "answer"),
    [
        (DECEASED, '{"resourceType": "Patient", "gendr": "male"}'),
        ({"json.path": "$..a"}, "[" * 100 + "]" * 100),
        ({"json.schema": '{"items": {"$ref": "#"}, "minItems": 1}'}, "[" * 100 + "]" * 100),
        ({"xml.schema": XSD}, "<a>x</a>"),
        ({"number": "500"}, "250 or 125"),
        ({"choice": {"correct": "A", "wrong": "B"}}, "B"),
        ("json.well_formed", PROSE),
        ("fhir.valid", PROSE),
        ({"all": [DECEASED, {"contains": "§"}]}, PROSE),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_known_to_fail_passes_under_not(check, answer):
    assert graded(answer, False, must={"checks": [{"not": check}]}) == ([], "graded")


def test_a_judge_decides_on_an_unreadable_answer_only_as_an_alternative():
    either = {"checks": [{"any": [DECEASED, "judge"]}]}
    assert graded(PROSE, True, must=either) == ([], "awaiting_judge")
    assert graded(PROSE, True, must={"checks": [DECEASED, "judge"]}) == (["must"], "graded")


@pytest.mark.parametrize("error", [RecursionError, MemoryError, KeyError])
@pytest.mark.parametrize(
    ("module", "function", "check"),
    [(rules, "check", "fhir.valid"), (general, "plain", {"contains": "a"})],
)
def test_a_built_in_check_that_crashes_gives_no_score(monkeypatch, module, function, check, error):
    def crash(*arguments):
        raise error

    monkeypatch.setattr(module, function, crash)
    with pytest.raises(NoResult, match=f"x, must: the check .* gave no result: {error.__name__}"):
        KIND.assess(
            case_with(False, must={"checks": [check]}),
            Attempt('{"resourceType": "Patient"}'),
            Context(),
        )
