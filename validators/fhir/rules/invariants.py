"""The constraints that R4 publishes as FHIRPath."""

from collections.abc import Sequence
from functools import cache

from clinsuite.validators.evidence import Evidence
from clinsuite.validators.fhir.definitions import Invariant, Structure
from clinsuite.validators.fhir.fhirpath import EvaluationError, compile_expression
from clinsuite.validators.fhir.fhirpath.values import truth
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Fault, Report
from clinsuite.validators.fhir.result import Severity

# Checked in Python: the published expressions are slow, or call on the validator itself.
_CHECKED_ELSEWHERE = frozenset(["ele-1", "dom-3", "ref-1", "txt-1", "txt-2"])
_ABOUT_CONTAINED = frozenset(["dom-2", "dom-4", "dom-5"])

# Where the published expression does not say what the published sentence says.
_NAME = r"[^\\s.,:;\'\"/|?!@#$%&*()\\[\\]{}]{1,64}"
_CORRECTED = {
    "app-4": "cancelationReason.exists() implies (status = 'noshow' or status = 'cancelled')",
    "bdl-8": "fullUrl.hasValue() implies fullUrl.contains('/_history/').not()",
    "eld-19": rf"path.matchesFull('{_NAME}(\\.{_NAME}(\\[x\\])?(:[^\\s.]+)?)*')",
    "md-1": "max.empty() or max = '*' or max.toInteger() > 0",
    "que-7": "operator = 'exists' implies answer is boolean",
    "que-12": "enableWhen.count() > 1 implies enableBehavior.exists()",
    "ras-2": "probability.ofType(decimal).all($this <= 100)",
    "tim-9": "offset.empty() or (when.exists() and when.intersect('C'|'CM'|'CD'|'CV').empty())",
}


@cache
def of_structure(structure: Structure) -> tuple[Invariant, ...]:
    return tuple(
        invariant
        for invariant in structure.invariants
        if invariant.key not in _CHECKED_ELSEWHERE | _ABOUT_CONTAINED
    )


def check_about_contained(resource: Node, report: Report) -> None:
    inherited = resource.structure.invariants
    check_invariants(resource, [i for i in inherited if i.key in _ABOUT_CONTAINED], report)


def check_invariants(node: Node, invariants: Sequence[Invariant], report: Report) -> None:
    has_failed = False
    for key, severity, source in invariants:
        if key in _CHECKED_ELSEWHERE:
            continue
        expression = compile_expression(_CORRECTED.get(key, source))
        try:
            holds = truth(expression.evaluate(node))
        except EvaluationError:
            holds, is_open = None, True
        else:
            # Without a result, a comparison met unlike units or precision. Any other
            # expression then lacks an element that it asks for.
            is_open = holds is None and _is_comparison(key, node)
        if holds or report.explains(node, expression.names):
            continue
        if is_open:
            report.not_checked("invariant-not-checked", node, key)
        elif severity == "error":
            # What an earlier invariant found missing leaves later ones without a result.
            if holds is False or not has_failed:
                _report("error", node, key, expression.source, report)
            has_failed = True
        elif holds is False:
            _report("warning", node, key, expression.source, report)


def _is_comparison(key: str, node: Node) -> bool:
    return key in ("per-1", "rng-2", "mdd-1") or (key == "inv-1" and node.type == "Task")


def _report(severity: Severity, node: Node, key: str, expression: str, report: Report) -> None:
    args: dict[str, object] = {"rule": key, "expression": expression}
    report.add(Fault(severity, _message_key(key), args, node, "", None))


@cache
def _message_key(key: str) -> str:
    """An invariant without a sentence of its own is shown by its expression."""
    worded = Evidence(f"fhir_invariants.{key}")
    try:
        worded.message("en")
    except KeyError:
        return "fhir.invariant"
    return worded.key
