"""Quantities. Units convert within time, and between metric prefixes of g, L, m and mol."""

from dataclasses import dataclass, replace
from decimal import Decimal

CALENDAR_UNITS = {
    "year": "a", "month": "mo", "week": "wk", "day": "d",
    "hour": "h", "minute": "min", "second": "s", "millisecond": "ms",
}  # fmt: skip
SECONDS = {"wk": 604800, "d": 86400, "h": 3600, "min": 60, "s": 1, "ms": Decimal("0.001")}
MONTHS = {"a": 12, "mo": 1}

_PREFIXES = {"k": 3, "": 0, "d": -1, "c": -2, "m": -3, "u": -6, "n": -9, "p": -12}
_BASES = {"g": "g", "L": "L", "l": "L", "m": "m", "mol": "mol"}
_CONVERSIONS = (
    {
        prefix + unit: (Decimal(10) ** power, base)
        for prefix, power in _PREFIXES.items()
        for unit, base in _BASES.items()
    }
    | {unit: (Decimal(factor), "s") for unit, factor in SECONDS.items()}  # type: ignore[arg-type]
    | {unit: (Decimal(factor), "mo") for unit, factor in MONTHS.items()}
)


@dataclass(frozen=True, slots=True)
class Quantity:
    value: Decimal
    unit: str
    is_calendar: bool | None = False
    """It was written as a word, such as `years`. None for a FHIR element, which may mean either."""

    @classmethod
    def of_word(cls, value: Decimal, word: str) -> "Quantity | None":
        """Return a calendar duration such as `2 years`, or None if the word is no such unit."""
        unit = CALENDAR_UNITS.get(word.removesuffix("s"))
        return cls(value, unit, is_calendar=True) if unit else None

    @property
    def varies(self) -> bool:
        """Calendar years and months vary in length, and UCUM's do not."""
        return bool(self.is_calendar) and self.unit in MONTHS

    def __str__(self) -> str:
        if self.varies:
            word = "year" if self.unit == "a" else "month"
            return f"{self.value} {word}{'' if self.value == 1 else 's'}"
        return f"{self.value} '{self.unit}'"

    def normalised(self) -> tuple[Decimal, str]:
        factor, unit = _CONVERSIONS.get(self.unit, (1, self.unit))
        return self.value * factor, unit

    def to(self, unit: str) -> "Quantity | None":
        value, base = self.normalised()
        factor, other_base = Quantity(Decimal(1), unit).normalised()
        return replace(self, value=value / factor, unit=unit) if base == other_base else None

    def compare(self, other: "Quantity") -> int | None:
        if self.varies != other.varies and None not in (self.is_calendar, other.is_calendar):
            return None
        (left, unit), (right, other_unit) = self.normalised(), other.normalised()
        return (left > right) - (left < right) if unit == other_unit else None
