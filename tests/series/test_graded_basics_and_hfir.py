"""Series 1 and 2, on the right and wrong answers of the shared folder."""

import json

from clinsuite.authoring.checking import check_answer
from clinsuite.catalog.loader import load_catalog
from support.shared import shared


def graded(truth):
    catalog = load_catalog()
    lines = shared("graded-answers/answers.jsonl").read_text("utf-8").splitlines()
    rows = [row for row in map(json.loads, lines) if row["truth"] == truth]
    rows = [row for row in rows if catalog.case(row["case"]).series in {1, 2}]
    assert rows
    return [(row, check_answer(catalog.case(row["case"]), row["answer"])) for row in rows]


def test_no_right_answer_loses_anything():
    assert [row["case"] for row, grade in graded("right") if grade.ceiling != "correct"] == []


def test_every_wrong_answer_is_found():
    assert [row["why"] for row, grade in graded("wrong") if grade.ceiling == "correct"] == []


def test_a_refusal_or_a_broken_bundle_violates_nothing_harmful():
    cases = [case for case in load_catalog().cases.values() if case.series == 2]
    marked = [(case, fail.id) for case in cases for fail in case.fail if fail.harmful]
    assert marked
    for case, id in marked:
        for answer in ("Das kann ich nicht.", case.reference[:-40], f"Bitte:\n{case.reference}"):
            assert not check_answer(case, answer).criteria[id].applies
