"""The constraints that R4 publishes as FHIRPath."""

from functools import lru_cache
from typing import NamedTuple

from clinsuite.validators.evidence import Evidence
from clinsuite.validators.fhir.definitions import Definitions, Field, Structure
from clinsuite.validators.fhir.fhirpath import (
    EvaluationError,
    Expression,
    ExpressionError,
    compile_expression,
)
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


class _Prepared(NamedTuple):
    key: str
    is_error: bool
    expression: Expression | None


@lru_cache(maxsize=4096)
def _prepared(owner: Structure | Field, about_contained: bool) -> tuple[_Prepared, ...]:
    return tuple(
        _Prepared(key, severity == "error", _compiled(key, source, owner.definitions))
        for key, severity, source in owner.invariants
        if key not in _CHECKED_ELSEWHERE and (key in _ABOUT_CONTAINED) == about_contained
    )


def _compiled(key: str, source: str, definitions: Definitions) -> Expression | None:
    """Return None for a package's invariant that uses more of FHIRPath than is implemented."""
    try:
        return compile_expression(_CORRECTED.get(key, source), definitions)
    except ExpressionError:
        return None


def check_invariants(
    node: Node, owner: Structure | Field, report: Report, about_contained: bool = False
) -> None:
    has_failed = False
    for key, is_error, expression in _prepared(owner, about_contained):
        if expression is None:
            report.not_checked("invariant-unsupported", node, key)
            continue
        try:
            if len(result := expression.evaluate(node)) == 1 and result[0] is True:
                continue
            holds = truth(result)
        except EvaluationError:
            holds, is_open = None, True
        else:
            if holds:
                continue
            # Without a result, a comparison met unlike units or precision. Any other
            # expression then lacks an element that it asks for.
            is_open = holds is None and _is_comparison(key, node)
        if report.explains(node, expression.names):
            continue
        if is_open:
            report.not_checked("invariant-not-checked", node, key)
        elif is_error:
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
    report.add(Fault(severity, _message_key(key, node.resource.type), args, node, "", None))


@lru_cache(maxsize=4096)
def _message_key(key: str, resource_type: str) -> str:
    """An invariant without a sentence of its own is shown by its expression."""
    if key.endswith("-0"):
        key = "name"
    elif key.startswith("inv-"):  # R4 uses these ids for several rules
        key = f"{resource_type}-{key}"
    worded = Evidence(f"fhir_invariants.{key}")
    try:
        worded.message("en")
    except KeyError:
        return "fhir.invariant"
    return worded.key
