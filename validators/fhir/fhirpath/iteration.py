"""The functions that evaluate their arguments anew for each item, or only when needed."""

from collections.abc import Callable, Iterator, Mapping

from clinsuite.validators.fhir.fhirpath import limits
from clinsuite.validators.fhir.fhirpath.errors import LimitError
from clinsuite.validators.fhir.fhirpath.functions import Signature
from clinsuite.validators.fhir.fhirpath.values import Items, identity, truth
from clinsuite.validators.fhir.node import Node


class Scope:
    __slots__ = ("characters", "context", "index", "this", "total", "variables")

    def __init__(
        self, context: Node, variables: Mapping[str, Items], characters: list[int]
    ) -> None:
        self.context = context
        self.variables = variables
        self.characters = characters
        """How much text the evaluation has computed: one number, which inner scopes share."""
        self.this: Items = (context,)
        self.total: Items = ()
        self.index = 0

    def inner(self) -> "Scope":
        scope = Scope(self.context, self.variables, self.characters)
        scope.total, scope.index = self.total, self.index
        return scope


Step = Callable[[Scope], Items]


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


ITERATING: dict[str, Signature] = {
    "where": (_where, 1, 1),
    "select": (_select, 1, 1),
    "exists": (_exists, 0, 1),
    "all": (_all, 1, 1),
    "repeat": (_repeat, 1, 1),
    "aggregate": (_aggregate, 1, 2),
    "iif": (_iif, 2, 3),
    "trace": (lambda scope, items, *labels: items, 1, 2),
}
