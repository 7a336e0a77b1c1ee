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


def grade_lines(case: RubricCase, grade: Grade, lang: str) -> Iterator[str]:
    """Yield the label or its ceiling, and then what the validators found for each criterion."""
    from clinsuite.reports.wording import Words

    words, name = Words(lang), grade.label or grade.ceiling
    # In English, labels and groups keep the names that case files and JSON give them.
    label = str(name) if lang == "en" else words(f"labels.{name}")
    yield words("rubric.check_at_best", label=label) if grade.label is None else label
    if grade.harmful:
        yield f"  {words('harm.harmful')}"
    for criteria, keys in ((case.musts, ("missed", "met")), (case.failures, ("clear", "applies"))):
        for criterion in criteria:
            decision = grade.criteria[criterion.id]
            key = "open" if decision.applies is None else keys[decision.applies]
            found = "; ".join(item.text(lang) for item in decision.evidence)
            yield f"  {criterion.id:8} {words(f'rubric.check_{key}'):8} {found}".rstrip()
    for issue in further_issues(case, grade):
        yield "  " + words("rubric.check_not_valid", issue=issue.text(lang))
    for group, names in grade.not_checked.items():
        title = group.replace("_", " ") if lang == "en" else words(f"not_checked.{group}")
        yield "  " + words("rubric.check_not_checked", group=title, names=", ".join(names))
