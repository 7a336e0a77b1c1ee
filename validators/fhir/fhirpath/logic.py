"""Steps whose result is a truth value. Chained as tests, they need no collection in between."""

from collections.abc import Callable

from clinsuite.validators.fhir.fhirpath.scope import Scope, Step
from clinsuite.validators.fhir.fhirpath.values import plain
from clinsuite.validators.fhir.node import Node

Test = Callable[[Scope], bool | None]

LOGICAL = ("and", "or", "xor", "implies")
# The left value that decides alone, and the result that it gives.
_SHORT_CUTS = {"and": (False, False), "or": (True, True), "implies": (False, True)}
_AS_ITEMS = {True: (True,), False: (False,), None: ()}


def as_step(test: Test) -> Step:
    return lambda scope: _AS_ITEMS[test(scope)]


def negation(test: Test) -> Test:
    return lambda scope: None if (value := test(scope)) is None else not value


def equals_text(step: Step, text: str) -> Test:
    def test(scope: Scope) -> bool | None:
        items = step(scope)
        if len(items) != 1:
            return False if items else None
        item = items[0]
        value = item.value if type(item) is Node and item.type == "code" else plain(item)
        return None if value is None else type(value) is str and value == text

    return test


def logical(name: str, left: Test, right: Test) -> Test:
    def exclusive(scope: Scope) -> bool | None:
        first, second = left(scope), right(scope)
        return None if first is None or second is None else first is not second

    if name == "xor":
        return exclusive
    deciding, result = _SHORT_CUTS[name]

    def test(scope: Scope) -> bool | None:
        first = left(scope)
        if first is deciding or (second := right(scope)) is result:
            return result
        return None if first is None or second is None else not result

    return test
