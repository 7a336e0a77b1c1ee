"""Reads and compares dates and times, which can be as coarse as a year."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

_ISO = re.compile(
    r"\d{4}(?:-\d\d(?:-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?)?)?", re.ASCII
)
_GERMAN = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})(?:,? (\d\d:\d\d))?", re.ASCII)
_DAY = len("2000-01-01")


def parse_moment(text: str) -> str | None:
    """Return a date of a case in FHIR's form, or None if the text is no date."""
    if match := _GERMAN.fullmatch(text):
        text = f"{match[3]}-{match[2]:0>2}-{match[1]:0>2} {match[4] or ''}".strip()
    text = text.replace(" ", "T", 1)
    if _ISO.fullmatch(text):
        with suppress(ValueError):
            datetime.fromisoformat(text + "0000-01-01"[len(text) :])
            return text
    return None


def is_within(stated: str, wanted: str) -> bool:
    """Return whether the stated moment is the wanted one, or a more precise one inside it."""
    if len(wanted) <= _DAY or len(stated) <= _DAY:
        return stated.startswith(wanted)
    try:
        first, second = datetime.fromisoformat(stated), datetime.fromisoformat(wanted)
    except ValueError:
        return False
    if not (first.tzinfo and second.tzinfo):
        first, second = first.replace(tzinfo=None), second.replace(tzinfo=None)
    return timedelta(0) <= first - second < timedelta(minutes=1)


def is_coarser(stated: str, wanted: str) -> bool:
    """Return whether the stated moment is true of the wanted one, and says less."""
    return len(stated) <= _DAY and len(stated) < len(wanted) and wanted.startswith(stated)


def last_day(first: str, days: int) -> str | None:
    """Return the last of so many days that begin with this one."""
    with suppress(ValueError, OverflowError):
        return (date.fromisoformat(first[:_DAY]) + timedelta(days - 1)).isoformat()
    return None


def days_of(first: str, last: str) -> int | None:
    """Return how many days there are from the first to the last, both included."""
    with suppress(ValueError):
        return (date.fromisoformat(last[:_DAY]) - date.fromisoformat(first[:_DAY])).days + 1
    return None
