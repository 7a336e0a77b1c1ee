"""Gives XML Schemas pattern facets and XPath functions that cannot backtrack without end."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import xmlschema
from xmlschema.validators import XsdAssertionFacet, XsdPatternFacets

from clinsuite.validators.patterns.dialects import xsd_pattern
from clinsuite.validators.patterns.matching import Pattern

_REPLACEMENT_PART = re.compile(r"\\([\\$])|\$([0-9]+)|([^\\$]+)|(.)")


class PatternFacets(XsdPatternFacets):
    def __call__(self, value: Any) -> None:
        if not isinstance(value, str):
            super().__call__(value)
        elif all(xsd_pattern(written).search(value) is None for written in self.regexps):
            reason = f"value doesn't match any pattern of {self.regexps!r}"
            raise xmlschema.XMLSchemaValidationError(self, value, reason)


class AssertionFacet(XsdAssertionFacet):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        _replace_in(self)


def replace_functions(schema: xmlschema.XMLSchema11) -> None:
    """Make the schema's assertions and type alternatives use the functions of this module."""
    for component in schema.maps.iter_components():
        for kind in ("assertions", "alternatives"):
            for test in getattr(component, kind, ()):
                _replace_in(test)


def _replace_in(test: Any) -> None:
    """Make the calls in a parsed XPath test use the functions of this module."""
    for call in test.token.iter(*_FUNCTIONS) if test.token is not None else ():
        call.evaluate = partial(_FUNCTIONS[call.symbol], call)


def _arguments(call: Any, context: Any, flags_at: int) -> tuple[str, Pattern]:
    """Return the call's input and its pattern, or raise the error that XPath defines."""
    text = call.get_argument(context, default="", cls=str)
    written = call.get_argument(context, 1, required=True, cls=str)
    has_flags = len(call) > flags_at
    flags = call.get_argument(context, flags_at, required=True, cls=str) if has_flags else ""
    if set(flags) - set("smix"):
        raise call.error("FORX0001", f"Invalid regular expression flags {flags!r}")
    try:
        pattern = xsd_pattern(written, flags, is_xpath=True)
    except ValueError as error:
        raise call.error("FORX0002", str(error)) from None
    if call.symbol != "matches" and pattern.search("") is not None:
        raise call.error("FORX0003", f"Regular expression {written!r} matches the empty string")
    return text, pattern


def _matches(call: Any, context: Any = None) -> bool:
    text, pattern = _arguments(call, context, 2)
    return pattern.search(text) is not None


def _tokenize(call: Any, context: Any = None) -> list[str]:
    text, pattern = _arguments(call, context, 2)
    return [piece.before for piece in pattern.split(text)] if text else []


def _replace(call: Any, context: Any = None) -> str:
    text, pattern = _arguments(call, context, 3)
    replacement = call.get_argument(context, 2, required=True, cls=str)
    parts = _REPLACEMENT_PART.findall(replacement)
    if any(stray for *_, stray in parts):
        raise call.error("FORX0004", f"Invalid replacement string {replacement!r}")
    result = []
    for before, groups in pattern.split(text):
        result.append(before)
        for escaped, digits, literal, _ in parts if groups else ():
            result.append(_group(groups, digits) if digits else escaped + literal)
    return "".join(result)


def _group(groups: tuple[str, ...], digits: str) -> str:
    """Return what `$digits` stands for. Digits beyond the last group's number are plain text."""
    number = digits
    while len(number) > 1 and int(number) >= max(len(groups), 10):
        number = number[:-1]
    return (groups[int(number)] if int(number) < len(groups) else "") + digits[len(number) :]


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "matches": _matches,
    "replace": _replace,
    "tokenize": _tokenize,
}
