"""The functions `toX()` and `convertsToX()`."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from clinsuite.validators.fhir.fhirpath import values
from clinsuite.validators.fhir.fhirpath.quantities import Quantity
from clinsuite.validators.fhir.fhirpath.scope import Signature
from clinsuite.validators.fhir.fhirpath.temporal import Temporal, parse_temporal
from clinsuite.validators.fhir.fhirpath.values import Items, optional, single

_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
_QUANTITY = re.compile(r"([+-]?[0-9]+(?:\.[0-9]+)?)(?:\s*+'([^']+)'|\s++([^'\s]+))?\s*+")
_TRUTHS = dict.fromkeys(["true", "t", "yes", "y", "1", "1.0"], True) | dict.fromkeys(
    ["false", "f", "no", "n", "0", "0.0"], False
)


def _to_decimal(value: Any) -> Decimal | None:
    fits = _NUMBER.fullmatch(value) if type(value) is str else isinstance(value, int | Decimal)
    return Decimal(value) if fits else None


def _to_integer(value: Any) -> int | None:
    number = None if type(value) is Decimal or "." in str(value) else _to_decimal(value)
    return int(number) if number is not None and abs(number) < 2**31 else None


def _to_date(value: Any) -> Temporal | None:
    found = _to_date_time(value)
    return found and parse_temporal(found.text.partition("T")[0])


def _to_date_time(value: Any) -> Temporal | None:
    found = parse_temporal(value) if type(value) is str else value
    return found.as_date_time() if type(found) is Temporal and not found.is_time else None


def _to_time(value: Any) -> Temporal | None:
    found = parse_temporal("T" + value) if type(value) is str else value
    return found if type(found) is Temporal and found.is_time else None


def _to_quantity(value: Any, unit: str | None = None) -> Quantity | None:
    if type(value) is str:
        if not (match := _QUANTITY.fullmatch(value)):
            return None
        value = Quantity.written(Decimal(match[1]), match[2] or match[3] or "1")
    is_bare = isinstance(value, int | Decimal)
    found = Quantity(Decimal(value), "1") if is_bare else values.as_quantity(value)
    if not (found and unit):
        return found
    target = Quantity.written(Decimal(1), str(unit))
    converted = found.to(target.unit)
    return converted and replace(target, value=converted.value)


def _conversions(name: str, convert: Callable[..., Any], most: int = 0) -> dict[str, Signature]:
    def to(items: Items, *arguments: Items) -> Items:
        value = single(items)
        return () if value is None else optional(convert(value, *map(single, arguments)))

    def converts(items: Items, *arguments: Items) -> Items:
        return (bool(to(items, *arguments)),) if items else ()

    return {f"to{name}": (to, 0, most), f"convertsTo{name}": (converts, 0, most)}


FUNCTIONS: dict[str, Signature] = {
    **_conversions("Boolean", lambda value: _TRUTHS.get(str(value).lower())),
    **_conversions("Integer", _to_integer),
    **_conversions("Decimal", _to_decimal),
    **_conversions("String", values.to_string),
    **_conversions("Date", _to_date),
    **_conversions("DateTime", _to_date_time),
    **_conversions("Time", _to_time),
    **_conversions("Quantity", _to_quantity, 1),
}
