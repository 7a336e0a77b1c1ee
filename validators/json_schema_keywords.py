"""Replaces the keywords of the jsonschema library that take more than linear time.

The library matches patterns by backtracking and with Python's semantics, compares array items in
pairs, and validates a value anew for each alternative of each of its ancestors.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from itertools import islice
from typing import Any

from jsonschema import ValidationError, validators

from clinsuite.validators.patterns.dialects import ecma_pattern

_Errors = Iterator[ValidationError]
_Keyword = Callable[[Any, Any, Any, Any], Iterable[ValidationError] | None]
_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
_known: ContextVar[dict[tuple[int, int], bool] | None] = ContextVar("known", default=None)
"""This tells, by the ids of a value and a subschema, whether the one is valid under the other."""


def linear_dialect(dialect: Any, schema: object) -> Any:
    """Return the validator class of the dialect for this schema, with the keywords replaced."""
    keywords = {name: _KEYWORDS.get(name, stock) for name, stock in dialect.VALIDATORS.items()}
    if '"unevaluated' in json.dumps(schema):
        keywords = {name: _visitable(name, keyword) for name, keyword in keywords.items()}
    return validators.extend(dialect, keywords)  # type: ignore[no-untyped-call]


def first_errors(validator: Any, value: object, limit: int) -> list[ValidationError]:
    """Return the value's first errors under a validator of a `linear_dialect`."""
    # With a dynamic reference, validity depends on the way by which a subschema was reached.
    is_dynamic = any(f'"{name}"' in json.dumps(validator.schema) for name in _REFERENCES[1:])
    token = _known.set(None if is_dynamic else {})
    try:
        return list(islice(validator.iter_errors(value), limit))
    finally:
        _known.reset(token)


def _is_valid(validator: Any, value: object, schema: object) -> bool:
    known = _known.get()
    if known is None or not isinstance(value, dict | list):
        return next(validator.descend(value, schema), None) is None
    if (key := (id(value), id(schema))) not in known:
        known[key] = next(validator.descend(value, schema), None) is None
    return known[key]


def _matches(pattern: str, text: str) -> bool:
    return ecma_pattern(pattern).search(text) is not None


def _pattern(validator: Any, pattern: str, value: Any, schema: Any) -> _Errors:
    if isinstance(value, str) and not _matches(pattern, value):
        yield ValidationError(f"{_shown(value)} does not match {pattern!r}")


def _pattern_properties(validator: Any, patterns: Any, value: Any, schema: Any) -> _Errors:
    for pattern, subschema in patterns.items() if isinstance(value, dict) else ():
        for key, member in value.items():
            if _matches(pattern, key):
                yield from validator.descend(member, subschema, path=key, schema_path=pattern)


def _additional_properties(validator: Any, allowed: Any, value: Any, schema: Any) -> _Errors:
    if isinstance(value, dict):
        named, patterns = schema.get("properties", ()), schema.get("patternProperties", ())
        rest = [k for k in value if k not in named and not any(_matches(p, k) for p in patterns)]
        yield from _check_rest(validator, allowed, value, rest, "Additional properties")


def _check_rest(validator: Any, allowed: Any, value: Any, rest: list[Any], name: str) -> _Errors:
    """Validate the members at the keys or indexes in `rest`, which no other keyword covers."""
    if allowed is not False:
        for key in rest:
            yield from validator.descend(value[key], allowed, path=key)
    elif rest:
        shown = sorted(rest) if isinstance(value, dict) else [value[index] for index in rest]
        listed = f"{_shown(shown)[1:].removesuffix(']')} {'was' if len(rest) == 1 else 'were'}"
        yield ValidationError(f"{name} are not allowed ({listed} unexpected)")


def _unique_items(validator: Any, is_unique: bool, value: Any, schema: Any) -> _Errors:
    if is_unique and isinstance(value, list) and len(set(map(_canonical, value))) < len(value):
        yield ValidationError(f"{_shown(value)} has non-unique elements")


def _canonical(value: Any) -> str:
    """Return a text that equal values share: 1 equals 1.0 but not true, and keys have no order."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{key!r}:{_canonical(value[key])}" for key in sorted(value)) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_canonical, value)) + "]"
    return repr(int(value) if isinstance(value, float) and value.is_integer() else value)


def _any_of(validator: Any, options: Any, value: Any, schema: Any) -> _Errors:
    if not any(_is_valid(validator, value, option) for option in options):
        yield ValidationError(f"{_shown(value)} is not valid under any of the given schemas")


def _one_of(validator: Any, options: Any, value: Any, schema: Any) -> _Errors:
    fitting = [option for option in options if _is_valid(validator, value, option)]
    if not fitting:
        yield ValidationError(f"{_shown(value)} is not valid under any of the given schemas")
    elif len(fitting) > 1:
        listed = ", ".join(map(repr, fitting))
        yield ValidationError(f"{_shown(value)} is valid under each of {listed}")


def _if(validator: Any, condition: Any, value: Any, schema: Any) -> _Errors:
    branch = "then" if _is_valid(validator, value, condition) else "else"
    if branch in schema:
        yield from validator.descend(value, schema[branch], schema_path=branch)


def _unevaluated(of_type: type, name: str) -> _Keyword:
    def keyword(validator: Any, allowed: Any, value: Any, schema: Any) -> _Errors:
        if isinstance(value, of_type):
            rest = _Evaluation(value, schema).rest(validator)
            yield from _check_rest(validator, allowed, value, rest, name)

    return keyword


class _Evaluation:
    """Finds the members of an object or array that no keyword of a schema evaluates.

    It is passed through the schema in place of the value, so that the library follows references.
    """

    def __init__(self, value: Any, schema: Any) -> None:
        self._value, self._schema = value, schema
        keys: Iterable[Any] = value if isinstance(value, dict) else range(len(value))
        self._open = dict.fromkeys(keys)

    def rest(self, validator: Any) -> list[Any]:
        for name, argument in self._schema.items():
            if name in validator.VALIDATORS and not name.startswith("unevaluated"):
                validator.VALIDATORS[name](validator, argument, self, self._schema)
        return list(self._open)

    def visit(self, name: str, keyword: _Keyword, validator: Any, given: Any, schema: Any) -> None:
        if name in _REFERENCES:
            list(keyword(validator, given, self, schema) or ())
        for subschema in self._applied(name, validator, given, schema):
            if isinstance(subschema, dict):
                list(validator.descend(self, subschema))
        for key in self._evaluated(name, validator, given):
            self._open.pop(key, None)

    def _applied(self, name: str, validator: Any, given: Any, schema: Any) -> list[Any]:
        """Return the keyword's subschemas that count for the value itself."""
        match name:
            case "allOf":
                return list(given)
            case "anyOf" | "oneOf":
                return [option for option in given if _is_valid(validator, self._value, option)]
            case "if" if _is_valid(validator, self._value, given):
                return [given, schema.get("then")]
            case "if":
                return [schema.get("else")]
            case "dependentSchemas" if isinstance(self._value, dict):
                return [subschema for key, subschema in given.items() if key in self._value]
        return []

    def _evaluated(self, name: str, validator: Any, given: Any) -> list[Any]:
        """Return the keys or indexes that the keyword itself evaluates."""
        match name, self._value:
            case "properties", dict():
                return list(given)
            case "patternProperties", dict():
                return [key for key in self._open if any(_matches(p, key) for p in given)]
            case "additionalProperties" | "unevaluatedProperties", dict():
                return list(self._open)
            case "prefixItems" | "items", list() if isinstance(given, list):
                return list(range(len(given)))
            case "items" | "additionalItems" | "unevaluatedItems", list():
                return list(self._open)
            case "contains", list():
                return [at for at in self._open if _is_valid(validator, self._value[at], given)]
        return []


def _visitable(name: str, keyword: _Keyword) -> _Keyword:
    def run(validator: Any, given: Any, value: Any, schema: Any) -> Any:
        if not isinstance(value, _Evaluation):
            return keyword(validator, given, value, schema)
        # Without a list in `items`, this keyword is ignored.
        if name != "additionalItems" or isinstance(schema.get("items"), list):
            value.visit(name, keyword, validator, given, schema)
        return None

    return run


def _shown(value: object) -> str:
    """Return the value short enough that the rest of a message is not cut off."""
    text = repr(value)
    return text if len(text) <= 200 else f"{text[:200]}…"


_KEYWORDS: dict[str, _Keyword] = {
    "pattern": _pattern,
    "patternProperties": _pattern_properties,
    "additionalProperties": _additional_properties,
    "uniqueItems": _unique_items,
    "anyOf": _any_of,
    "oneOf": _one_of,
    "if": _if,
    "unevaluatedProperties": _unevaluated(dict, "Unevaluated properties"),
    "unevaluatedItems": _unevaluated(list, "Unevaluated items"),
}
