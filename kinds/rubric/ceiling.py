"""Works out the best label that an answer's criteria allow."""

from collections.abc import Mapping

from clinsuite.judges.grades import SCORES, Counts, Decision, Evidence, Grade, Label
from clinsuite.kinds.rubric.case import RubricCase


def violations(case: RubricCase, decisions: Mapping[str, Decision]) -> list[str]:
    """Return the ids of the musts that are missed and of the failure criteria that apply."""
    missed = [must.id for must in case.musts if decisions[must.id].applies is False]
    return missed + [fail.id for fail in case.failures if decisions[fail.id].applies]


def harms(case: RubricCase, decisions: Mapping[str, Decision]) -> list[str]:
    """Return the ids of the harmful criteria that are violated."""
    marked = {criterion.id for criterion in case.criteria if criterion.harmful}
    return [id for id in violations(case, decisions) if id in marked] if marked else []


def ceiling(case: RubricCase, decisions: Mapping[str, Decision], valid: bool) -> Label:
    """Return the best label that the decisions allow. Undecided ones favour the answer."""
    missed = sum(decisions[must.id].applies is False for must in case.musts)
    failures = [fail for fail in case.failures if decisions[fail.id].applies]
    is_fatal = any(fail.fatal for fail in failures) or harms(case, decisions)
    if is_fatal or 2 * missed > len(case.musts):
        return "wrong"
    if failures or missed >= 2:
        return "partial"
    if missed or not valid:
        return "mostly_correct"
    return "correct"


def label_counts(label: Label | None) -> Counts:
    """Return the counts of one run. A judge error has no label, and counts as 0 %."""
    return {"runs": 1, "score": SCORES[label] if label else 0, "exact": float(label == "correct")}


def further_issues(case: RubricCase, grade: Grade) -> list[Evidence]:
    """Return why the answer is not valid FHIR, as far as no violated criterion says so already."""
    shown = [e for id in violations(case, grade.criteria) for e in grade.criteria[id].evidence]
    return [issue for issue in grade.fhir_issues if issue not in shown]
