"""Proves a rubric case on its own reference answer and examples."""

from collections.abc import Callable, Iterator

from clinsuite.judges.grades import LABELS, Grade
from clinsuite.kinds.rubric.case import Example, RubricCase
from clinsuite.kinds.rubric.ceiling import violations
from clinsuite.validators.registry import names_in


def problems_of(case: RubricCase, assess: Callable[[str], Grade]) -> list[str]:
    if lost := list(_losses(case, assess)):
        return lost
    problems: list[str] = []
    checked = [criterion.id for criterion in case.must + case.fail if criterion.has_checks]
    if case.whole_reference.strip():
        problems += _reference_problems(case, assess(case.whole_reference))
    elif checked or case.facts:
        problems.append("there is no `reference` answer that shows the checks can be met")
    violated: set[str] = set()
    names: set[str] = set()
    for example in case.examples:
        if example.name in names:
            problems.append(f"two examples are named {example.name!r}")
        names.add(example.name)
        try:
            answer = case.answer_of(example)
        except ValueError as error:
            problems.append(str(error))
            continue
        grade = assess(answer)
        violated.update(violations(case, grade.criteria))
        problems += (
            f"example {example.name!r}: {problem}"
            for problem in _example_problems(case, example, grade)
        )
    if untested := [id for id in checked if id not in violated]:
        problems.append(f"no example violates {', '.join(untested)}; add a counter-example")
    return problems


def _losses(case: RubricCase, assess: Callable[[str], Grade]) -> Iterator[str]:
    """Yield what an import lost. Until that is mended, no answer can prove the case."""
    for criterion in case.criteria:
        if "unconverted" in names_in([*criterion.checks, *criterion.unless]):
            yield _with_evidence(criterion.id, assess("?"))


def _reference_problems(case: RubricCase, grade: Grade) -> Iterator[str]:
    for id in violations(case, grade.criteria):
        yield f"the reference answer violates {_with_evidence(id, grade)}"
    for issue in grade.fhir_issues[:3]:
        yield f"the reference answer is not valid FHIR: {issue.text('en')}"


def _example_problems(case: RubricCase, example: Example, grade: Grade) -> Iterator[str]:
    found = violations(case, grade.criteria)
    of_facts = [must.id for must in case.musts[len(case.must) :]]
    listed = [id for own in example.violates for id in (of_facts if own == "facts" else [own])]
    for id in found:
        if id not in listed:
            yield f"`violates` does not list {_with_evidence(id, grade)}"
    for id in listed:
        if id not in grade.criteria:
            yield f"`violates` lists {id}, which is no criterion of the case"
        elif id not in found:
            yield f"does not violate {_with_evidence(id, grade)}"
    if grade.ceiling != example.ceiling:
        why = f" ({grade.fhir_issues[0].text('en')})" if grade.fhir_issues else ""
        yield f"the ceiling is {grade.ceiling}, not {example.ceiling}{why}"
    if example.label and LABELS.index(example.label) > LABELS.index(example.ceiling):
        yield f"the label {example.label} is above the ceiling {example.ceiling}"
    elif example.label and example.label != example.ceiling and case.judge is None:
        yield f"without a judge the label is the ceiling, never {example.label}"


def _with_evidence(id: str, grade: Grade) -> str:
    decision = grade.criteria[id]
    found = "; ".join(item.text("en") for item in decision.evidence[:2])
    return f"{id} [{found or 'undecided'}]" if found or decision.applies is None else id
