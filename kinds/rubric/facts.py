"""Turns a case's facts into criteria, and decides those."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from clinsuite.judges.grades import Grade
from clinsuite.kinds.rubric.criterion import Criterion, FactCriterion
from clinsuite.validators.answer import Answer
from clinsuite.validators.evidence import Finding, evidence, unreadable
from clinsuite.validators.facts.comparison import Comparer
from clinsuite.validators.facts.details import HARMS, Fault
from clinsuite.validators.facts.deviations import fault_of_missing
from clinsuite.validators.facts.expected import Expected, parse_fact
from clinsuite.validators.facts.findings import FactFindings, fact_findings
from clinsuite.validators.facts.model import FactKind
from clinsuite.validators.facts.wording import statement

if TYPE_CHECKING:
    from clinsuite.kinds.rubric.case import RubricCase

FAULTS: tuple[Fault, ...] = (*HARMS, "invented", "contradiction")


class FactCounts(NamedTuple):
    right: int
    expected: int
    """Recall is `right / expected`."""
    stated: int
    """Precision is `right / stated`."""


def fact_criteria(case: "RubricCase") -> tuple[list[Criterion], list[Criterion]]:
    """Return a must-criterion for each required fact, and the failure criteria that facts have."""
    facts = case.expected_facts
    musts: list[Criterion] = [
        FactCriterion(id=f"fact-{at + 1}", text=statement(fact, case.language), position=at)
        for at, fact in enumerate(facts)
        if not (fact.optional or fact.absent)
    ]
    can_miss = any(fault_of_missing(fact) == "missed" for fact in facts)
    failures: list[Criterion] = [
        FactCriterion(
            id=f"facts-{fault}",
            text=evidence(f"facts.criterion-{fault}").message(case.language),
            harmful=fault in HARMS,
            fault=fault,
        )
        for fault in FAULTS
        if can_miss or fault != "missed"
    ]
    return musts, failures


class FactChecks:
    """Compares an answer with a case's facts, once for all their criteria."""

    def __init__(self, facts: Sequence[Expected], source: str) -> None:
        self._comparer = Comparer(facts, source)

    def __call__(self, answer: Answer) -> FactFindings | None:
        return fact_findings(self._comparer, answer, FAULTS)

    def finding(self, criterion: FactCriterion, answer: Answer) -> Finding:
        if (found := answer.derived(self)) is None:
            return Finding(None) if criterion.fault else unreadable(evidence("facts.no-document"))
        return (
            found.of_faults[criterion.fault]
            if criterion.fault
            else found.of_facts[criterion.position]
        )

    def details(self, answer: Answer) -> dict[str, Any]:
        """Return what a grade keeps, so that precision can be counted after a judge has spoken."""
        found = answer.derived(self)
        return {"stated_facts": dict(+found.comparison.stated) if found else {}}


def fact_checks(case: "RubricCase") -> FactChecks:
    source = "\n".join(str(message["content"]) for message in case.messages)
    return _fact_checks(tuple(tuple(fields.items()) for fields in case.facts), source)


@lru_cache(maxsize=256)
def _fact_checks(facts: tuple[tuple[tuple[str, str], ...], ...], source: str) -> FactChecks:
    return FactChecks([parse_fact(dict(fields)) for fields in facts], source)


def fact_counts(case: "RubricCase", grade: Grade) -> dict[FactKind, FactCounts]:
    """Count the answer's facts by kind. One that nobody has decided counts on neither side."""
    facts = case.expected_facts
    stated: Mapping[str, int] = grade.details.get("stated_facts", {})
    is_open = grade.status != "graded" or bool(stated)
    decided: dict[FactKind, list[bool | None]] = {kind: [] for kind in stated}  # type: ignore[misc]
    for criterion in case.musts:
        if isinstance(criterion, FactCriterion):
            applies = grade.criteria[criterion.id].applies
            # An answer without a document has none of the facts.
            outcome = applies if is_open else bool(applies)
            decided.setdefault(facts[criterion.position].kind, []).append(outcome)
    return {
        kind: FactCounts(
            right := outcomes.count(True),
            len(outcomes) - outcomes.count(None),
            max(right, stated.get(kind, 0) - outcomes.count(None)),
        )
        for kind, outcomes in decided.items()
    }
