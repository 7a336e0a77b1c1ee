"""The clock, variables, tracing and reflection."""

from collections.abc import Callable
from datetime import datetime

from clinsuite.validators.fhir.fhirpath import values
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.scope import CLOCK, Scope, Signature, Step
from clinsuite.validators.fhir.fhirpath.temporal import parse_temporal
from clinsuite.validators.fhir.fhirpath.values import Items, single_of
from clinsuite.validators.fhir.fhirpath.variables import is_built_in


def _clock(written: Callable[[str], str]) -> Signature:
    def function(scope: Scope, items: Items) -> Items:
        now: datetime = scope.variables[CLOCK][0]
        return (parse_temporal(written(now.isoformat(timespec="milliseconds"))),)

    return function, 0, 0


def _define_variable(scope: Scope, items: Items, name: Step, value: Step | None = None) -> Items:
    """Define it in the scope, which the compiler has made for this chain of calls alone."""
    inner = scope.inner()
    inner.this = items
    key = single_of(str, name(scope))
    if not key or key in scope.variables or is_built_in(key):
        raise EvaluationError(f"%{key or ''} cannot be defined here")
    scope.variables = {**scope.variables, key: value(inner) if value else items}
    return items


FUNCTIONS: dict[str, Signature] = {
    "type": (lambda items: [values.type_of(item) for item in items], 0, 0),
}
CLOCK_FUNCTIONS: dict[str, Signature] = {
    "now": _clock(str),
    "today": _clock(lambda now: now[:10]),
    "timeOfDay": _clock(lambda now: now[10:23]),
}
SCOPED: dict[str, Signature] = {
    **CLOCK_FUNCTIONS,
    "defineVariable": (_define_variable, 1, 2),
    "trace": (lambda scope, items, *labels: items, 1, 2),
}
