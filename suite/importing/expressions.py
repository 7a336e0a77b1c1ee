"""Evaluates Nunjucks' expressions as JavaScript does: `"1" == 1` holds, and `[]` is true."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any

from jinja2 import Undefined, nodes
from jinja2.parser import Parser

_ORDERS = {"lt": operator.lt, "lteq": operator.le, "gt": operator.gt, "gteq": operator.ge}
_DECIMAL = re.compile(r"[-+]?(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|Infinity)")
_OTHER_BASE = re.compile(r"0(?:[xX][0-9a-fA-F]{1,99}|[oO][0-7]{1,99}|[bB][01]{1,99})")


class NunjucksParser(Parser):
    """Turns operators into the filters of `OPERATORS`."""

    def parse_not(self) -> nodes.Expr:
        if not self.stream.skip_if("name:not"):
            return self._parse_in()
        operand = self.parse_not()
        # Nunjucks writes `not a == b` as `!a == b`, which negates only `a`.
        if isinstance(operand, nodes.Filter) and operand.name == "_compare" and operand.node:
            operand.node = nodes.Not(truthful(operand.node))
            return operand
        return nodes.Not(truthful(operand), lineno=operand.lineno)

    def _parse_in(self) -> nodes.Expr:
        left = self.parse_compare()
        if self.stream.skip_if("name:in"):
            return filtered(left, "_in", self.parse_compare())
        if self.stream.current.test("name:not") and self.stream.look().test("name:in"):
            self.stream.skip(2)
            return nodes.Not(filtered(left, "_in", self.parse_compare()), lineno=left.lineno)
        return left

    def parse_compare(self) -> nodes.Expr:
        left = self.parse_math1()
        if (name := self.stream.current.type) not in ("eq", "ne", *_ORDERS):
            return left
        next(self.stream)
        if name in ("eq", "ne") and self.stream.skip_if("assign"):
            name = f"strict_{name}"
        return filtered(left, "_compare", nodes.Const(name), self.parse_math1())

    def parse_primary(self, *args: Any, **kwargs: Any) -> nodes.Expr:
        token = self.stream.current
        if token.test_any("name:null", "name:True", "name:False", "name:None"):
            next(self.stream)
            if token.value == "null":
                return nodes.Const(None, lineno=token.lineno)
            # Python's constants are variables like any other.
            return nodes.Name(f"_{token.value}", "load", lineno=token.lineno)
        primary = super().parse_primary(*args, **kwargs)
        return truthful(primary) if token.type == "lparen" else primary


def filtered(value: nodes.Node, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(value, name, list(arguments), [], None, None, lineno=value.lineno)


def truthful(value: nodes.Node) -> nodes.Filter:
    """Return the same value, which is true in Python where it is in JavaScript."""
    return filtered(value, "_truthful")


class _List(list[Any]):
    def __bool__(self) -> bool:
        return True


class _Object(dict[str, Any]):
    def __bool__(self) -> bool:
        return True


def _truthful(value: object) -> object:
    if isinstance(value, list | dict) and not value:
        return _List() if isinstance(value, list) else _Object()
    return value


def _compare(left: object, name: str, right: object) -> bool:
    if name in _ORDERS:
        left, right = _primitive(left), _primitive(right)
        if isinstance(left, str) and isinstance(right, str):
            return bool(_ORDERS[name](left, right))
        return bool(_ORDERS[name](_number(left), _number(right)))
    equal = _is_same(left, right) if name.startswith("strict") else _is_alike(left, right)
    return equal == name.endswith("eq")


def _is_same(left: object, right: object) -> bool:
    if _type(left) != _type(right):
        return False
    return left is right if _type(left) == "object" else left == right


def _is_alike(left: object, right: object) -> bool:
    types = {_type(left), _type(right)}
    if len(types) == 1:
        return _is_same(left, right)
    if types & {"null", "undefined"}:
        return types == {"null", "undefined"}
    if "object" in types:
        return _is_alike(_primitive(left), _primitive(right))
    return _number(left) == _number(right)


def _is_in(key: object, container: object) -> bool:
    if isinstance(container, list):
        return any(_is_same(key, item) for item in container)
    if isinstance(container, str | dict):
        return _string(key) in container
    raise TypeError("`in` needs a text, a list or an object")


def _type(value: object) -> str:
    match value:
        case None:
            return "null"
        case Undefined():
            return "undefined"
        case bool():
            return "boolean"
        case int() | float():
            return "number"
    return "string" if isinstance(value, str) else "object"


def _primitive(value: object) -> object:
    return _string(value) if _type(value) == "object" else value


def _string(value: object) -> str:
    match value:
        case None | Undefined():
            return _type(value)
        case bool():
            return str(value).lower()
        case list():
            return ",".join("" if item is None else _string(item) for item in value)
    return "[object Object]" if isinstance(value, dict) else str(value)


def _number(value: object) -> float:
    if isinstance(value, int | float):
        return value
    if value is None:
        return 0
    if not (text := _string(value).strip()):
        return 0
    if _OTHER_BASE.fullmatch(text):
        return int(text, 0)
    return float(text) if _DECIMAL.fullmatch(text) else math.nan


OPERATORS: dict[str, Callable[..., Any]] = {
    "_truthful": _truthful,
    "_compare": _compare,
    "_in": _is_in,
    # A loop with one name finds nothing in an object.
    "_items": lambda value: value if isinstance(value, list | str) else (),
    "_entries": lambda value: value.items() if isinstance(value, dict) else value or (),
}
