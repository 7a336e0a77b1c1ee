"""The functions whose arguments are evaluated once. Each takes the input, then the arguments."""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from functools import cmp_to_key, lru_cache, reduce
from typing import Any

from clinsuite.validators.fhir.fhirpath import limits, values
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.operators import calculate
from clinsuite.validators.fhir.fhirpath.quantities import Quantity
from clinsuite.validators.fhir.fhirpath.temporal import Temporal, parse_temporal
from clinsuite.validators.fhir.fhirpath.values import Items, optional, plain, single, single_of
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.resolving import resolve
from clinsuite.validators.registry import NoResult

Function = Callable[..., Items]
Signature = tuple[Function, int, int]
"""With the least and the most arguments."""

_PATTERN_SECONDS = 1
_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
_TRUTHS = dict.fromkeys(["true", "t", "yes", "y", "1", "1.0"], True) | dict.fromkeys(
    ["false", "f", "no", "n", "0", "0.0"], False
)


def _nodes(items: Items) -> list[Node]:
    return [item for item in items if type(item) is Node]


def _children(items: Items) -> Items:
    return limits.gathered(group for node in _nodes(items) for group in node.children.values())


def _extension(items: Items, url: Items) -> Items:
    wanted = single_of(str, url)
    found = limits.gathered(node.all("extension") for node in _nodes(items))
    return [extension for extension in found if extension.text("url") == wanted]


def _resolve(items: Items) -> Items:
    """An ambiguous reference resolves to nothing."""
    found = (resolve(node, node.value or node.text("reference")) for node in _nodes(items))
    return [targets[0] for targets in found if len(targets) == 1]


def _has_value(items: Items) -> Items:
    return (len(items) == 1 and (type(items[0]) is not Node or items[0].value is not None),)


def _only(items: Items) -> Items:
    single(items)
    return items


def _position(items: Items) -> int:
    return max(single_of(int, items) or 0, 0)


def _at(items: Items, index: Items) -> Items:
    position = single_of(int, index)
    return () if position is None or position < 0 else items[position : position + 1]


def _among(items: Items, others: Items, wanted: bool = True) -> Items:
    known = set(map(values.identity, others))
    return [item for item in items if (values.identity(item) in known) is wanted]


def _booleans(combine: Callable[[Any], bool], wanted: bool) -> Signature:
    return lambda items: (combine(single_of(bool, [item]) is wanted for item in items),), 0, 0


def _present(items: Items) -> list[Any]:
    return [value for item in items if (value := plain(item)) is not None]


def _sum(items: Items) -> Items:
    numbers = _present(items) or [0]
    limits.check_characters(sum(len(value) for value in numbers if type(value) is str))
    return optional(reduce(lambda a, b: None if a is None else calculate("+", a, b), numbers))


def _extreme(pick: Callable[..., Any]) -> Signature:
    def order(left: Any, right: Any) -> int:
        if (result := values.compare(left, right)) is None:
            raise EvaluationError("values of different units or precision have no order")
        return result

    return lambda items: optional(pick(_present(items), key=cmp_to_key(order), default=None)), 0, 0


def _on_text(apply: Callable[..., Any], *kinds: type, least: int | None = None) -> Signature:
    def function(items: Items, *arguments: Items) -> Items:
        given: list[Any] = [single_of(str, items), *map(single_of, kinds, arguments)]
        result = None if None in given else apply(*given)
        return result if isinstance(result, list) else optional(result)

    return function, len(kinds) if least is None else least, len(kinds)


def _substring(text: str, start: int, length: int | None = None) -> str | None:
    return text[start:][: length and max(length, 0)] if 0 <= start < len(text) else None


def _split(text: str, at: str = "") -> list[str]:
    limits.check_values(text.count(at) if at else len(text))
    return text.split(at) if at else list(text)


def _replace(text: str, old: str, new: str) -> str:
    limits.check_characters(len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new)


def _replace_matches(text: str, pattern: str, replacement: str) -> str:
    pieces = re.split(r"\$([0-9]+)", replacement)
    size = 0

    def replaced(match: re.Match[str]) -> str:
        nonlocal size
        texts = []
        for position, piece in enumerate(pieces):
            texts.append((match[int(piece)] or "") if position % 2 else piece)
            limits.check_characters(size := size + len(texts[-1]))
        return "".join(texts)

    return str(_with_pattern("sub", pattern, replaced, text))


def _with_pattern(method: str, pattern: str, *arguments: object) -> object:
    """Unlike `re`, `regex` can give up on a pattern that backtracks without end."""
    import regex  # type: ignore[import-untyped]

    try:
        return getattr(_pattern(pattern), method)(*arguments, timeout=_PATTERN_SECONDS)
    except TimeoutError:
        raise NoResult(f"the search for {pattern} took more than {_PATTERN_SECONDS} s") from None
    except (IndexError, regex.error) as error:
        raise ValueError(f"{pattern}: {error}") from None


@lru_cache(maxsize=32)
def _pattern(pattern: str) -> Any:
    import regex

    limits.check_pattern(pattern)
    return regex.compile(pattern, regex.DOTALL, cache_pattern=False)


def _join(items: Items, separator: Items = ()) -> Items:
    texts = [single_of(str, [value]) or "" for value in _present(items)]
    between = single_of(str, separator) or ""
    limits.check_characters(sum(map(len, texts)) + len(between) * (len(texts) - 1))
    return (between.join(texts),) if items else ()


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


def _to_decimal(value: Any) -> Decimal | None:
    fits = _NUMBER.fullmatch(value) if type(value) is str else isinstance(value, int | Decimal)
    return Decimal(value) if fits else None


def _to_integer(value: Any) -> int | None:
    number = None if type(value) is Decimal or "." in str(value) else _to_decimal(value)
    return int(number) if number is not None and abs(number) < 2**31 else None


def _to_temporal(value: Any, prefix: str = "", length: int | None = None) -> Temporal | None:
    found = parse_temporal(prefix + str(value)) if type(value) in (str, Temporal) else None
    return found and parse_temporal(found.text[:length])


def _to_quantity(value: Any, unit: str | None = None) -> Quantity | None:
    if type(value) is str:
        number, _, written = value.partition(" ")
        if (amount := _to_decimal(number)) is None:
            return None
        value = Quantity.of_word(amount, written) or Quantity(amount, written.strip("' ") or "1")
    found = Quantity(Decimal(value), "1") if values.is_number(value) else values.as_quantity(value)
    if not (found and unit):
        return found
    target = Quantity.of_word(Decimal(1), unit) or Quantity(Decimal(1), unit)
    converted = found.to(target.unit)
    return converted and Quantity(converted.value, target.unit, target.is_calendar)


def _conversions(name: str, convert: Callable[..., Any], most: int = 0) -> dict[str, Signature]:
    def to(items: Items, *arguments: Items) -> Items:
        value = single(items)
        return () if value is None else optional(convert(value, *map(single, arguments)))

    def converts(items: Items, *arguments: Items) -> Items:
        return (bool(to(items, *arguments)),) if items else ()

    return {f"to{name}": (to, 0, most), f"convertsTo{name}": (converts, 0, most)}


FUNCTIONS: dict[str, Signature] = {
    "empty": (lambda items: (not items,), 0, 0),
    "not": (lambda items: [not value for value in optional(values.truth(items))], 0, 0),
    "count": (lambda items: (len(items),), 0, 0),
    "allTrue": _booleans(all, True),
    "anyTrue": _booleans(any, True),
    "allFalse": _booleans(all, False),
    "anyFalse": _booleans(any, False),
    "subsetOf": (lambda items, others: (not _among(items, others, False),), 1, 1),
    "supersetOf": (lambda items, others: (not _among(others, items, False),), 1, 1),
    "distinct": (values.distinct, 0, 0),
    "isDistinct": (lambda items: (len(values.distinct(items)) == len(items),), 0, 0),
    "[]": (_at, 1, 1),
    "single": (_only, 0, 0),
    "first": (lambda items: items[:1], 0, 0),
    "last": (lambda items: items[-1:], 0, 0),
    "tail": (lambda items: items[1:], 0, 0),
    "skip": (lambda items, count: items[_position(count) :], 1, 1),
    "take": (lambda items, count: items[: _position(count)], 1, 1),
    "intersect": (lambda items, others: values.distinct(_among(items, others)), 1, 1),
    "exclude": (lambda items, others: _among(items, others, False), 1, 1),
    "union": (lambda items, others: values.distinct(limits.gathered((items, others))), 1, 1),
    "combine": (lambda items, others: limits.gathered((items, others)), 1, 1),
    "children": (_children, 0, 0),
    "descendants": (lambda items: limits.gathered(map(Node.descendants, _nodes(items))), 0, 0),
    "extension": (_extension, 1, 1),
    "resolve": (_resolve, 0, 0),
    "hasValue": (_has_value, 0, 0),
    "getValue": (lambda items: [plain(items[0])] if _has_value(items)[0] else (), 0, 0),
    "sum": (_sum, 0, 0),
    "min": _extreme(min),
    "max": _extreme(max),
    "indexOf": _on_text(str.find, str),
    "substring": _on_text(_substring, int, int, least=1),
    "startsWith": _on_text(str.startswith, str),
    "endsWith": _on_text(str.endswith, str),
    "contains": _on_text(str.__contains__, str),
    "upper": _on_text(str.upper),
    "lower": _on_text(str.lower),
    "trim": _on_text(str.strip),
    "length": _on_text(len),
    "toChars": _on_text(_split),
    "split": _on_text(_split, str),
    "join": (_join, 0, 1),
    "replace": _on_text(_replace, str, str),
    "matches": _on_text(lambda text, regex: bool(_with_pattern("search", regex, text)), str),
    "matchesFull": _on_text(lambda text, regex: bool(_with_pattern("fullmatch", regex, text)), str),
    "replaceMatches": _on_text(_replace_matches, str, str),
    "abs": _on_number(abs),
    "ceiling": _on_number(_whole(math.ceil)),
    "floor": _on_number(_whole(math.floor)),
    "truncate": _on_number(_whole(math.trunc)),
    "round": _on_number(lambda number, places=0: values.rounded(number, places), 0, 1),
    "sqrt": _on_number(lambda number: Decimal(number).sqrt() if number >= 0 else None),
    "power": _on_number(lambda number, exponent: Decimal(number) ** exponent, 1, 1),
    "exp": _on_number(lambda number: Decimal(number).exp()),
    "ln": _on_number(lambda number: Decimal(number).ln() if number > 0 else None),
    "log": _on_number(lambda number, base: Decimal(number).ln() / Decimal(base).ln(), 1, 1),
    **_conversions("Boolean", lambda value: _TRUTHS.get(str(value).lower())),
    **_conversions("Integer", _to_integer),
    **_conversions("Decimal", _to_decimal),
    **_conversions("String", values.to_string),
    **_conversions("Date", lambda value: _to_temporal(value, length=10)),
    **_conversions("DateTime", _to_temporal),
    **_conversions("Time", lambda value: _to_temporal(value, prefix="T")),
    **_conversions("Quantity", _to_quantity, 1),
}
