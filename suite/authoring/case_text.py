"""Cases and the validators' findings as plain text and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from clinsuite.catalog.cases import Case
from clinsuite.kinds.rubric.case import RubricCase

if TYPE_CHECKING:
    from clinsuite.judges.grades import Evidence, Grade

_LISTED = ("id", "series", "language", "kind", "title", "categories", "prompt_sha256")
_LONG_TEXT = 2000


def case_summary(case: Case) -> dict[str, Any]:
    return {name: getattr(case, name) for name in _LISTED}


def list_lines(cases: Sequence[Case]) -> Iterator[str]:
    width = max(len(case.id) for case in cases)
    yield f"{'Case':{width}}  Series  Language  Title"
    for case in cases:
        title = " ".join(case.title.split())
        yield f"{case.id:{width}}  {case.series:<6}  {case.language:8}  {title}".rstrip()


def case_lines(case: Case) -> Iterator[str]:
    """What is sent comes in full. `--json` has the rest in full, too."""
    fields = case.model_dump(exclude={"prompt", "system", "turns", "attachments"})
    for name, value in fields.items():
        if name in {"must", "fail"} and value:
            yield f"\n{name}:"
            for criterion in value:
                by = "checks" if criterion["checks"] or criterion["unless"] else "judge"
                fatal = ", fatal" if criterion["fatal"] else ""
                yield f"  {criterion['id']} ({by}{fatal}): {criterion['text']}"
        elif name == "examples" and value:
            yield "\nexamples:"
            yield from (f"  {item['name']}: at best {item['ceiling']}" for item in value)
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


def grade_summary(case: Case, grade: "Grade") -> dict[str, Any]:
    summary = {
        "ceiling": grade.ceiling,
        "criteria": {
            id: {"applies": decision.applies, "evidence": _joined(decision.evidence)}
            for id, decision in grade.criteria.items()
        },
        "fhir_issues": [issue.text("en") for issue in grade.fhir_issues],
    }
    return summary if isinstance(case, RubricCase) else summary | {"score": grade.score}


def grade_lines(case: Case, grade: "Grade") -> Iterator[str]:
    if not isinstance(case, RubricCase):
        yield "awaits a judge" if grade.score is None else f"score {grade.score:.1%}"
        return
    yield f"at best {grade.ceiling}" if grade.label is None else grade.label
    for criteria, words in ((case.must, ("MISSED", "met")), (case.fail, ("clear", "APPLIES"))):
        for criterion in criteria:
            decision = grade.criteria[criterion.id]
            word = "open" if decision.applies is None else words[decision.applies]
            yield f"  {criterion.id:8} {word:8} {_joined(decision.evidence)}".rstrip()
    for issue in grade.fhir_issues:
        yield f"  not valid FHIR: {issue.text('en')}"


def _joined(evidence: Iterable["Evidence"]) -> str:
    return "; ".join(item.text("en") for item in evidence)
