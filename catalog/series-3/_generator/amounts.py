"""Reads numbers, grades, measurements and dates."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .reading import Mention, Record

DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
DECIMAL = r"\d+(?:\.\d+)?"
NUMBER = rf"(?:{DECIMAL}|[一二三四五六七八九十百]+|两|半)"
GRADE = "IV|I{1,3}|[1-4一二三四]"
KILOGRAMS = {"kg": 1.0, "公斤": 1.0, "千克": 1.0, "斤": 0.5}
MASS = "|".join(KILOGRAMS)
DAYS = {"年": 365, "月": 30, "周": 7, "天": 1}


def number(text: str) -> float:
    """Arabic or Chinese, below 1,000. Of an estimate such as 五六, the upper end."""
    if text == "半":
        return 0.5
    if text[0].isdecimal():
        return float(text)
    total = digit = 0
    for character in text:
        if character in DIGITS:
            digit = DIGITS[character]
        else:
            total += (digit or 1) * (10 if character == "十" else 100)
            digit = 0
    return total + digit


def grade(text: str) -> int:
    return {"I": 1, "II": 2, "III": 3, "IV": 4}.get(text) or int(number(text))


def measurements(
    record: Record, names: str, units: dict[str, float], topics: str = ""
) -> Iterator[tuple[Mention, float]]:
    """Each value with one of the units that follows a name, times that unit's factor."""
    factors = {unit.lower(): factor for unit, factor in units.items()}
    spellings = "|".join(map(re.escape, sorted(units, key=len, reverse=True)))
    value = rf"({DECIMAL})\s*((?i:{spellings}))"
    for mention in record.mentions(rf"(?:{names})[^\d,、]{{0,10}}{value}", topics):
        later = re.match(rf"(?:[和及]|[^\d,、]{{0,4}}[至到]){value}", mention.rest)
        for match in filter(None, (mention.match, later)):
            yield mention, round(float(match[1]) * factors[match[2].lower()], 2)


def date_in(text: str, today: date) -> date | None:
    """The last date that the text names. A month counts as its 15th, a year as 1 July."""
    found = None
    calendar = r"(\d{4}|今|去|前)年(?:(\d+)月(?:(\d+)日)?)?"
    for match in re.finditer(rf"{calendar}|({NUMBER})个?多?(年|月|周|天)[多余半]?前", text):
        year, month, day, count, unit = match.groups()
        if count:
            found = today - timedelta(days=number(count) * DAYS[unit])
        else:
            year = int(year) if year.isdecimal() else today.year - "今去前".index(year)
            found = date(year, int(month), int(day or 15)) if month else date(year, 7, 1)
    return found


def age(record: Record) -> float | None:
    """Completed years at admission, from the record's opening."""
    opening = record.sentences[0].topic
    for mention in record.mentions(rf"({NUMBER})(周?岁|个?月龄)|\d{{4}}年\d+月\d+日", opening):
        count, unit = mention.match.groups()
        if count:
            return number(count) // (12 if "月" in unit else 1)
        if "生" in mention.clause and (born := date_in(mention.match[0], record.admitted)):
            today = record.admitted
            return today.year - born.year - ((today.month, today.day) < (born.month, born.day))
    return None
