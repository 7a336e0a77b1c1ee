"""Reads spans of time as Chinese notes write them: 3天, 半月余, 两个多月, 10+年, 数年."""

import math
import re
from typing import NamedTuple

_DAYS = {"分钟": 1 / 1440, "小时": 1 / 24, "h": 1 / 24, "天": 1, "日": 1, "d": 1}
_DAYS |= {"周": 7, "星期": 7, "月": 30, "年": 365}
_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
# 1周 may be 6 or 8 days. 2天 is not 3.
_ROUNDING = 1.15

DATE = re.compile(
    r"(?<![\d*])(?:(?:19|20)[\d*]{2}|\*{4}) ?"
    r"(?:年(?:[\d*]{1,2}月(?:[\d*]{1,2}[日号])?)?|[-./][\d*]{1,2}(?:[-./][\d*]{1,2})?(?![\d*]))"
    r"|(?<![\d*])[\d*]{1,2}月[\d*]{1,2}[日号]|(?<!\d)20\d\d[01]\d[0-3]\d(?!\d)"
)
_SPAN = re.compile(
    r"(?:(?P<low>\d{1,3})[-~～至])?"
    r"(?P<number>\d{1,3}(?:\.\d{1,2})?|[零一二两三四五六七八九十]{1,3}|数十|[半数多几]|\*{1,3})"
    r" ?(?P<more>[余多+＋几])?个?(?P<half>半)?(?P<more_still>[余多])?"
    r"(?P<unit>分钟|小时|星期|[天日周月年]|[hd](?![A-Za-z]))"
    r"(?P<and_half>半(?![天日月年个小]))?(?P<and_more>[余多+＋])?(?P<ago>[以之]?前)?"
)
_NAMED_DAY = re.compile(r"今[日天晨早]|昨[日天晨晚夜]|(?<![目之此以院术])前[天晚]")
_DAYS_SINCE = {"今": (0, 1), "昨": (0, 2), "前": (1, 3)}


class Span(NamedTuple):
    text: str
    shortest: float
    longest: float
    """In days. A vague or masked number spans all lengths."""
    ago: bool
    start: int
    end: int

    def fits(self, other: "Span") -> bool:
        return (
            self.shortest <= other.longest * _ROUNDING
            and other.shortest <= self.longest * _ROUNDING
        )


def spans(text: str) -> list[Span]:
    undated = DATE.sub(lambda date: "_" * len(date[0]), text)
    return [
        Span(match[0], *_days(match), bool(match["ago"]), *match.span())
        for match in _SPAN.finditer(undated)
    ]


def named_days(text: str) -> list[Span]:
    """Return each 今晨, 昨晚 or 前天 as the time that may have passed since."""
    return [
        Span(match[0], *_DAYS_SINCE[match[0][0]], True, *match.span())
        for match in _NAMED_DAY.finditer(text)
    ]


def _days(match: re.Match[str]) -> tuple[float, float]:
    number = _number(match["number"])
    if number is None:
        return 0, math.inf
    number += 0.5 if match["half"] or match["and_half"] else 0
    longest = number
    if match["more"] or match["more_still"] or match["and_more"]:
        # 10余天 runs up to 19 days, 2年余 up to 3 years, neither including the next step.
        longest = (number + (10 if number % 10 == 0 else min(1, number))) / _ROUNDING - 1e-6
    unit = _DAYS[match["unit"]]
    return float(match["low"] or number) * unit, max(number, longest) * unit


def _number(text: str) -> float | None:
    if text[0].isdecimal():
        return float(text)
    if text == "半":
        return 0.5
    tens, ten, ones = text.rpartition("十")
    if (tens and tens not in _DIGITS) or (ones and ones not in _DIGITS):
        return None
    return (_DIGITS.get(tens, 1) * 10 if ten else 0) + _DIGITS.get(ones, 0)
