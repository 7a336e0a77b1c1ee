"""Dates, times and durations, which a workbook stores as a number of days."""

from collections.abc import Sequence
from datetime import date, timedelta

from clinsuite.catalog.number_formats.codes import NotShown, Section, Token
from clinsuite.catalog.number_formats.locales import CHINESE_NAMES, Locale, names_of

_LAST_DAY = 2_958_465  # 31 December 9999
_DAYS_TO_1904 = 1462
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def date_text(days: float, section: Section, locale: Locale, date1904: bool) -> str:
    offset = _DAYS_TO_1904 if date1904 else 0
    if (days < 0 and not date1904) or abs(days) + offset >= _LAST_DAY + 0.99999:
        raise NotShown("shows as #####")
    tokens = section.tokens
    places = sum(token.kind == "digit" for token in tokens)
    seconds, rest = divmod(int(abs(days) * 86_400 * 10**places + 0.5), 10**places)
    decimals = iter(f"{rest:0{places}}")
    day, hour = seconds // 86_400 + offset, seconds // 3600 % 24
    has_half_day = any(token.kind == "half_day" for token in tokens)
    clock = {"h": (hour % 12 or 12) if has_half_day else hour, "m": seconds // 60 % 60}
    clock["s"] = seconds % 60
    names = names_of(section.locale_id) if section.locale_id else locale
    parts = ["-" * (days < 0)]
    for index, (kind, text) in enumerate(tokens):
        code = text.lower()
        if kind == "elapsed":
            text = f"{seconds // _SECONDS[code[0]]:0{len(code)}}"
        elif kind == "date" and (code[0] in "hs" or _is_minutes(tokens, index)):
            text = f"{clock[code[0]]:0{min(len(code), 2)}}"
        elif kind == "date":
            text = _calendar_text(day, code, names)
        elif kind == "half_day":
            text = (text.upper() if code == "am/pm" else text).split("/")[hour >= 12]
        elif kind == "digit":
            text = next(decimals)
        elif kind == "." and tokens[index + 1 : index + 2] == (Token("digit", "0"),):
            text = locale.point
        elif kind == "/":
            # German Excel saves TT.MM.JJJJ as dd/mm/yyyy, and a slash that is meant with a `\`.
            text = locale.date_separator
        parts.append(text)
    return "".join(parts)


def _is_minutes(tokens: Sequence[Token], index: int) -> bool:
    """`m` and `mm` are minutes after hours or before seconds, and the month elsewhere."""

    def units(part: Sequence[Token]) -> str:
        return "".join(text[0].lower() for kind, text in part if kind in ("date", "elapsed"))

    return tokens[index].text.lower() in ("m", "mm") and (
        units(tokens[:index]).endswith("h") or units(tokens[index + 1 :]).startswith("s")
    )


def _calendar_text(serial: int, code: str, names: Locale | None) -> str:
    year, month, day = _calendar(serial)
    weekday = (serial - 1) % 7
    if code[0] in "ye":
        return f"{year % 100:02}" if code in ("y", "yy") else str(year)
    if len(code) <= 2:
        return f"{month if code[0] == 'm' else day:0{len(code)}}"
    if code[0] == "a" and names is not None:
        name = CHINESE_NAMES.days[weekday]
        return name[-1] if code == "aaa" else name
    if names is None:
        raise NotShown("shows in a language that is not read")
    if code[0] == "d":
        return (names.short_days if code == "ddd" else names.days)[weekday]
    name = (names.short_months if code == "mmm" else names.months)[month - 1]
    if code == "mmmmm":
        return name[:-1] if name.endswith("月") else name[0]
    return name


def _calendar(serial: int) -> tuple[int, int, int]:
    """Excel counts a 0 January and a 29 February 1900."""
    if serial in (0, 60):
        return (1900, 2, 29) if serial else (1900, 1, 0)
    day = date(1899, 12, 30) + timedelta(serial + (serial < 60))
    return day.year, day.month, day.day
