"""The functions that reduce a collection to one value."""

from collections.abc import Callable
from functools import cmp_to_key, reduce
from typing import Any

from clinsuite.validators.fhir.fhirpath import limits, values
from clinsuite.validators.fhir.fhirpath.operators import calculate
from clinsuite.validators.fhir.fhirpath.scope import Signature
from clinsuite.validators.fhir.fhirpath.values import Items, optional, present, single


def _sum(items: Items) -> Items:
    numbers = present(items) or [0]
    limits.check_characters(sum(len(value) for value in numbers if type(value) is str))
    return optional(reduce(lambda a, b: None if a is None else calculate("+", a, b), numbers))


def _average(items: Items) -> Items:
    count = len(present(items))
    total = single(_sum(items)) if count else None
    return () if total is None else optional(calculate("/", total, count))


def _extreme(pick: Callable[..., Any]) -> Signature:
    key = cmp_to_key(values.order)
    return lambda items: optional(pick(present(items), key=key, default=None)), 0, 0


FUNCTIONS: dict[str, Signature] = {
    "avg": (_average, 0, 0),
    "sum": (_sum, 0, 0),
    "min": _extreme(min),
    "max": _extreme(max),
}
