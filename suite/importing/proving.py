"""Proves an imported case on its right answer, and finds the examples that `suite lint` needs."""

import re
from collections.abc import Iterator
from typing import Any

from clinsuite.catalog.writer import checked_case
from clinsuite.importing.drafts import Draft, Imported, Unconvertible
from clinsuite.importing.wording import sentence
from clinsuite.judges.grades import Grade
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import violations
from clinsuite.runners.given_answers import GivenAnswers
from clinsuite.validators.registry import NoResult

MAX_TRIED_ANSWERS = 50

# A check on a document is violated only by an answer that is such a document.
_DOCUMENTS = (
    '{"resourceType": "Basic", "code": {"text": "-"}}',
    '<Basic xmlns="http://hl7.org/fhir"><code><text value="-"/></code></Basic>',
    '<Bundle xmlns="http://hl7.org/fhir"><type value="collection"/></Bundle>',
)


def proved(
    fields: dict[str, Any], draft: Draft, given: GivenAnswers, result: Imported
) -> dict[str, Any]:
    """Return the fields with a reference and counter-examples, as far as the file gives them."""
    if not fields["prompt"].strip():
        raise Unconvertible("the prompt is empty")
    case = checked_case(fields)
    assert isinstance(case, RubricCase)

    def grade(answer: str) -> Grade:
        try:
            return given.grade(case, answer)
        except NoResult as error:
            raise Unconvertible(str(error)) from None

    def fault(answer: str) -> str:
        graded = grade(answer)
        for id in violations(case, graded.criteria):
            text = next(criterion.text for criterion in case.criteria if criterion.id == id)
            found = "; ".join(item.text("en") for item in graded.criteria[id].evidence[:1])
            return f"violates the case's own criterion {text[:200]!r} ({found})"
        return "".join(f"is not valid FHIR: {i.text('en')}" for i in graded.fhir_issues[:1])

    if case.reference and (problem := fault(case.reference)):
        raise Unconvertible(f"the expected answer {problem}")
    candidates = [*draft.answers, " ".join(draft.answers)] if draft.answers else []
    reference = case.reference or next((text for text in candidates if not fault(text)), "")
    examples = list(fields.get("examples") or ())
    lacking = {criterion.id for criterion in case.must + case.fail if criterion.has_checks}
    is_checked = bool(lacking or case.facts)
    lacking -= {id for example in case.examples for id in example.violates}
    tried = list(dict.fromkeys([*draft.wrong_answers, *_wrong_answers(case)]))
    for answer in tried[: len(draft.wrong_answers) + MAX_TRIED_ANSWERS]:
        is_given = answer in draft.wrong_answers
        if not (lacking or is_given):
            break
        graded = grade(answer)
        violated = violations(case, graded.criteria)
        if is_given and graded.label == "correct":
            raise Unconvertible("the counter-example meets all of the case's criteria")
        if is_given or lacking.intersection(violated):
            name = sentence("counter_example", case.language, len(examples) + 1)
            example = {"name": name, "answer": answer, "ceiling": graded.ceiling}
            examples.append(example | {"violates": violated})
            lacking.difference_update(violated)
    if lacking or (is_checked and not reference):
        result.remark("`suite lint` will ask for a reference or a counter-example in some cases.")
    return fields | {"reference": reference, "examples": examples}


def _wrong_answers(case: RubricCase) -> Iterator[str]:
    """Yield a refusal, documents that say nothing, and the texts that the checks look for."""
    yield sentence("no_answer", case.language)
    yield from _DOCUMENTS
    for criterion in case.criteria:
        for text in _texts([*criterion.checks, *criterion.unless]):
            yield text
            yield re.sub(r"\\[bB]|\(\?\w*:?|[\\^$()?*+]", "", text).partition("|")[0]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for entry in value.values() if isinstance(value, dict) else value:
            yield from _texts(entry)
