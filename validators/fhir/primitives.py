"""The written form of each primitive type."""

import re
from collections.abc import Callable
from datetime import date

_YEAR = r"(?!0000)[0-9]{4}"
_MONTH = r"-(?:0[1-9]|1[0-2])"
_DAY = r"-[0-3][0-9]"
# No second 60: the specification's pattern has it, but its XML schema refuses it.
_TIME = r"(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\.[0-9]+)?"
_CLOCK = rf"T{_TIME}(?:Z|[+-](?:(?:0[0-9]|1[0-3]):[0-5][0-9]|14:00))"

# RFC 3986, but like XML Schema tolerant of characters that only lack their escaping.
_ESCAPE = "%[0-9A-Fa-f]{2}"
_AUTHORITY = (
    rf"//(?:(?:[^\s%/?#\[\]@]|{_ESCAPE})*+@)?"
    rf"(?:\[[0-9A-Fa-f:.]+\]|(?:[^\s%/?#\[\]@:]|{_ESCAPE})*+)(?::[0-9]{{1,9}})?(?![^/?#])"
)
_URI = (
    rf"(?=.)(?:[A-Za-z][A-Za-z0-9+.\-]*+:|(?![^/?#:]*+:))(?:{_AUTHORITY}|(?!//))"
    rf"(?:[^\s%#\[\]]++|{_ESCAPE})*+(?:#(?:[^\s%#]++|{_ESCAPE})*+)?"
)
_BASE64 = re.compile(r"[A-Za-z0-9+/]++(?:(?<=[AEIMQUYcgkosw048])=|(?<=[AQgw])==)?")
_WITHOUT_SPACE = str.maketrans("", "", " \t\r\n")


def _pattern(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern, re.ASCII).fullmatch


def _dated(pattern: str) -> Callable[[str], object]:
    matches = _pattern(pattern)
    return lambda text: matches(text) and (len(text) < 10 or _is_real_day(text[:10]))


def _is_real_day(text: str) -> bool:
    try:
        date.fromisoformat(text)
    except ValueError:
        return False
    return True


def _integer(least: int) -> Callable[[str], object]:
    matches = _pattern(("-?" if least < 0 else "") + "(?:0|[1-9][0-9]{0,9})")
    return lambda text: matches(text) and least <= int(text) < 2**31


def _is_base64(text: str) -> bool:
    """White space may stand between groups of four."""
    compact = text.translate(_WITHOUT_SPACE)
    return bool(_BASE64.fullmatch(compact)) and all(len(part) % 4 == 0 for part in text.split())


_FORMS: dict[str, Callable[[str], object]] = {
    "boolean": _pattern("true|false"),
    "integer": _integer(-(2**31)),
    "unsignedInt": _integer(0),
    "positiveInt": _integer(1),
    "decimal": _pattern(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?0*[0-9]{1,3})?"),
    "date": _dated(rf"{_YEAR}(?:{_MONTH}(?:{_DAY})?)?"),
    "dateTime": _dated(rf"{_YEAR}(?:{_MONTH}(?:{_DAY}(?:{_CLOCK})?)?)?"),
    "instant": _dated(_YEAR + _MONTH + _DAY + _CLOCK),
    "time": _pattern(_TIME),
    "code": re.compile(r"\S++(?: \S++)*+").fullmatch,  # no Unicode space either
    "id": _pattern(r"[A-Za-z0-9\-.]{1,64}"),
    "uri": _pattern(_URI),
    "url": _pattern(_URI),
    "canonical": _pattern(_URI),
    "oid": _pattern(r"urn:oid:[0-2](?:\.(?:0|[1-9][0-9]*+))++"),
    "uuid": _pattern(r"urn:uuid:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"),
    "base64Binary": _is_base64,
}


def is_well_formed(type_name: str, text: str) -> bool:
    form = _FORMS.get(type_name)
    return form is None or bool(form(text))
