"""Words criteria and the grounds of their decisions for a report."""

from collections.abc import Sequence

from clinsuite.judges.grades import Decision, Evidence
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.criterion import Criterion, FactCriterion
from clinsuite.reports.document import Authored, Inline, Mono, Strong
from clinsuite.reports.wording import Words

MAX_EVIDENCE = 20
"""The most evidence shown for each criterion, and for FHIR validity."""
MAX_UNFOLDED_FACTS = 10
"""A table of criteria shows this many single facts, and folds the others away."""


def is_single_fact(criterion: Criterion) -> bool:
    return isinstance(criterion, FactCriterion) and not criterion.fault


def text_of(case: RubricCase, criterion: Criterion, words: Words) -> str:
    """Return the criterion's text. One that facts bring is worded in the report's language."""
    if not isinstance(criterion, FactCriterion) or case.language == words.language:
        return criterion.text
    if criterion.fault:
        return Evidence(f"facts.criterion-{criterion.fault}").message(words.language)
    from clinsuite.validators.facts.wording import statement

    return statement(case.expected_facts[criterion.position], words.language)


def criterion_cell(case: RubricCase, criterion: Criterion, words: Words) -> Inline:
    mark = (" (", Strong(words("rubric.harmful")), ")") if criterion.harmful else ""
    return Mono(criterion.id), " ", Authored(text_of(case, criterion, words)), mark


def grounds_of(decision: Decision, words: Words) -> str:
    lines = worded(decision.evidence, words)
    if decision.by == "judge":
        lines.append(words("rubric.judge_reason", reason=decision.reason))
    return "\n".join(lines)


def worded(evidence: Sequence[Evidence], words: Words) -> list[str]:
    lines = [item.text(words.language) for item in evidence[:MAX_EVIDENCE]]
    if len(evidence) > MAX_EVIDENCE:
        lines.append(words("report.more", n=len(evidence) - MAX_EVIDENCE))
    return lines
