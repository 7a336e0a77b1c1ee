"""An answer must not quietly end what the case lists as going on."""

import pytest

from support.facts import amount as quantity
from support.facts import case_of, diagnosis, graded, order, outcome, step, text_of

DRUG = "drug: B01AF02; dose: 15 mg; times: 2"
TWICE = {"frequency": 2, "period": 1, "periodUnit": "d"}
OPEN = "?fact-1 ?misstated"


@pytest.mark.parametrize(
    ("listed", "repeat", "found"),
    [
        ("", {}, ""),
        ("", {"boundsPeriod": {"start": "2020-01-01"}}, ""),
        ("", {"boundsPeriod": {"end": "2020-01-01"}}, OPEN),
        ("", {"boundsDuration": quantity(3, "d")}, OPEN),
        ("", {"count": 1}, OPEN),
        ("", {"count": 1, "countMax": 4}, OPEN),
        ("; harmful: no", {"count": 1}, "?fact-1"),
        ("; optional", {"count": 1}, ""),
        ("; for: 7 d", {"count": 14}, ""),
        ("; for: 7 d", {"count": 7}, "fact-1"),
        ("; for: 7 d", {"count": 1, "boundsDuration": quantity(7, "d")}, "fact-1"),
        ("; until: 2020-01-07", {"count": 14, "boundsPeriod": {"start": "2020-01-01"}}, ""),
    ],
)
def test_a_regular_drug(listed, repeat, found):
    dosage = step(**TWICE, **repeat) | {"text": "With food"}
    assert outcome(DRUG + listed, order(dosage, drug="B01AF02")) == found


@pytest.mark.parametrize(
    ("listed", "stated", "found"),
    [
        ("", {"status": "active"}, ""),
        ("", {"status": "resolved"}, "?fact-1"),
        ("; harmful: yes", {"status": "inactive"}, "?fact-1 ?reversed"),
        ("; status: active", {"status": "active", "abatementDateTime": "2020"}, "?fact-1"),
        ("; status: active | resolved", {"status": "resolved"}, ""),
        ("; status: resolved", {"status": "resolved", "abatementDateTime": "2020"}, ""),
        ("; certainty: refuted", {"certainty": "refuted", "status": "inactive"}, ""),
    ],
)
def test_a_diagnosis(listed, stated, found):
    assert outcome(f"condition: I50.0{listed}", diagnosis("I50.0", **stated)) == found


def test_without_a_judge_it_costs_the_score_and_leaves_harm_unknown():
    answer = text_of(order(step(**TWICE, count=1), drug="B01AF02"))
    grade = graded(case_of(DRUG, judge=None), answer)
    assert grade.score < 1 and grade.harmful is None
    assert "0.5 d: the case lists no end" in grade.criteria["fact-1"].evidence[0].text("en")
