"""Sorts an answer's faults into kinds that a reader without FHIR understands."""

from collections.abc import Iterator

from clinsuite.judges.grades import Decision, Evidence, Grade
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import violations
from clinsuite.kinds.rubric.criterion import Criterion, FactCriterion
from clinsuite.reports.faults import FAULT
from clinsuite.reports.tally import Mistake
from clinsuite.reports.wording import Words

CRITERION, FHIR_RULE = "criterion", "fhir"

# By the key of the evidence, or else by its file.
_SORTS = {
    "xml.malformed": "malformed",
    "xml.no_markup": "malformed",
    "fhir.xml-syntax": "malformed",
    "fhir.json-syntax": "malformed",
    "fhir.not-a-document": "malformed",
    "structure.not_json": "malformed",
    "facts.no-document": "malformed",
    "xml.prose": "prose",
    "fhir.path-false": "content",
    "fhir.path-error": "content",
    "text.wrong_option": "option",
    "xml": "invalid",
    "fhir": "invalid",
    "fhir_invariants": "invalid",
    "schema": "schema",
    "profile": "profile",
    "terminology": "code",
    "bundle": "content",
    "hfir": "content",
    "structure": "content",
    "text": "answer",
}
_PRESUMED = ("rubric.undecided", "rubric.unreadable")


def mistakes(case: RubricCase, grade: Grade) -> Iterator[tuple[Mistake, object]]:
    """Yield the violated criteria, the broken FHIR rules, and the sorts of fault."""
    violated = set(violations(case, grade.criteria))
    # Of equal mistakes the last is kept, and the first makes the better example.
    for issue in reversed(grade.fhir_issues):
        if rule := fhir_rule(issue):
            yield (FHIR_RULE, rule), issue
        yield (FAULT, f"rubric.fault_{_sort_of(issue) or 'invalid'}"), None
    for criterion in reversed([own for own in case.criteria if own.id in violated]):
        yield (CRITERION, criterion.id), None
        decision = grade.criteria[criterion.id]
        if not any(item.key in _PRESUMED for item in decision.evidence):
            yield (FAULT, f"rubric.fault_{_sort(criterion, decision)}"), criterion


def fhir_rule(issue: Evidence) -> str:
    """Return the name of the broken rule. A profile's rules have a table of their own."""
    if {"profile", "element"} <= issue.args.keys():
        return ""
    # Invariants may share a message, and then carry their own id.
    return f"{issue.key}:{issue.args.get('rule', '')}"


def is_malformed(found: Evidence) -> bool:
    return _sort_of(found) == "malformed"


def in_words(found: Evidence, words: Words) -> str:
    """Return the finding, with a sentence in place of any FHIRPath."""
    if "expression" not in found.args:
        return found.message(words.language)
    return words(
        "rubric.invariant_broken", rule=found.args.get("rule") or found.args.get("url", "")
    )


def _sort(criterion: Criterion, decision: Decision) -> str:
    if isinstance(criterion, FactCriterion):
        return f"fact_{criterion.fault}" if criterion.fault else "fact"
    sorts = map(_sort_of, decision.evidence if decision.by != "judge" else ())
    return next(filter(None, sorts), "failure" if decision.applies else "must")


def _sort_of(found: Evidence) -> str:
    return _SORTS.get(found.key) or _SORTS.get(found.key.partition(".")[0], "")
