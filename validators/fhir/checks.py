"""The checks `fhir.valid` and `fhir.path`. The validator loads when one is first used."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator

from clinsuite.validators.answer import Answer
from clinsuite.validators.evidence import Finding, evidence, unclear, unreadable
from clinsuite.validators.fences import JSON, XML
from clinsuite.validators.fhir.definitions import base_r4
from clinsuite.validators.fhir.result import ValidationResult
from clinsuite.validators.registry import CONFLICT, NoResult, check

if TYPE_CHECKING:
    from clinsuite.validators.fhir.node import Node
    from clinsuite.validators.fhir.report import Fault
    from clinsuite.validators.fhir.validation import Document

MAX_EVIDENCE = 20
MAX_SHOWN_VALUES = 5


def compiles(expression: str) -> str:
    from clinsuite.validators.fhir.fhirpath import compile_expression

    if compile_expression(expression, base_r4()).reads_clock:
        raise ValueError("a score must not depend on the day, so write a date in place of now()")
    return expression


@check("fhir.valid")
def fhir_valid(answer: Answer, complete: bool = False) -> Finding:
    """The answer holds a valid FHIR R4 resource, in XML or JSON.

    It must also meet the case's `profile`, and each profile that it claims and the case's `guides`
    hold. With `complete`, an answer without errors is undecided if something in it was not
    checked, such as a profile or a SNOMED CT code. The evidence says what.
    """
    finding = answer.derived(_validity)
    if finding.holds and answer.profiles:
        answer.derived(_require_decided_profiles)
    if complete and finding.holds and (left := answer.derived(validation).not_checked):
        return Finding(None, tuple(issue.evidence for issue in left[:MAX_EVIDENCE]))
    return finding


@check("fhir.path")
def fhir_path(
    answer: Answer,
    expression: Annotated[str, AfterValidator(compiles)],
    variables: dict[str, str | list[str]] | None = None,
) -> Finding:
    """The FHIRPath expression is true of the answer, in XML or JSON.

    Where it is not true and an element that it names is malformed, that is unclear. An expression
    that does not fit the document, such as two values where it needs one, is undecided. A search
    for a pattern that needs backtracking is stopped after a second, and an expression when it
    builds more than [the limits](fhir.md#limits) allow. The answer then gets no score.
    """
    from clinsuite.validators.fhir.fhirpath import (
        EvaluationError,
        LimitError,
        compile_expression,
        values,
    )

    document = answer.derived(read_answer)
    if document.root is None:
        return unreadable(*answer.derived(_validity).evidence)
    given = {name: [v] if isinstance(v, str) else v for name, v in (variables or {}).items()}
    shown = " ".join(expression.split())
    compiled = compile_expression(expression, document.root.definitions)
    try:
        result = compiled.evaluate(document.root, given)
    except LimitError as error:
        raise NoResult(str(error)) from None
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

    missing = compile_expression(expression, base_r4()).variables - set(variables or ())
    return f"%{min(missing)} is not defined. Add it to `variables`." if missing else ""


vars(fhir_path)[CONFLICT] = _undefined_variable


def source(answer: Answer) -> tuple[str, int]:
    """Return the text that is validated, and the number of lines above it."""
    return answer.document(XML + JSON)


def read_answer(answer: Answer) -> "Document":
    """Return the answer's document. Through `Answer.derived`, all checks share its tree."""
    from clinsuite.validators.fhir.validation import read_document

    return read_document(answer.derived(source)[0], answer.definitions)


def lines_of(answer: Answer, nodes: Sequence["Node"]) -> list[int | None]:
    """Return the line of the answer on which each node of its document stands."""
    from clinsuite.validators.fhir.report import Fault
    from clinsuite.validators.fhir.validation import locate

    places = [Fault("information", "", {}, node, "", node.line) for node in nodes]
    locate(answer.derived(read_answer), places)
    return [place.line and place.line + answer.derived(source)[1] for place in places]


def validation(answer: Answer) -> ValidationResult:
    """Return all the answer's issues, what was not checked included. It is for `Answer.derived`."""
    from clinsuite.validators.fhir.validation import as_result, locate

    locate(answer.derived(read_answer), faults := answer.derived(all_faults))
    return as_result(faults, answer.derived(source)[1])


def all_faults(answer: Answer) -> list["Fault"]:
    """Return all that validation finds, without lines. It is for `Answer.derived`."""
    from clinsuite.validators.fhir.validation import find_faults

    if not answer.profiles:
        return find_faults(answer.derived(read_answer))
    from clinsuite.validators.fhir.required_profiles import faults_against

    return faults_against(answer.derived(read_answer), answer.profiles)


def _require_decided_profiles(answer: Answer) -> None:
    """Raise NoResult if the guides lack something that a profile of the case needs."""
    from clinsuite.validators.fhir.required_profiles import undecided

    root = answer.derived(read_answer).root
    assert root
    for url in answer.profiles:
        for issue in undecided(root, url):
            cause = issue.message()
            if issue.rule == "profile-not-checked":
                cause = f"Add to `guides` what defines {issue.evidence.args['name']}"
            raise NoResult(f"the profile {url} could not be fully checked. {cause}")


def _validity(answer: Answer) -> Finding:
    from clinsuite.validators.fhir.validation import as_evidence, locate

    document = answer.derived(read_answer)
    errors = [fault for fault in answer.derived(all_faults) if fault.severity == "error"][
        :MAX_EVIDENCE
    ]
    if not errors:
        met = (evidence("rubric.profile_met", profile=url) for url in answer.profiles)
        return Finding(True, (evidence("fhir.valid"), *met))
    locate(document, errors)
    found = (as_evidence(fault, answer.derived(source)[1]) for fault in errors)
    return Finding(False, tuple(sorted(found, key=lambda item: item.line or 0)))
