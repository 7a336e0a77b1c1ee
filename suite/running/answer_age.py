"""Keeps a gate from passing on answers that say nothing of the model as it is now."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Self

from clinsuite.catalog.errors import InputError
from clinsuite.reports.phrases import phrase

DEFAULT_AGE = "1d"
ANY_AGE = "any"

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_DURATION = re.compile(r"([0-9]{1,4}(?:[.,][0-9]+)?) ?([smhdw])")


@dataclass(frozen=True)
class AgeLimit:
    """Counts from the start of the command, so that a long run passes on its own answers."""

    text: str
    earliest: datetime

    @classmethod
    def of(cls, max_age: str) -> Self | None:
        """Return the limit, or None for any age."""
        text = max_age.strip()
        if text.lower() == ANY_AGE:
            return None
        # Upper case is refused, as 6M may be meant as months.
        if not (match := _DURATION.fullmatch("0s" if text == "0" else text)):
            raise InputError(
                "--max-age takes a duration such as 90m, 12h, 30d or 2w, "
                f"or `{ANY_AGE}`, not {max_age!r}."
            )
        age = timedelta(**{_UNITS[match[2]]: float(match[1].replace(",", "."))})
        return cls(text, (datetime.now(UTC) - age).replace(microsecond=0))

    def fault(self, oldest_answer: str | None) -> str | None:
        """Return why answers since this time pass no gate, or None if they may."""
        if oldest_answer is None:
            return None
        try:
            if datetime.fromisoformat(oldest_answer) >= self.earliest:
                return None
        except (ValueError, TypeError):
            pass  # An answer of unknown age is not known to be fresh.
        date = oldest_answer[:16].replace("T", " ") or "?"
        return phrase("gates.too_old", date=date, age=self.text)
