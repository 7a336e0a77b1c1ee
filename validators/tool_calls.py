"""Describes a tool call, and compares its arguments with a case's."""

from decimal import Decimal, InvalidOperation
from typing import Any, NamedTuple

from clinsuite.validators.cleaning import nfc


class Call(NamedTuple):
    """Holds a call that was carried out."""

    name: str
    arguments: dict[str, Any]
    reply: int
    """The number of the reply that made the call."""


def fits(given: Any, written: Any, ignore_case: bool = False) -> bool:
    """Return whether a JSON value is the one that a case has written, whose scalars are text.

    An object may have further keys.
    """
    if isinstance(written, dict):
        return isinstance(given, dict) and all(
            key in given and fits(given[key], item, ignore_case) for key, item in written.items()
        )
    if isinstance(written, list):
        return (
            isinstance(given, list)
            and len(given) == len(written)
            and all(fits(*pair, ignore_case) for pair in zip(given, written, strict=True))
        )
    if given is None or isinstance(given, bool):
        return str(written).lower() in (
            ("null", "none") if given is None else (str(given).lower(),)
        )
    if isinstance(given, int | float):
        try:
            return Decimal(str(given)) == Decimal(str(written))
        except InvalidOperation:
            return False
    if not isinstance(given, str):
        return False
    first, second = nfc(given).strip(), nfc(str(written)).strip()
    return first.casefold() == second.casefold() if ignore_case else first == second
