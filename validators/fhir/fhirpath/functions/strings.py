"""String manipulation, but for regular expressions, which are in `patterns`."""

import base64
import binascii
import html
import json
import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from clinsuite.validators.fhir.fhirpath import limits
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.scope import Signature
from clinsuite.validators.fhir.fhirpath.values import (
    Items,
    describe,
    optional,
    present,
    single_of,
)

_Codec = tuple[Callable[[bytes], bytes], Callable[[str], bytes]]
_ENCODINGS: dict[str, _Codec] = {
    "hex": (binascii.hexlify, binascii.unhexlify),
    "base64": (base64.b64encode, partial(base64.b64decode, validate=True)),
    "urlbase64": (
        base64.urlsafe_b64encode,
        partial(base64.b64decode, altchars=b"-_", validate=True),
    ),
}
_JSON_ESCAPES = re.compile(r'(?:\\u[dD][89abAB][0-9a-fA-F]{2})?\\u[0-9a-fA-F]{4}|\\["\\/bfnrt]')
_ESCAPINGS: dict[str, tuple[Callable[[str], str], Callable[[str], str]]] = {
    "html": (html.escape, html.unescape),
    "json": (
        lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
        partial(_JSON_ESCAPES.sub, lambda escapes: json.loads(f'"{escapes[0]}"')),
    ),
}
_LONGEST_ESCAPE = len("&quot;")
_ESCAPED = "&<>\"'\\" + "".join(map(chr, range(32)))


def on_text(apply: Callable[..., Any], *kinds: type, least: int | None = None) -> Signature:
    """Return a function of one string, which is empty if that or an argument is."""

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


def _join(items: Items, separator: Items = ()) -> Items:
    texts = [single_of(str, [value]) or "" for value in present(items)]
    between = single_of(str, separator) or ""
    limits.check_characters(sum(map(len, texts)) + len(between) * (len(texts) - 1))
    return (between.join(texts),) if items else ()


def _named(name: str, formats: Mapping[str, Any]) -> Any:
    if name not in formats:
        raise EvaluationError(f"{describe(name)} is none of {', '.join(formats)}")
    return formats[name]


def _encode(text: str, name: str) -> str:
    data = text.encode()
    limits.check_characters(len(data) * 2 if name == "hex" else len(data) * 4 // 3)
    return str(_named(name, _ENCODINGS)[0](data), "ascii")


def _decode(text: str, name: str) -> str | None:
    try:
        # FHIR's base64Binary may have white space.
        return str(_named(name, _ENCODINGS)[1](re.sub(r"\s+", "", text)), "utf-8")
    except ValueError:
        return None


def _escape(text: str, name: str) -> str:
    limits.check_characters(len(text) + sum(map(text.count, _ESCAPED)) * (_LONGEST_ESCAPE - 1))
    return str(_named(name, _ESCAPINGS)[0](text))


FUNCTIONS: dict[str, Signature] = {
    "indexOf": on_text(str.find, str),
    "substring": on_text(_substring, int, int, least=1),
    "startsWith": on_text(str.startswith, str),
    "endsWith": on_text(str.endswith, str),
    "contains": on_text(str.__contains__, str),
    "upper": on_text(str.upper),
    "lower": on_text(str.lower),
    "trim": on_text(str.strip),
    "length": on_text(len),
    "toChars": on_text(_split),
    "split": on_text(_split, str),
    "join": (_join, 0, 1),
    "replace": on_text(_replace, str, str),
    "lastIndexOf": on_text(str.rfind, str),
    "encode": on_text(_encode, str),
    "decode": on_text(_decode, str),
    "escape": on_text(_escape, str),
    "unescape": on_text(lambda text, name: _named(name, _ESCAPINGS)[1](text), str),
}
