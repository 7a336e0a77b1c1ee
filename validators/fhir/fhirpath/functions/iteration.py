"""The functions that evaluate their arguments anew for each item, or only when needed."""

from collections.abc import Iterator
from functools import cmp_to_key

from clinsuite.validators.fhir.fhirpath import limits, values
from clinsuite.validators.fhir.fhirpath.errors import LimitError
from clinsuite.validators.fhir.fhirpath.scope import Scope, Signature, Step
from clinsuite.validators.fhir.fhirpath.values import Items, identity, single, truth
from clinsuite.validators.fhir.node import Node


def _each(scope: Scope, items: Items, step: Step) -> Iterator[Items]:
    inner = scope.inner()
    for inner.index, item in enumerate(items):
        inner.this = (item,)
        yield step(inner)


def _where(scope: Scope, items: Items, test: Step) -> Items:
    if not items:
        return ()
    results = _each(scope, items, test)
    return [item for item in items if truth(next(results))]


def _select(scope: Scope, items: Items, step: Step) -> Items:
    return limits.gathered(_each(scope, items, step)) if items else ()


def _exists(scope: Scope, items: Items, test: Step | None = None) -> Items:
    return (bool(_where(scope, items, test) if test else items),)


def _all(scope: Scope, items: Items, test: Step) -> Items:
    inner = scope.inner()
    for inner.index, item in enumerate(items):
        inner.this = (item,)
        if not truth(test(inner)):
            return (False,)
    return (True,)


def _repeat(scope: Scope, items: Items, step: Step) -> Items:
    found: dict[object, object] = {}
    computed = 0
    while items:
        fresh = []
        for item in _select(scope, items, step):
            key = item if type(item) is Node else identity(item)
            if key not in found:
                found[key] = item
                fresh.append(item)
                computed += type(item) is not Node
        if computed > limits.MAX_REPEATED_VALUES:
            raise LimitError(f"repeat() did not end after {limits.MAX_REPEATED_VALUES} values")
        limits.check_values(len(found))
        items = fresh
    return list(found.values())


def _aggregate(scope: Scope, items: Items, step: Step, start: Step | None = None) -> Items:
    inner = scope.inner()
    inner.total = start(scope) if start else ()
    for inner.index, item in enumerate(items):
        inner.this = (item,)
        inner.total = step(inner)
    return inner.total


def _iif(scope: Scope, items: Items, test: Step, then: Step, other: Step | None = None) -> Items:
    inner = scope.inner()
    inner.this = items
    branch = then if truth(test(inner)) else other
    return branch(inner) if branch else ()


def _coalesce(scope: Scope, items: Items, *steps: Step) -> Items:
    inner = scope.inner()
    inner.this = items
    return next(filter(None, (step(inner) for step in steps)), ())


def sort(scope: Scope, items: Items, keys: list[tuple[Step, bool]]) -> Items:
    """Sort by the keys, each with whether it descends. An item without a value comes first."""
    limits.check_values(len(items) * len(keys))
    columns = [([single(found) for found in _each(scope, items, key)], down) for key, down in keys]

    def order(left: int, right: int) -> int:
        for column, descends in columns:
            first, second = column[left], column[right]
            if first is None or second is None:
                result = (second is None) - (first is None)
            else:
                result = values.order(second, first) if descends else values.order(first, second)
            if result:
                return result
        return 0

    return [items[position] for position in sorted(range(len(items)), key=cmp_to_key(order))]


SCOPED: dict[str, Signature] = {
    "where": (_where, 1, 1),
    "select": (_select, 1, 1),
    "exists": (_exists, 0, 1),
    "all": (_all, 1, 1),
    "repeat": (_repeat, 1, 1),
    "aggregate": (_aggregate, 1, 2),
    "iif": (_iif, 2, 3),
    "coalesce": (_coalesce, 1, limits.MAX_ARGUMENTS),
}
