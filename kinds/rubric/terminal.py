"""Words a rubric case for `suite show`, and its grade for `suite check`."""

from collections.abc import Iterator

from clinsuite.judges.grades import Grade
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import further_issues


def field_lines(case: RubricCase) -> dict[str, list[str]]:
    """Return the lines of the fields that have a layout of their own, by the field's name."""
    lines: dict[str, list[str]] = {"must": [], "fail": []}
    for side, criteria in (("must", case.musts), ("fail", case.failures)):
        for criterion in criteria:
            by = "checks" if criterion.has_checks else "judge"
            fatal = ", harmful" if criterion.harmful else ", fatal" if criterion.fatal else ""
            lines[side].append(f"  {criterion.id} ({by}{fatal}): {criterion.text}")
    lines["examples"] = [f"  {item.name}: at best {item.ceiling}" for item in case.examples]
    return lines


def grade_lines(case: RubricCase, grade: Grade) -> Iterator[str]:
    """Yield the label or its ceiling, and then what the validators found for each criterion."""
    yield f"at best {grade.ceiling}" if grade.label is None else grade.label
    if grade.harmful:
        yield "  harmful"
    for criteria, words in ((case.musts, ("MISSED", "met")), (case.failures, ("clear", "APPLIES"))):
        for criterion in criteria:
            decision = grade.criteria[criterion.id]
            word = "open" if decision.applies is None else words[decision.applies]
            found = "; ".join(item.text("en") for item in decision.evidence)
            yield f"  {criterion.id:8} {word:8} {found}".rstrip()
    for issue in further_issues(case, grade):
        yield f"  not valid FHIR: {issue.text('en')}"
    for group, names in grade.not_checked.items():
        yield f"  not checked, {group.replace('_', ' ')}: {', '.join(names)}"
