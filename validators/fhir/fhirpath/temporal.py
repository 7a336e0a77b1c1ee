"""Dates and times of any precision, with zones."""

import calendar
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.quantities import MONTHS, Quantity

_FORMAT = re.compile(
    r"(?:(\d{4})(?:-(\d\d)(?:-(\d\d))?)?)?"
    r"(?:T(?:(\d\d)(?::(\d\d)(?::(\d\d)(\.\d+)?)?)?(Z|[+-]\d\d:\d\d)?)?)?",
    re.ASCII,
)
_ANY_DAY = (2000, 1, 1)
_ENDS = (4, 7, 10, 13, 16, 19, 23)
_DIGITS = (4, 6, 8, 10, 12, 14, 17)
_DATE_DIGITS = 8
# The length of a date's last part, for each precision: a year has 365 days and a month 30.
_SECONDS = (365 * 86400, 30 * 86400, 86400, 3600, 60)
_EARLIEST_ZONE, _LATEST_ZONE = "+14:00", "-12:00"


@dataclass(frozen=True, slots=True)
class Temporal:
    text: str
    clock: datetime
    """As written, without its zone, and with the missing parts at their lowest."""
    precision: int
    """1 for a year, up to 6 for seconds."""
    fraction: str
    zone: str
    is_time: bool

    def __str__(self) -> str:
        return self.text.strip("T")

    @property
    def type(self) -> str:
        return "Time" if self.is_time else "DateTime" if "T" in self.text else "Date"

    @property
    def digits(self) -> int:
        """Return how many digits it is written with."""
        whole = _DIGITS[self.precision - 1] - (_DATE_DIGITS if self.is_time else 0)
        return whole + len(self.fraction[1:])

    def as_date_time(self) -> "Temporal":
        return self if "T" in self.text else replace(self, text=self.text + "T")

    def parts(self, in_utc: bool = True) -> tuple[Any, ...]:
        clock = self.clock
        if in_utc and self.zone not in ("", "Z"):
            offset = timedelta(hours=int(self.zone[1:3]), minutes=int(self.zone[4:]))
            with suppress(OverflowError):  # in the first hours of year 1, and the last of 9999
                clock += offset if self.zone[0] == "-" else -offset
        seconds = clock.second + Decimal("0" + self.fraction)
        return (*clock.timetuple()[:5], seconds)[: self.precision]

    def compare(self, other: "Temporal") -> int | None:
        """None where the precision cannot tell. Without two zones, the clocks are compared."""
        in_utc = bool(self.zone and other.zone)
        for left, right in zip(self.parts(in_utc), other.parts(in_utc), strict=False):
            if left != right:
                return -1 if left < right else 1
        return 0 if self.precision == other.precision else None

    def plus(self, amount: Quantity) -> "Temporal | None":
        """Add a duration, of which what is finer than this value's precision is dropped."""
        if amount.is_calendar and amount.unit not in ("s", "ms"):
            amount = replace(amount, value=amount.value.to_integral_value("ROUND_DOWN"))
        if amount.unit in MONTHS:
            months = _whole(amount.value) * MONTHS[amount.unit]
            return self._plus_months(int(months / 12) * 12 if self.precision == 1 else months)
        if (duration := amount.to("s")) is None:
            raise EvaluationError(f"'{amount.unit}' is not a unit of time")
        seconds = duration.value
        if self.precision <= len(_SECONDS):
            steps = _whole(seconds / _SECONDS[self.precision - 1])
            if self.precision <= 2:
                return self._plus_months(steps * 12 if self.precision == 1 else steps)
            seconds = Decimal(steps * _SECONDS[self.precision - 1])
        seconds += Decimal("0" + self.fraction)
        whole = _whole(seconds.to_integral_value("ROUND_FLOOR"))
        rest = seconds - whole
        places = min(max(len(self.fraction) - 1, 3 if rest else 0), 9)
        fraction = f"{rest:.9f}"[1 : places + 2] if places else ""
        return self._at(self.clock + timedelta(seconds=whole), fraction)

    def _plus_months(self, count: int) -> "Temporal | None":
        year, month = divmod(self.clock.year * 12 + self.clock.month - 1 + count, 12)
        day = min(self.clock.day, calendar.monthrange(year, month + 1)[1])
        return self._at(self.clock.replace(year, month + 1, day), self.fraction)

    def _at(self, clock: datetime, fraction: str) -> "Temporal | None":
        return self._like(clock.isoformat()[: _ENDS[self.precision - 1]] + fraction, self.zone)

    def _like(self, text: str, zone: str) -> "Temporal | None":
        """Return a value of this one's type, from a text that starts with a date."""
        found = parse_temporal(text[10:] if self.is_time else text + (zone if "T" in text else ""))
        return found.as_date_time() if found and self.type == "DateTime" else found

    def boundary(self, digits: int | None, is_high: bool) -> "Temporal | None":
        """Return the first or last moment that this may stand for, to so many digits."""
        if digits is None:
            digits = _DATE_DIGITS if self.type == "Date" else _DIGITS[-1]
        elif self.is_time:
            digits += _DATE_DIGITS
        if digits not in _DIGITS:
            return None
        text = self.clock.isoformat()
        if is_high:
            month = self.clock.month if self.precision > 1 else 12
            last = f"0000-{month:02}-{calendar.monthrange(self.clock.year, month)[1]}T23:59:59"
            text = text[: (end := _ENDS[self.precision - 1])] + last[end:]
        text += (self.fraction or ".") + ("999" if is_high else "000")
        zone = self.zone or (_LATEST_ZONE if is_high else _EARLIEST_ZONE)
        return self._like(text[: _ENDS[_DIGITS.index(digits)]], zone)


def _whole(number: Decimal) -> int:
    # Checked first, because writing out a million digits takes long.
    if abs(number) > 10**15:
        raise OverflowError
    return int(number)


def parse_temporal(text: str) -> Temporal | None:
    """A time alone starts with T."""
    match = _FORMAT.fullmatch(text)
    if not match or not (match[1] or match[4]) or (match[1] and match[4] and not match[3]):
        return None
    is_time = not match[1]
    given = [*(_ANY_DAY if is_time else ()), *(int(part) for part in match.groups()[:6] if part)]
    year, month, day, hour, minute, second = given + [1, 1, 1, 0, 0, 0][len(given) :]
    try:
        clock = datetime(year, month, day, hour, minute, second)
    except ValueError:
        return None
    return Temporal(text, clock, len(given), match[7] or "", match[8] or "", is_time)
