"""FHIRPath's strict mode, which follows the types through an expression without a document.

Checks and invariants do not use it, since R4's own invariants and cases rely on what it refuses.
"""

from typing import NamedTuple

from clinsuite.validators.fhir.definitions import Definitions, Field
from clinsuite.validators.fhir.fhirpath.compiler import compile_expression
from clinsuite.validators.fhir.fhirpath.errors import ExpressionError, unknown
from clinsuite.validators.fhir.fhirpath.functions import patterns, strings
from clinsuite.validators.fhir.fhirpath.parser import Term, parse
from clinsuite.validators.fhir.fhirpath.quantities import MONTHS, Quantity
from clinsuite.validators.fhir.fhirpath.values import type_of

_TEXT = frozenset(["String", "string", "uri", "base64Binary", "xhtml"])
_TRUTH = frozenset(["Boolean", "boolean"])
_MOMENTS = frozenset(["Date", "DateTime", "date", "dateTime", "instant"])
_OPEN = frozenset(["Resource", "DomainResource"])
_PER_ITEM = ("where", "select", "exists", "all", "trace", "sort", "aggregate")
_ON_INPUT = ("iif", "coalesce", "defineVariable")
_BY_POSITION = ("first", "last", "tail", "skip", "take", "[]")
_TO_ONE = ("first", "last", "single", "[]")
_FILTERS = (
    "where",
    "tail",
    "skip",
    "take",
    "distinct",
    "intersect",
    "exclude",
    "trace",
    "defineVariable",
)
_RESULTS = {
    **dict.fromkeys(["exists", "empty", "all", "not", "is", "hasValue", "matches"], "Boolean"),
    **dict.fromkeys(["count", "length", "indexOf", "toInteger"], "Integer"),
    **dict.fromkeys(["toString", "substring", "upper", "lower", "join"], "String"),
    "today": "Date",
    "now": "DateTime",
}


class _Shape(NamedTuple):
    """What is known of a collection. The defaults say nothing."""

    types: frozenset[str] = frozenset()
    """The names of types or backbone elements, one of which each item has."""
    repeats: bool = False
    is_ordered: bool = True


def check_types(source: str, context: str, definitions: Definitions) -> None:
    """Raise ExpressionError if the expression does not fit a resource of the type `context`."""
    compile_expression(source, definitions)
    root = _Shape(frozenset([context]))
    try:
        _Checker(root, definitions).shape(parse(source), root)
    except RecursionError:
        raise ExpressionError("too long or nested too deeply") from None


class _Checker:
    def __init__(self, root: _Shape, definitions: Definitions) -> None:
        self.root = root
        self.definitions = definitions

    def shape(self, term: Term | None, this: _Shape) -> _Shape:
        if term is None:
            return this
        if term.kind == "literal":
            return _Shape() if term.value is None else _Shape(frozenset([type_of(term.value).name]))
        if term.kind == "variable":
            known = {"$this": this, "context": self.root, "resource": self.root}
            return known.get(term.name, _Shape())
        if term.kind == "member":
            return self._member(term, self.shape(term.target, this))
        if term.kind == "call":
            return self._call(term, self.shape(term.target, this), this)
        return self._operator(term, [self.shape(operand, this) for operand in term.arguments])

    def _may_be(self, shape: _Shape, wanted: frozenset[str]) -> bool:
        return not shape.types or any(wanted & self._lineage(name) for name in shape.types)

    def _lineage(self, name: str) -> set[str]:
        return set(self.definitions.lineage(name)) if self.definitions.is_type(name) else {name}

    def _fields(self, name: str) -> list[Field]:
        if self.definitions.is_primitive(name):
            name = "Element"
        is_known = name in self.definitions.structure_names
        return list(self.definitions.structure(name).fields.values()) if is_known else []

    def _member(self, term: Term, owner: _Shape) -> _Shape:
        name = term.name
        if not owner.types or owner.types & _OPEN:
            return owner._replace(types=frozenset())
        if term.target is None and name[:1].isupper():
            if not self._may_be(owner, frozenset([name])):
                raise ExpressionError(f"{_named(owner)} is never {name}")
            return owner
        fields = [field for type_ in owner.types for field in self._fields(type_)]
        if not (found := [field for field in fields if field.name == name]):
            raise unknown(f"element of {_named(owner)}:", name, [field.name for field in fields])
        types = frozenset(f.type if f.is_primitive else f.structure_name for f in found)
        return owner._replace(types=types, repeats=owner.repeats or any(f.repeats for f in found))

    def _call(self, term: Term, given: _Shape, this: _Shape) -> _Shape:
        name = term.name
        if name in _BY_POSITION and not given.is_ordered:
            raise ExpressionError(f"`{name}` is applied to a collection that has no order")
        if name in ("as", "is", "iif") and given.repeats:
            raise ExpressionError(f"`{name}` is applied to a collection, but takes one item")
        if name in strings.FUNCTIONS | patterns.FUNCTIONS and not self._may_be(given, _TEXT):
            raise ExpressionError(f"`{name}` is applied to {_named(given)}, but takes a string")
        if name in ("ofType", "as"):
            return given._replace(types=frozenset([term.arguments[0].name]))
        if name in _PER_ITEM or name == "repeat":
            this = _Shape(given.types if name != "repeat" else frozenset())
        elif name in _ON_INPUT:
            this = given
        arguments = [self.shape(each, this) for each in term.arguments if name != "is"]
        if (
            name in ("iif", "where", "all", "exists")
            and arguments
            and not self._may_be(arguments[0], _TRUTH)
        ):
            raise ExpressionError(
                f"the criterion of `{name}` is {_named(arguments[0])}, not Boolean"
            )
        return _result(name, given, arguments)

    def _operator(self, term: Term, operands: list[_Shape]) -> _Shape:
        if term.name == "|":
            left, right = operands
            return _Shape(left.types and right.types and left.types | right.types, repeats=True)
        amount = term.arguments[-1].value
        is_mean = type(amount) is Quantity and amount.unit in MONTHS and not amount.is_calendar
        if term.name in ("+", "-") and is_mean and operands[0].types & _MOMENTS:
            raise ExpressionError(f"{amount} is a mean length. Write `years` or `months`.")
        return _Shape()


def _result(function: str, given: _Shape, arguments: list[_Shape]) -> _Shape:
    if function in _TO_ONE:
        return _Shape(given.types)
    if function in _FILTERS:
        return given
    if function == "sort":
        return given._replace(is_ordered=True)
    if function == "select":
        return _Shape(arguments[0].types, given.repeats or arguments[0].repeats, given.is_ordered)
    if function in ("children", "descendants"):
        return _Shape(repeats=True, is_ordered=False)
    return _Shape(frozenset([_RESULTS[function]])) if function in _RESULTS else _Shape()


def _named(shape: _Shape) -> str:
    return " or ".join(sorted(shape.types))
