"""What Excel takes from the reader's regional settings, and not from the workbook."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

_CHINESE_FORMATS = {
    **dict.fromkeys((27, 36, 50, 52), 'yyyy"年"m"月"'),
    **dict.fromkeys((28, 29, 51, 53, 54, 58), 'm"月"d"日"'),
    30: "m-d-yy",
    31: 'yyyy"年"m"月"d"日"',
    32: 'h"时"mm"分"',
    33: 'h"时"mm"分"ss"秒"',
    **dict.fromkeys((34, 55), '上午/下午h"时"mm"分"'),
    **dict.fromkeys((35, 56), '上午/下午h"时"mm"分"ss"秒"'),
    57: 'yyyy"年"m"月"',
}
# A workbook spells out the built-in formats that have a currency, so these are only a default.
_WHOLE, _DECIMAL = (3, 5, 6, 37, 38, 41, 42), (4, 7, 8, 39, 40, 43, 44)
_FORMATS = {
    1: "0",
    2: "0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    48: "##0.0E+0",
    49: "@",
    **dict.fromkeys(_WHOLE, "#,##0"),
    **dict.fromkeys(_DECIMAL, "#,##0.00"),
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    # The short date differs between English-speaking countries, so it is given as in ISO 8601.
    14: "yyyy-mm-dd",
    22: "yyyy-mm-dd hh:mm",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    **_CHINESE_FORMATS,
}


@dataclass(frozen=True)
class Locale:
    formats: Mapping[int, str]
    long_date: str
    months: Sequence[str]
    short_months: Sequence[str]
    days: Sequence[str]
    """From Sunday on."""
    short_days: Sequence[str]
    point: str = "."
    thousands: str = ","
    date_separator: str = "/"
    true: str = "TRUE"
    false: str = "FALSE"

    def code_of(self, format: str | int) -> str:
        """Return the code of a built-in format, or of one that stands for the system's."""
        if isinstance(format, int):
            return self.formats.get(format, "General")
        if format.lower().startswith(("[$-f800]", "[$-x-sysdate]")):
            return self.long_date
        if format.lower().startswith(("[$-f400]", "[$-x-systime]")):
            return self.formats[21]
        return format


_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday"
_GERMAN_MONTHS = (
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"
)
_GERMAN_DAYS = "Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag"

ENGLISH = Locale(
    formats=_FORMATS,
    long_date=_FORMATS[14],
    months=_MONTHS.split(),
    short_months=[month[:3] for month in _MONTHS.split()],
    days=_DAYS.split(),
    short_days=[day[:3] for day in _DAYS.split()],
)
GERMAN = Locale(
    formats=_FORMATS
    | {14: "dd/mm/yyyy", 15: "dd/ mmm yy", 16: "dd/ mmm", 17: "mmm yy"}
    | {20: "hh:mm", 21: "hh:mm:ss", 22: "dd/mm/yyyy hh:mm"},
    long_date="dddd, d/ mmmm yyyy",
    months=_GERMAN_MONTHS.split(),
    short_months=["Mrz" if month == "März" else month[:3] for month in _GERMAN_MONTHS.split()],
    days=_GERMAN_DAYS.split(),
    short_days=[day[:2] for day in _GERMAN_DAYS.split()],
    point=",",
    thousands=".",
    date_separator=".",
    true="WAHR",
    false="FALSCH",
)
# Chinese Excel names months and days in English, unless the format's code asks for Chinese.
CHINESE = replace(
    ENGLISH, formats=_FORMATS | {14: "yyyy/m/d", 22: "yyyy/m/d h:mm"}, long_date=_FORMATS[31]
)
CHINESE_NAMES = replace(
    CHINESE,
    months=[f"{number}月" for number in (*"一二三四五六七八九十", "十一", "十二")],
    short_months=[f"{number}月" for number in range(1, 13)],
    days=[f"星期{day}" for day in "日一二三四五六"],
    short_days=[f"周{day}" for day in "日一二三四五六"],
)
_BY_LANGUAGE = {
    **dict.fromkeys(("de", "deutsch", "german", "德语"), GERMAN),
    **dict.fromkeys(("zh", "chinese", "chinesisch", "中文"), CHINESE),
}
_NAMES = {"de": GERMAN, "en": ENGLISH, "zh": CHINESE_NAMES}
_LANGUAGE_IDS = {0x07: "de", 0x09: "en", 0x04: "zh"}


def locale_of(language: str | None) -> Locale:
    tag = (language or "").casefold().replace("_", "-")
    return _BY_LANGUAGE.get(tag.partition("-")[0], ENGLISH)


def names_of(locale_id: str) -> Locale | None:
    """Return the locale whose months and days a code such as `[$-407]` or `[$-de-DE]` asks for."""
    if re.fullmatch("[0-9a-f]{3,8}|[479]", locale_id):
        return _NAMES.get(_LANGUAGE_IDS.get(int(locale_id, 16) & 0x3FF, ""))
    return _NAMES.get(locale_id.partition("-")[0])
