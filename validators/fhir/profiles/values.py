"""Compares a value with what an element fixes, and with its limits."""

import json
from collections.abc import Iterator
from datetime import date
from decimal import Decimal, InvalidOperation
from typing import Any, NamedTuple

from clinsuite.validators.fhir.fhirpath.quantities import Quantity
from clinsuite.validators.fhir.fhirpath.temporal import Temporal, parse_temporal
from clinsuite.validators.fhir.fhirpath.values import as_quantity, plain
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.terminology import ucum
from clinsuite.validators.fhir.writing import as_json


class Breach(NamedTuple):
    rule: str
    limit: object
    is_decided: bool = True


def matches(node: Node, wanted: Any, exactly: bool) -> bool:
    """Return whether the node has all that the JSON value has, and with `exactly` nothing else."""
    if not isinstance(wanted, dict):
        return _is_same_primitive(node, wanted) and not (exactly and "extension" in node.children)
    names = set()
    for key, value in wanted.items():
        if (field := node.structure.fields.get(key.removeprefix("_"))) is None:
            return False
        names.add(field.name)
        found = [
            child for child in node.all(field.name) if child.field.wire_name == field.wire_name
        ]
        items = [
            item for item in (value if isinstance(value, list) else [value]) if item is not None
        ]
        if exactly and key[0] != "_" and f"_{key}" not in wanted:
            pairs = zip(found, items, strict=False)
            if len(found) != len(items) or not all(matches(n, item, True) for n, item in pairs):
                return False
        elif not all(any(matches(child, item, False) for child in found) for item in items):
            return False
    return not exactly or node.children.keys() - {"id"} <= names


def shown(value: Any) -> str:
    """Return a node or a JSON value as a message quotes it."""
    if isinstance(value, Node):
        value = as_json(value) if value.value is None else value.value
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def breaches(node: Node, rules: dict[str, Any]) -> Iterator[Breach]:
    """Yield each of an element's rules for its value that the node breaks."""
    for name, wanted in rules.items():
        if name in ("fixed", "pattern"):
            holds: bool | None = matches(node, wanted, exactly=name == "fixed")
        elif name in ("minValue", "maxValue"):
            holds = _is_within(node, wanted, sign=1 if name == "minValue" else -1)
        else:
            holds = _fits_length(node, name, wanted)
        if not holds:
            yield Breach(_RULES[name], shown(wanted), is_decided=holds is not None)


_RULES = {
    "fixed": "fixed",
    "pattern": "pattern",
    "minValue": "min-value",
    "maxValue": "max-value",
    "minLength": "min-length",
    "maxLength": "max-length",
    "maxDecimalPlaces": "decimal-places",
    "maxSize": "max-size",
    "regex": "regex",
}


def _is_same_primitive(node: Node, wanted: Any) -> bool:
    if isinstance(wanted, bool):
        return node.value == str(wanted).lower()
    if isinstance(wanted, str) or node.value is None:
        return bool(node.value == wanted)
    try:
        return Decimal(node.value) == Decimal(str(wanted))
    except InvalidOperation:
        return False


def _fits_length(node: Node, name: str, limit: Any) -> bool | None:
    if name == "maxSize":
        size = len(node.text("data").rstrip("=")) * 3 // 4 or plain_number(node.text("size")) or 0
        return bool(size <= Decimal(str(limit)))
    if (text := node.value) is None:
        return True
    if name == "regex":
        return _is_match(str(limit), text)
    length = len(text.partition(".")[2]) if name == "maxDecimalPlaces" else len(text)
    return length >= int(limit) if name == "minLength" else length <= int(limit)


def plain_number(text: str) -> Decimal | None:
    try:
        return Decimal(text)
    except InvalidOperation:
        return None


def _is_match(pattern: str, text: str) -> bool | None:
    from clinsuite.validators.patterns.matching import compiled

    try:
        return compiled(pattern).fullmatch(text) is not None
    except ValueError:
        return None


def _from_now(duration: Any, sign: int) -> str:
    """Return the day that lies this long before today, or with a negative sign after it."""
    amount = Decimal(str(duration.get("value", 0)))
    if (
        days := ucum.convert(amount, duration.get("code") or duration.get("unit", ""), "d")
    ) is None:
        return ""
    day = date.today().toordinal() - sign * round(days)
    return date.fromordinal(min(max(day, 1), date.max.toordinal())).isoformat()


def _is_within(node: Node, limit: Any, sign: int) -> bool | None:
    """Return whether the value is on the right side of the limit, or None if that is open."""
    value = as_quantity(node) or plain(node)
    order: int | None
    if isinstance(value, Temporal):
        limit = _from_now(limit, sign) if isinstance(limit, dict) else str(limit)
        bound = parse_temporal(("T" if value.is_time else "") + limit)
        order = (value.compare(bound) or 0) if bound else None
    elif isinstance(value, Quantity) and isinstance(limit, dict):
        unit = limit.get("code") or limit.get("unit") or value.unit
        order = value.compare(Quantity(Decimal(str(limit.get("value", 0))), unit))
    elif isinstance(value, int | Decimal | Quantity) and not isinstance(limit, dict):
        number = value.value if isinstance(value, Quantity) else value
        bound_number = plain_number(str(limit))
        order = None if bound_number is None else (number > bound_number) - (number < bound_number)
    else:
        return True  # Of a choice, the limit is only for the types that have an order.
    return None if order is None else order * sign >= 0
