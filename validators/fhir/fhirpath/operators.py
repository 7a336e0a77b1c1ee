"""FHIRPath's operators, but for the Boolean ones, which are in `logic`."""

import operator
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Any

from clinsuite.validators.fhir.fhirpath import limits, values
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.quantities import Quantity
from clinsuite.validators.fhir.fhirpath.temporal import Temporal
from clinsuite.validators.fhir.fhirpath.values import Items, is_number, optional, single


def _equals(left: Items, right: Items) -> Items:
    if not left or not right:
        return ()
    if len(left) != len(right):
        return (False,)
    if len(left) == 1:
        return optional(values.equal(left[0], right[0]))
    results = set(map(values.equal, left, right))
    return (False,) if False in results else () if None in results else (True,)


def _ordering(holds: Callable[[int, int], bool], left: Items, right: Items) -> Items:
    first, second = single(left), single(right)
    order = None if first is None or second is None else values.compare(first, second)
    return () if order is None else (holds(order, 0),)


def _within(left: Items, right: Items) -> Items:
    value = single(left)
    return () if value is None else (any(values.equal(value, item) for item in right),)


_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: Decimal(a) / b if b else None,
    "div": lambda a, b: int(Decimal(a) // b) if b else None,
    "mod": lambda a, b: type(a + b)(Decimal(a) % b) if b else None,
}


def _arithmetic(name: str, left: Items, right: Items) -> Items:
    first, second = single(left), single(right)
    return () if first is None or second is None else optional(calculate(name, first, second))


def calculate(name: str, first: Any, second: Any) -> Any:
    apply = _ARITHMETIC[name]
    if is_number(first) and is_number(second):
        return limits.in_range(apply(first, second))
    if name == "+" and type(first) is str and type(second) is str:
        return first + second
    amount, other = values.as_quantity(first), values.as_quantity(second)
    if other and name in ("+", "-"):
        if type(first) is Temporal:
            return first.plus(replace(other, value=apply(0, other.value)))
        if amount:
            other = other.to(amount.unit)
            return other and replace(amount, value=apply(amount.value, other.value))
    if amount and is_number(second) and name in ("*", "/"):
        result = apply(amount.value, second)
        return None if result is None else replace(amount, value=result)
    if other and is_number(first) and name == "*":
        return replace(other, value=first * other.value)
    if other and (amount or is_number(first)) and name in ("*", "/"):
        amount = amount or Quantity(Decimal(first), "1")
        result, unit = apply(amount.value, other.value), amount.product_unit(other, name)
        return None if result is None or unit is None else Quantity(result, unit)
    raise EvaluationError(f"{values.describe(first)} {name} {values.describe(second)} has no value")


def signed(sign: str, items: Items) -> Items:
    """Apply the unary `+` or `-`."""
    if (value := single(items)) is None:
        return ()
    if not (is_number(value) or values.as_quantity(value)):
        raise EvaluationError(f"{sign}{values.describe(value)} has no value")
    return (calculate("*", value, -1),) if sign == "-" else items


def _concatenate(left: Items, right: Items) -> Items:
    return ((values.single_of(str, left) or "") + (values.single_of(str, right) or ""),)


OPERATORS: dict[str, Callable[[Items, Items], Items]] = {
    "=": _equals,
    "!=": lambda left, right: [not result for result in _equals(left, right)],
    "~": lambda left, right: (values.all_equivalent(left, right),),
    "!~": lambda left, right: (not values.all_equivalent(left, right),),
    "<": partial(_ordering, operator.lt),
    "<=": partial(_ordering, operator.le),
    ">": partial(_ordering, operator.gt),
    ">=": partial(_ordering, operator.ge),
    "|": lambda left, right: values.distinct(limits.gathered((left, right))),
    "in": _within,
    "contains": lambda left, right: _within(right, left),
    "&": _concatenate,
    **{name: partial(_arithmetic, name) for name in _ARITHMETIC},
}
