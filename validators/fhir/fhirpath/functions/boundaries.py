"""The functions about a value's precision, and the range that it stands for."""

from dataclasses import replace
from decimal import Context, Decimal
from functools import partial
from typing import Any

from clinsuite.validators.fhir.fhirpath import values
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.scope import Signature
from clinsuite.validators.fhir.fhirpath.temporal import Temporal
from clinsuite.validators.fhir.fhirpath.values import Items, describe, optional, single, single_of

MAX_PLACES = 28
_USUAL_PLACES = 8
_EXACT = Context(prec=1000)


def _of_number(number: Decimal, places: int | None, is_high: bool) -> Decimal | None:
    if places is None:
        places = max(_USUAL_PLACES, values.places(number) + 1)
    elif not 0 <= places <= MAX_PLACES:
        return None
    half = Decimal(5 if is_high else -5).scaleb(int(number.as_tuple().exponent) - 1)
    rounding = "ROUND_CEILING" if is_high else "ROUND_FLOOR"
    return _EXACT.add(number, half).quantize(Decimal(1).scaleb(-places), rounding, _EXACT)


def _boundary(is_high: bool, items: Items, precision: Items | None = None) -> Items:
    value, digits = single(items), single_of(int, precision or ())
    if value is None or (digits is None and precision is not None):
        return ()
    if type(value) is Temporal:
        return optional(value.boundary(digits, is_high))
    if values.is_number(value):
        return optional(_of_number(Decimal(value), digits, is_high))
    if not values.is_type(value, "Quantity"):
        raise _no_precision(items[0])
    amount = values.as_quantity(value)
    if amount is None or (number := _of_number(amount.value, digits, is_high)) is None:
        return ()
    return (replace(amount, value=number),)


def _precision(items: Items) -> Items:
    if (value := single(items)) is None:
        return ()
    if type(value) is Temporal:
        return (value.digits,)
    if amount := values.as_quantity(value):
        value = amount.value
    if not values.is_number(value):
        raise _no_precision(items[0])
    return (values.places(value),)


def _no_precision(item: Any) -> EvaluationError:
    return EvaluationError(f"{describe(item)} where a number, quantity, date or time is expected")


def _comparable(items: Items, others: Items) -> Items:
    if not items or not others:
        return ()
    first, second = (values.as_quantity(single(side)) for side in (items, others))
    return (bool(first and second and first.compare(second) is not None),)


FUNCTIONS: dict[str, Signature] = {
    "lowBoundary": (partial(_boundary, False), 0, 1),
    "highBoundary": (partial(_boundary, True), 0, 1),
    "precision": (_precision, 0, 0),
    "comparable": (_comparable, 1, 1),
}
