"""Dates and times of any precision, with zones."""

import calendar
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.quantities import MONTHS, SECONDS, Quantity

_FORMAT = re.compile(
    r"(?:(\d{4})(?:-(\d\d)(?:-(\d\d))?)?)?"
    r"(?:T(?:(\d\d)(?::(\d\d)(?::(\d\d)(\.\d+)?)?)?(Z|[+-]\d\d:\d\d)?)?)?",
    re.ASCII,
)
_ANY_DAY = (2000, 1, 1)
_ENDS = (4, 7, 10, 13, 16, 19)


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
        clock = self.clock + timedelta(seconds=float("0" + self.fraction))
        if amount.unit in MONTHS:
            months = clock.year * 12 + clock.month - 1 + int(amount.value) * MONTHS[amount.unit]
            year, month = months // 12, months % 12 + 1
            day = min(clock.day, calendar.monthrange(year, month)[1])
            clock = clock.replace(year, month, day)
        elif amount.unit in SECONDS:
            clock += timedelta(seconds=float(amount.normalised()[0]))
        else:
            raise EvaluationError(f"'{amount.unit}' is not a unit of time")
        text = clock.isoformat()
        if self.precision < len(_ENDS):
            text = text[: _ENDS[self.precision - 1]]
        return parse_temporal(text[10:] if self.is_time else text + self.zone)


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
