"""Reads JSON from models and sandboxed code as RFC 8259 defines it.

Python's own parser accepts NaN and Infinity, hides a key that an object has twice, and returns
values that are nested too deeply for the code that walks them.
"""

import json
import math
from collections import Counter
from collections.abc import Callable
from typing import Any, NoReturn

MAX_DEPTH = 100


class TooDeepError(ValueError):
    """Arrays and objects are nested more than `MAX_DEPTH` levels deep."""

    def __init__(self) -> None:
        super().__init__(f"nested more than {MAX_DEPTH} levels deep")


class AmbiguousObject(dict[str, Any]):
    """An object that names the keys in `repeated` more than once. It holds their last values."""

    repeated: list[str]


def loads(text: str | bytes | bytearray, on_repeat: Callable[[str], object] | None = None) -> Any:
    """Return the one value in the text, and call `on_repeat` with each key that is repeated.

    Anything else raises a ValueError: JSONDecodeError for the syntax, TooDeepError for the depth.
    """
    try:
        value = json.loads(text, **_hooks(on_repeat))
    except RecursionError:  # The parser reaches several times MAX_DEPTH.
        raise TooDeepError from None
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_DEPTH):
        level = [
            member
            for item in level
            for member in (item.values() if isinstance(item, dict) else item)
            if isinstance(member, (dict, list))
        ]
        if not level:
            return value
    raise TooDeepError


def decoder(
    on_repeat: Callable[[str], object] | None = None,
    *,
    number: Callable[[str], Any] | None = None,
    control_characters: bool = False,
) -> json.JSONDecoder:
    """Return a decoder that reads as `loads` does, but leaves the depth to its caller.

    `number` is given each number as written, NaN and Infinity included, and returns its value.
    `control_characters` allows line breaks and tabs within a string.
    """
    hooks = _hooks(on_repeat)
    if number:
        hooks |= dict.fromkeys(("parse_int", "parse_float", "parse_constant"), number)
    return json.JSONDecoder(strict=not control_characters, **hooks)


def _hooks(on_repeat: Callable[[str], object] | None) -> dict[str, Any]:
    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(members := dict(pairs)) == len(pairs):
            return members
        marked = AmbiguousObject(members)
        marked.repeated = [key for key, n in Counter(key for key, _ in pairs).items() if n > 1]
        if on_repeat:
            for key in marked.repeated:
                on_repeat(key)
        return marked

    return {"object_pairs_hook": mapping, "parse_constant": _refuse, "parse_float": _finite}


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a JSON value")


def _finite(written: str) -> float:
    if math.isinf(number := float(written)):
        raise ValueError(f"{written} is out of range")
    return number
