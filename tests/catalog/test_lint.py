import pytest

from clinsuite.authoring.checking import check_answer, lint_catalog
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from clinsuite.judges.core import Context, kind_of
from support.catalogs import SOUND, put, put_case


def test_series_2_proves_itself():
    found = lint_catalog(selection=Selection(series=[2]))
    assert [id[:12] for id in found] == [f"FHIR_HFIR_{number:02}" for number in range(1, 11)]
    assert not any(found.values())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("reference: Observation", "reference: Patient", "reference answer violates must-1"),
        ("reference: Observation", "", "no `reference` answer"),
        ("answer: Specimen", "answer: Observations", "no example violates must-1"),
        ("answer: Specimen", "answer: ''", "no example violates must-1"),
        ("answer: Specimen", "edits: [{old: Patient}]", "'Patient' is not in the answer"),
        ("ceiling: wrong", "ceiling: partial", "the ceiling is wrong, not partial"),
        ("ceiling: wrong", "ceiling: wrong, label: correct", "above the ceiling"),
        ("[must-1]", "[]", "`violates` does not list must-1"),
        ("[must-1]", "[must-1, must-2]", "must-2, which is no criterion"),
        ("contains", "contians", "must-1: unknown check `contians`"),
        ("{contains: Observation}", "{any: [{contains: Observation}, judge]}", "needs a case with"),
    ],
)
def test_lint_finds(tmp_path, old, new, message):
    put_case(tmp_path, SOUND.replace(old, new))
    put_case(tmp_path, id="B")
    found = lint_catalog(tmp_path)
    assert message in "\n".join(found["A"])
    assert found["B"] == []


def test_lint_reports_every_changed_prompt_and_taken_id(tmp_path):
    for id in "AB":
        put(put_case(tmp_path, id=id).with_suffix(".txt"), "Changed")
    put_case(tmp_path, id="B", series=2)
    found = lint_catalog(tmp_path)
    assert ["`suite lock`" in problem for problem in found["A"] + found["B"]] == [True, True, False]
    assert "is taken" in found["B"][1]


def test_the_judge_check_without_a_judge_stops_a_run_before_it_starts(tmp_path):
    put_case(tmp_path, "fail: [{text: a, unless: [{not: judge}]}]")
    case = load_catalog(tmp_path).case("A")
    with pytest.raises(InputError, match="A, fail-1: the check `judge` needs"):
        kind_of(case).prepare([case], Context())


@pytest.mark.parametrize(
    ("criteria", "label"),
    [
        ("must: [{text: a, checks: [{xml.root: Bundle}]}]", "wrong"),
        ("must: [{text: a, unless: [{xml.root: Patient}]}]", "wrong"),
        ("must: [{text: a, requires: [xml.only], unless: [{contains: z}]}]", "wrong"),
        ("fail: [{text: a, unless: [{xml.root: Bundle}]}]", "partial"),
    ],
)
def test_without_a_judge_an_undecided_criterion_is_no_pass(tmp_path, criteria, label):
    put_case(tmp_path, criteria)
    case = load_catalog(tmp_path).case("A")
    grade = check_answer(case, "no XML")
    assert (grade.status, grade.label) == ("graded", label)
    assert "without a judge" in next(iter(grade.criteria.values())).evidence[0].text("en")
    assert check_answer(case, "<Bundle/>").label == "correct"


@pytest.mark.parametrize(
    ("answer", "label"),
    [
        ("a b c d", "correct"),
        ("a b c", "mostly_correct"),
        ("a b", "partial"),
        ("a", "wrong"),
        ("a b c d x", "partial"),
        ("a b c d y", "wrong"),
        (" \n", "not_answered"),
        ("<think>a b c d", "not_answered"),
    ],
)
def test_the_ceiling(tmp_path, answer, label):
    must = ", ".join(f"{{text: t, checks: [{{contains: {letter}}}]}}" for letter in "abcd")
    fail = "{text: t, checks: [{contains: x}]}, {text: t, checks: [{contains: y}], fatal: true}"
    put_case(tmp_path, f"must: [{must}]\nfail: [{fail}]")
    assert check_answer(load_catalog(tmp_path).case("A"), answer).label == label
