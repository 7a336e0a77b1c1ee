"""The items of a collection: nodes of the document, and FHIRPath's own values."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.quantities import Quantity, written_out
from clinsuite.validators.fhir.fhirpath.temporal import Temporal, parse_temporal
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.primitives import is_well_formed

Items = Sequence[Any]
"""Never changed in place: a step may hand on the document's own lists."""

_T = TypeVar("_T")
_PARSERS: dict[str, Callable[[str], Any]] = {
    "boolean": lambda text: text == "true",
    "integer": int,
    "positiveInt": int,
    "unsignedInt": int,
    "decimal": Decimal,
    "date": parse_temporal,
    "dateTime": lambda text: parse_temporal(text if "T" in text else text + "T"),
    "instant": parse_temporal,
    "time": lambda text: parse_temporal("T" + text),
}
_QUANTITIES = frozenset(["Quantity", "Age", "Count", "Distance", "Duration"])


class TypeInfo(NamedTuple):
    """What `type()` gives. The fields have the names by which an expression reads them."""

    namespace: str
    name: str
    baseType: str

    def __str__(self) -> str:
        return f"{self.namespace}.{self.name}"


def plain(item: Any) -> Any:
    """A primitive's value, None if it has none, and the text if it is malformed."""
    if type(item) is not Node or not item.field.is_primitive:
        return item
    parse = _PARSERS.get(item.type)
    if parse is None or item.value is None or not is_well_formed(item.type, item.value):
        return item.value
    return parse(item.value)


def single(items: Items) -> Any:
    """The value of the only item, or None."""
    if len(items) > 1:
        raise EvaluationError(f"{len(items)} values where one is expected")
    return plain(items[0]) if items else None


def single_of(kind: type[_T], items: Items) -> _T | None:
    value = single(items)
    if value is not None and type(value) is not kind:
        raise EvaluationError(f"{describe(items[0])} where {_SYSTEM_TYPES[kind]} is expected")
    return value


def truth(items: Items) -> bool | None:
    if not items:
        return None
    value = items[0]
    if len(items) > 1 or type(value) is not bool:
        value = single(items)
    return value if value is None or type(value) is bool else True


def optional(value: Any) -> Items:
    return () if value is None else (value,)


def nodes(items: Items) -> list[Node]:
    return [item for item in items if type(item) is Node]


def present(items: Items) -> list[Any]:
    """Return the values of the items that have one."""
    return [value for item in items if (value := plain(item)) is not None]


def is_number(value: Any) -> bool:
    return type(value) is int or type(value) is Decimal


def as_quantity(value: Any) -> Quantity | None:
    if type(value) is Node and value.type in _QUANTITIES:
        number = single(value.all("value")[:1])
        unit = value.text("code") or value.text("unit")
        return Quantity(number, unit, is_calendar=None) if type(number) is Decimal else None
    return value if type(value) is Quantity else None


def equal(left: Any, right: Any) -> bool | None:
    left, right = plain(left), plain(right)
    if type(left) is str:
        return None if right is None else left == right
    if left is None or right is None:
        return None
    if type(left) is Temporal and type(right) is Temporal and left.is_time == right.is_time:
        order = left.compare(right)
    elif Quantity in (type(left), type(right)) and as_quantity(left) and as_quantity(right):
        order = compare(left, right)
    else:
        return identity(left) == identity(right)
    return None if order is None else order == 0


def equivalent(left: Any, right: Any) -> bool:
    left, right = plain(left), plain(right)
    if type(left) is str and type(right) is str:
        return left.casefold().split() == right.casefold().split()
    if is_number(left) and is_number(right):
        fewest = min(places(left), places(right))
        return rounded(left, fewest) == rounded(right, fewest)
    if type(left) is Node and type(right) is Node:
        names = (left.children.keys() | right.children.keys()) - {"id"}
        return all(all_equivalent(left.all(name), right.all(name)) for name in names)
    if (first := as_quantity(left)) and (second := as_quantity(right)):
        return _equivalent_quantities(first, second)
    return equal(left, right) is True


def _equivalent_quantities(first: Quantity, second: Quantity) -> bool:
    """Compare them in the unit, and to the last digit, of the less precise one."""
    next_up = Quantity(second.value + Decimal(1).scaleb(-places(second.value)), second.unit)
    low, high = second.to(first.unit), next_up.to(first.unit)
    if low is None or high is None:
        return False
    if high.value - low.value > Decimal(1).scaleb(-places(first.value)):
        first, second = second, first
    converted = second.to(first.unit)
    return converted is not None and rounded(converted.value, places(first.value)) == first.value


def all_equivalent(left: Items, right: Items) -> bool:
    unmatched = list(right)
    for item in left:
        match = next((i for i, other in enumerate(unmatched) if equivalent(item, other)), None)
        if match is None:
            return False
        del unmatched[match]
    return not unmatched


def places(number: int | Decimal) -> int:
    """Return how many digits it has after the point."""
    return max(0, -int(Decimal(number).as_tuple().exponent))


def rounded(number: int | Decimal, places: int) -> Decimal:
    return Decimal(number).quantize(Decimal(1).scaleb(-places), "ROUND_HALF_UP")


def compare(left: Any, right: Any) -> int | None:
    """Of two plain values. None where precision or units leave it open."""
    if (type(left) is str and type(right) is str) or (is_number(left) and is_number(right)):
        return int(left > right) - int(left < right)
    if type(left) is Temporal and type(right) is Temporal and left.is_time == right.is_time:
        return left.compare(right)
    if all(is_type(value, "Quantity") for value in (left, right)):
        first, second = as_quantity(left), as_quantity(right)
        return first.compare(second) if first and second else None
    raise EvaluationError(f"{describe(left)} cannot be compared with {describe(right)}")


def order(left: Any, right: Any) -> int:
    """Compare two plain values that must have an order."""
    if (result := compare(left, right)) is None:
        raise EvaluationError("values of different units or precision have no order")
    return result


def identity(item: Any) -> Hashable:
    """The same for equal items, so that sets work in linear time."""
    value = plain(item)
    if type(value) is Node or value is None:
        members = item.children.items()
        return frozenset((name, tuple(map(identity, group))) for name, group in members)
    if type(value) is Temporal:
        return value.is_time, value.parts()
    if type(value) is Quantity:
        return value.identity()
    # In Python, True equals 1.
    return (value,) if type(value) is bool else value


def distinct(items: Iterable[Any]) -> Items:
    unique: dict[Hashable, Any] = {}
    for item in items:
        unique.setdefault(identity(item), item)
    return list(unique.values())


_SYSTEM_TYPES: dict[type, str] = {
    bool: "Boolean", str: "String", int: "Integer", Decimal: "Decimal", Quantity: "Quantity",
}  # fmt: skip
SYSTEM_TYPE_NAMES = frozenset([*_SYSTEM_TYPES.values(), "Date", "DateTime", "Time"])


def is_type(item: Any, name: str) -> bool:
    if type(item) is Node:
        if name in item.definitions.lineage(item.type):
            return True
        if name not in SYSTEM_TYPE_NAMES:
            return False
    return _system_type(plain(item)) == name


def type_of(item: Any) -> TypeInfo:
    if type(item) is not Node:
        return TypeInfo("System", _system_type(item) or "TypeInfo", "System.Any")
    _, *bases = item.definitions.lineage(item.type)
    return TypeInfo("FHIR", item.type, f"FHIR.{bases[0]}" if bases else "System.Any")


def _system_type(value: Any) -> str:
    if type(value) is Temporal:
        return value.type
    return _SYSTEM_TYPES.get(type(value), "")


def to_string(value: Any) -> str | None:
    if type(value) is bool:
        return "true" if value else "false"
    if type(value) is Decimal:
        return written_out(value)
    if type(value) is Node:
        value = as_quantity(value)
    return None if value is None else str(value)


def describe(item: Any) -> str:
    if type(item) is Node:
        return item.type if item.value is None else f"{item.type} {item.value[:60]!r}"
    return repr(item[:60]) if type(item) is str else str(to_string(item))
