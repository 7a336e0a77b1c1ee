"""The checks `fhir.valid` and `fhir.path`. The validator loads when one is first used."""

from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator

from clinsuite.validators.answer import Answer
from clinsuite.validators.evidence import Finding, evidence, unclear, unreadable
from clinsuite.validators.fences import JSON, XML
from clinsuite.validators.registry import CONFLICT, check

if TYPE_CHECKING:
    from clinsuite.validators.fhir.validation import Document

MAX_EVIDENCE = 20
MAX_SHOWN_VALUES = 5


def _compiles(expression: str) -> str:
    from clinsuite.validators.fhir.fhirpath import compile_expression

    compile_expression(expression)
    return expression


@check("fhir.valid")
def fhir_valid(answer: Answer) -> Finding:
    """The answer holds a valid FHIR R4 resource, in XML or JSON."""
    return answer.derived(_validity)


@check("fhir.path")
def fhir_path(
    answer: Answer,
    expression: Annotated[str, AfterValidator(_compiles)],
    variables: dict[str, str | list[str]] | None = None,
) -> Finding:
    """The FHIRPath expression is true of the answer, in XML or JSON.

    Where it is not true and an element that it names is malformed, that is unclear. An expression
    that does not fit the document, such as two values where it needs one, is undecided. A search
    for a pattern is stopped after a second and `repeat()` after 100,000 values; the answer then
    gets no score.
    """
    from clinsuite.validators.fhir.fhirpath import EvaluationError, compile_expression, values

    document = answer.derived(_document)
    if document.root is None:
        return unreadable(*answer.derived(_validity).evidence)
    given = {name: [v] if isinstance(v, str) else v for name, v in (variables or {}).items()}
    shown = " ".join(expression.split())
    compiled = compile_expression(expression)
    try:
        result = compiled.evaluate(document.root, given)
    except EvaluationError as error:
        # Not False, which under `not` would pass.
        return Finding(None, (evidence("fhir.path-error", expression=shown, detail=error),))
    if len(result) == 1 and values.plain(result[0]) is True:
        return Finding(True, (evidence("fhir.path-true", expression=shown),))
    found = ", ".join(map(values.describe, result[:MAX_SHOWN_VALUES])) or "{}"
    fault = evidence("fhir.path-false", expression=shown, found=found)
    if any(path <= compiled.names for path in document.unread):
        return unclear(fault)
    return Finding(False, (fault,))


def _undefined_variable(expression: str, variables: dict[str, object] | None = None) -> str:
    from clinsuite.validators.fhir.fhirpath import compile_expression

    missing = compile_expression(expression).variables - set(variables or ())
    return f"%{min(missing)} is not defined. Add it to `variables`." if missing else ""


vars(fhir_path)[CONFLICT] = _undefined_variable


def _source(answer: Answer) -> tuple[str, int]:
    return answer.document(XML + JSON)


def _document(answer: Answer) -> "Document":
    from clinsuite.validators.fhir.validation import read_document

    return read_document(answer.derived(_source)[0])


def _validity(answer: Answer) -> Finding:
    from clinsuite.validators.fhir.validation import as_evidence, find_faults, locate

    document = answer.derived(_document)
    errors = [fault for fault in find_faults(document) if fault.severity == "error"][:MAX_EVIDENCE]
    if not errors:
        return Finding(True, (evidence("fhir.valid"),))
    locate(document, errors)
    found = (as_evidence(fault, answer.derived(_source)[1]) for fault in errors)
    return Finding(False, tuple(sorted(found, key=lambda item: item.line or 0)))
