"""Words cases and the validators' findings as plain text and as JSON."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from clinsuite.catalog.cases import Case
from clinsuite.catalog.kind_registry import part_of

if TYPE_CHECKING:
    from clinsuite.judges.grades import Grade

_LONG_TEXT = 2000


def case_lines(case: Case) -> Iterator[str]:
    """Yield the case's fields, of which long ones are only counted, and in full what is sent."""
    own_layout = part_of(case.kind, "terminal", "field_lines")
    laid_out = own_layout(case) if own_layout else {}
    fields = case.model_dump(exclude={"prompt", "system", "turns", "attachments"})
    laid_out["facts"] = [
        "  " + "; ".join(f"{name}: {value}" for name, value in fact.items())
        for fact in fields.get("facts", ())
    ]
    if case.row:
        fields |= {"template": case.row.template, "row": case.row.place}
    fields["not locked"] = case.lock_fault
    for name, value in fields.items():
        if laid_out.get(name):
            yield from (f"\n{name}:", *laid_out[name])
        elif value or name == "series":
            yield from _field_lines(name, value)
    for message in case.messages:
        yield f"\n{message['role']} message:\n{message['content']}"


def _field_lines(name: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _field_lines(f"{name} {key}", item) if item else ()
    elif isinstance(value, tuple) and isinstance(value[0], dict):
        for number, item in enumerate(value, start=1):
            yield from _field_lines(f"{name} {number}", item)
    elif len(text := ", ".join(value) if isinstance(value, tuple) else str(value)) > _LONG_TEXT:
        yield f"{name}: {len(text):,} characters, shown by --json"
    else:
        yield f"\n{name}:\n{text}" if "\n" in text else f"{name}: {text}"


def grade_summary(grade: "Grade") -> dict[str, Any]:
    """Return the keys of `suite check --json`. A grade without a ceiling gives its score."""
    summary = {
        "ceiling": grade.ceiling,
        "criteria": {
            id: {
                "applies": decision.applies,
                "evidence": "; ".join(item.text("en") for item in decision.evidence),
            }
            for id, decision in grade.criteria.items()
        },
        "fhir_issues": [issue.text("en") for issue in grade.fhir_issues],
        "not_checked": {group: list(names) for group, names in grade.not_checked.items()},
    }
    return summary if grade.ceiling else summary | {"score": grade.score}


def grade_lines(case: Case, grade: "Grade", lang: str) -> Iterator[str]:
    """Yield the grade in the words of the case's kind, or else its score."""
    if own_words := part_of(case.kind, "terminal", "grade_lines"):
        yield from own_words(case, grade, lang)
        return
    from clinsuite.reports.wording import Words

    words, key = Words(lang), "awaits" if grade.score is None else "score"
    yield words(f"gates.check_{key}", score=words.percent(grade.score))
