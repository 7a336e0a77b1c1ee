"""The functions of the specification's chapter on math."""

import math
from collections.abc import Callable
from dataclasses import replace
from decimal import Context, Decimal
from typing import Any

from clinsuite.validators.fhir.fhirpath import limits, values
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.scope import Signature
from clinsuite.validators.fhir.fhirpath.values import Items, optional, single


def _on_number(apply: Callable[..., Any], least: int = 0, most: int = 0) -> Signature:
    def function(*arguments: Items) -> Items:
        numbers = [single(items) for items in arguments]
        if None in numbers:
            return ()
        if not all(map(values.is_number, numbers)):
            raise EvaluationError("a number is expected")
        # The unary plus refuses an exponent that would take minutes to write out.
        return optional(apply(*(+number for number in numbers)))

    return function, least, most


def _whole(rounding: Callable[[Any], int]) -> Callable[[Any], int]:
    def apply(number: int | Decimal) -> int:
        # Checked first, because writing out a million digits takes long.
        if abs(number) >= 2**limits.MAX_INTEGER_BITS:
            raise OverflowError
        return rounding(number)

    return apply


def _keeping_unit(signature: Signature) -> Signature:
    """Return the function, which now takes a quantity too."""
    on_number, least, most = signature

    def function(items: Items, *arguments: Items) -> Items:
        if (amount := values.as_quantity(single(items))) is None:
            return on_number(items, *arguments)
        return [replace(amount, value=Decimal(n)) for n in on_number([amount.value], *arguments)]

    return function, least, most


def _power(number: int | Decimal, exponent: int | Decimal) -> int | Decimal | None:
    if (number < 0 and exponent % 1) or (number == 0 and exponent < 0):
        return None
    result = Decimal(number) ** exponent if exponent else Decimal(1)
    if type(number) is int and type(exponent) is int and exponent >= 0:
        _whole(int)(result)  # The rounded result shows cheaply whether the exact one is in range.
        return int(number**exponent)
    return result


def _log(number: int | Decimal, base: int | Decimal) -> Decimal | None:
    if number <= 0 or base <= 0 or base == 1:
        return None
    # With spare digits, a result that is whole comes out so.
    wide = Context(prec=40)
    return wide.ln(number) / wide.ln(base)


FUNCTIONS: dict[str, Signature] = {
    "abs": _keeping_unit(_on_number(abs)),
    "ceiling": _keeping_unit(_on_number(_whole(math.ceil))),
    "floor": _keeping_unit(_on_number(_whole(math.floor))),
    "truncate": _keeping_unit(_on_number(_whole(math.trunc))),
    "round": _keeping_unit(
        _on_number(lambda number, places=0: values.rounded(number, places), 0, 1)
    ),
    "power": _on_number(_power, 1, 1),
    "log": _on_number(_log, 1, 1),
    "sqrt": _on_number(lambda number: Decimal(number).sqrt() if number >= 0 else None),
    "exp": _on_number(lambda number: Decimal(number).exp()),
    "ln": _on_number(lambda number: Decimal(number).ln() if number > 0 else None),
}
