"""Decides whether an element matches a search value, by https://hl7.org/fhir/R4/search.html."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal
from functools import lru_cache
from typing import Any

from clinsuite.fhir_server.refusal import Refusal
from clinsuite.validators.fhir.fhirpath.temporal import parse_temporal
from clinsuite.validators.fhir.node import Node

Test = Callable[[Node], bool]
Span = tuple[Any, Any]
"""A span holds the least and the greatest value, both included."""

_ALWAYS = (datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC))
_INFINITY = Decimal("Infinity")
_NUMBER = re.compile(r"[+-]?\d{1,40}(\.\d{1,40})?([eE][+-]?\d{1,3})?", re.ASCII)
_COMPARISONS: dict[str, Callable[[Span, Span], bool]] = {
    "eq": lambda has, asked: asked[0] <= has[0] and has[1] <= asked[1],
    "ne": lambda has, asked: not _COMPARISONS["eq"](has, asked),
    "gt": lambda has, asked: has[1] > asked[1],
    "lt": lambda has, asked: has[0] < asked[0],
    "ge": lambda has, asked: has[1] > asked[1] or _COMPARISONS["eq"](has, asked),
    "le": lambda has, asked: has[0] < asked[0] or _COMPARISONS["eq"](has, asked),
    "sa": lambda has, asked: has[0] > asked[1],
    "eb": lambda has, asked: has[1] < asked[0],
}
_MODIFIERS = {
    "token": ":text, :not, ",
    "reference": ":identifier, a resource type, ",
    "string": ":contains, :exact, ",
    "uri": ":below, ",
}


def split(value: str, separator: str) -> list[str]:
    """Split at each separator that no backslash escapes, and keep the escapes."""
    parts = [""]
    for piece in re.findall(rf"\\.?|[{separator}]|[^\\{separator}]+", value, re.DOTALL):
        if piece == separator:
            parts.append("")
        else:
            parts[-1] += piece
    return parts


def unescaped(value: str) -> str:
    return re.sub(r"\\([\\,|$])", r"\1", value)


def matcher(kind: str, modifier: str, value: str, zone: tzinfo) -> Test:
    """Return the test for one value of a parameter. Dates, references and tokens have others."""
    text = unescaped(value)
    match kind, modifier:
        case "token", "text":
            return lambda node: any(_folded(t).startswith(_folded(text)) for t in _labels(node))
        case "reference", "identifier":
            test = _token(value)
            return lambda node: any(map(test, node.all("identifier")))
        case "string", "":
            return lambda node: any(_folded(t).startswith(_folded(text)) for t in strings(node))
        case "string", "contains":
            return lambda node: any(_folded(text) in _folded(t) for t in strings(node))
        case "string", "exact":
            return lambda node: text in strings(node)
        case "uri", "":
            return lambda node: text in (node.value, (node.value or "").partition("|")[0])
        case "uri", "below":
            return lambda node: (node.value or "").startswith(text)
        case "quantity" | "number", "":
            return _quantity(value)
    raise Refusal(
        f"the modifier :{modifier} is not supported for a {kind} parameter",
        advice=known_modifiers(kind),
    )


def known_modifiers(kind: str) -> str:
    return f"The known modifiers are {_MODIFIERS.get(kind, '')}:missing."


def codes(node: Node) -> Iterator[tuple[str, str]]:
    """Yield the system and the code of each coded value in the element."""
    if node.type == "CodeableConcept":
        for coding in node.all("coding"):
            yield from codes(coding)
    elif node.type == "Coding":
        yield node.text("system"), node.text("code")
    elif node.type in {"Identifier", "ContactPoint"}:
        yield node.text("system") if node.type == "Identifier" else "", node.text("value")
    elif node.value is not None:
        yield "", node.value
        if node.field.value_set:
            for system, known in (node.definitions.expansion(node.field.value_set) or {}).items():
                if known is None or node.value in known:
                    yield system, node.value


def strings(node: Node) -> list[str]:
    """Return the element's text, or every part of a name or an address."""
    parts = (part for part in node.descendants() if part.type == "string")
    return [part.value for part in (node, *parts) if part.value]


def period_of(node: Node, zone: tzinfo) -> Span | None:
    if node.type == "Period":
        start, end = (_moment(node.text(name), zone) for name in ("start", "end"))
        return ((start or _ALWAYS)[0], (end or _ALWAYS)[1]) if start or end else None
    if node.type == "Timing":
        parts = (*node.all("event"), *node.all("repeat", "bounds"))
        spans = [span for part in parts if (span := period_of(part, zone))]
        return (min(s[0] for s in spans), max(s[1] for s in spans)) if spans else None
    return _moment(node.value or "", zone)


def range_of(node: Node) -> Span | None:
    if node.type == "Range":
        low, high = (_number(node.text(name, "value")) for name in ("low", "high"))
        if low is None and high is None:
            return None
        return -_INFINITY if low is None else low, _INFINITY if high is None else high
    number = _number(node.value or node.text("value"))
    return None if number is None else (number, number)


def token_of(value: str) -> tuple[str, ...]:
    """Return the code, or the system and the code."""
    if len(parts := split(value, "|")) > 2:
        raise Refusal(f"{value!r} is not of the form system|code")
    return tuple(map(unescaped, parts))


def _token(value: str) -> Test:
    *systems, code = token_of(value)
    return lambda node: any(
        systems in ([], [has_system]) and (has_code == code or (not code and bool(systems)))
        for has_system, has_code in codes(node)
    )


def _labels(node: Node) -> list[str]:
    paths = (("text",), ("display",), ("coding", "display"), ("type", "text"))
    return [label.value for path in paths for label in node.all(*path) if label.value]


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _prefixed(value: str) -> tuple[str, str]:
    if value.startswith("ap"):
        raise Refusal("the prefix ap is not supported")
    return (value[:2], value[2:]) if value[:2] in _COMPARISONS else ("eq", value)


def date_matcher(value: str, zone: tzinfo) -> Callable[[Span], bool]:
    """Return the test of a period for one value of a date parameter."""
    # The + of a time zone arrives as a space where the client did not encode it.
    prefix, text = _prefixed(value.replace(" ", "+"))
    if not (asked := _moment(text, zone)):
        advice = "Write it as in 2025-03, ge2025-03-01 or lt2025-03-01T08:00:00+01:00."
        raise Refusal(f"{value!r} is not a date", advice=advice)
    return lambda has: _COMPARISONS[prefix](has, asked)


@lru_cache(maxsize=2**15)
def _moment(text: str, zone: tzinfo) -> Span | None:
    """Return all the time that a date stands for: 2024 is a year long."""
    parsed = parse_temporal(text.replace(" ", "T", 1))
    if not parsed or parsed.is_time:
        return None
    try:
        own_zone = datetime.strptime(parsed.zone, "%z").tzinfo if parsed.zone else zone
        start = parsed.clock.replace(tzinfo=own_zone)
        if parsed.fraction:
            start += timedelta(seconds=float(parsed.fraction))
            end = start + timedelta(seconds=10.0 ** -min(len(parsed.fraction) - 1, 6))
        elif parsed.precision > 2:
            end = start + timedelta(seconds=(86400, 3600, 60, 1)[parsed.precision - 3])
        else:
            year, month = divmod(start.month + (11 if parsed.precision == 1 else 0), 12)
            end = start.replace(start.year + year, month + 1)
    except (ValueError, OverflowError):
        return None
    return start, end - timedelta(microseconds=1)


def _number(text: str) -> Decimal | None:
    return Decimal(text) if _NUMBER.fullmatch(text) else None


def _quantity(value: str) -> Test:
    written, *unit = map(unescaped, split(value, "|"))
    prefix, text = _prefixed(written)
    number = _number(text)
    if number is None or len(unit) not in (0, 2):
        raise Refusal(f"{value!r} is not of the form number or number|system|code")
    asked = (number, number)
    if prefix in {"eq", "ne"}:
        # 5.4 stands for 5.35 up to, but without, 5.45.
        half = Decimal(5).scaleb(int(number.as_tuple().exponent) - 1)
        asked = (number - half, (number + half).next_minus())

    def test(node: Node) -> bool:
        has = range_of(node)
        return bool(has and _COMPARISONS[prefix](has, asked)) and _has_unit(node, *unit)

    return test


def _has_unit(node: Node, system: str = "", code: str = "") -> bool:
    if node.type == "Range":
        return all(_has_unit(end, system, code) for end in (*node.all("low"), *node.all("high")))
    if system:
        return node.text("system") == system and code in ("", node.text("code"))
    return code in ("", node.text("code"), node.text("unit"), node.text("currency"))
