"""Defines how often a drug is taken, and reads that from words."""

import re
from dataclasses import dataclass
from decimal import Decimal

from clinsuite.validators.facts.amounts import Amount
from clinsuite.validators.facts.words import folded

ONCE = Amount(Decimal(1), Decimal(1))
DAY = Amount(Decimal(1), Decimal(1), "d")
WEEK = Amount(Decimal(1), Decimal(1), "wk")

# A month of 30 days is a month. Four weeks are not.
_TOLERANCE = Decimal("0.02")
_CLAUSE = re.compile(r"[,;，；。()（）\n]|\.\s")
_NO_SCHEDULE = re.compile(
    r"\b(?:max|höchst|bis zu|up to|not?\b|never|nicht|nie|kein|statt|instead|previous|former|was\b"
    r"|zuvor|vorher|bisher|except|außer|ausser|other day|übrigen)"
    r"|avoid|danger|fatal|risk|toxi|vermeid|gefähr|tödlich|[不勿禁非原除]|最多|此前|其余|避免|危|致命|毒"
)
_DAILY = re.compile(
    r"\b(?:daily|(?:every|each|per|a) day|täglich|tgl|pro tag|jeden tag|[qo]\.?d|[btq]\.?i\.?d)\b"
    r"|\b[\d½](?:-[\d½]){2,3}\b|每[日天晨晚]|一[日天][一二两三四\d]次"
)
_WEEKLY = re.compile(
    r"week|woche|wöchent|\bqw\b|[周週]|星期|\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b"
    r"|\b(?:montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)"
)
_ONCE_A_WEEK = re.compile(
    r"\b(?:weekly|once (?:a|per) week|wöchentlich|(?:einmal|1 ?x) (?:pro|die|in der) woche|qw)\b"
    r"|每周(?:一|1)次"
)


@dataclass(frozen=True)
class Schedule:
    times: Amount
    every: Amount

    @property
    def per_day(self) -> tuple[Decimal, Decimal] | None:
        """Return the least and the most doses a day, or None if the interval is no time."""
        days = self.every.converted("d")
        if days is None or days.low <= 0 or days.high <= 0:
            return None
        return self.times.low / days.high, self.times.high / days.low

    def agrees_with(self, other: "Schedule") -> bool:
        mine, theirs = self.per_day, other.per_day
        pairs = zip(mine, theirs, strict=True) if mine and theirs else None
        return pairs is not None and all(abs(a - b) <= b * _TOLERANCE for a, b in pairs)

    def is_far_from(self, other: "Schedule") -> bool:
        """Return whether one is at least daily and the other at most twice a week."""
        rates = sorted(own[1] for own in (self.per_day, other.per_day) if own)
        return len(rates) == 2 and rates[0] < Decimal("0.3") and rates[1] >= 1


def times_in(count: int | Decimal, every: Amount) -> Schedule:
    return Schedule(Amount(Decimal(count), Decimal(count)), every)


def rhythm_in(text: str) -> Schedule | None:
    """Return whether a dosage's text says daily or weekly, if it says one and not the other.

    A limit, a warning and an earlier schedule, as in "never daily", say neither.
    """
    clauses = [c for c in _CLAUSE.split(folded(text[:2000])) if not _NO_SCHEDULE.search(c)]
    is_daily = any(map(_DAILY.search, clauses))
    if is_daily:
        return None if any(map(_WEEKLY.search, clauses)) else Schedule(ONCE, DAY)
    return Schedule(ONCE, WEEK) if any(map(_ONCE_A_WEEK.search, clauses)) else None
