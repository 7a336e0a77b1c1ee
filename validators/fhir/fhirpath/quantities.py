"""Quantities, in UCUM's units and as calendar durations."""

from collections.abc import Hashable
from dataclasses import dataclass
from decimal import Decimal

from clinsuite.validators.fhir.fhirpath import limits
from clinsuite.validators.fhir.fhirpath.errors import LimitError
from clinsuite.validators.fhir.terminology import ucum

CALENDAR_UNITS = {
    "year": "a", "month": "mo", "week": "wk", "day": "d",
    "hour": "h", "minute": "min", "second": "s", "millisecond": "ms",
}  # fmt: skip
MONTHS = {"a": 12, "mo": 1}

_WORDS = {unit: word for word, unit in CALENDAR_UNITS.items()}
_MAX_WRITTEN_OUT = 400


def written_out(number: Decimal) -> str:
    """Return the number without an exponent, unless that would take hundreds of zeros."""
    return f"{number:f}" if abs(number.adjusted()) <= _MAX_WRITTEN_OUT else str(number)


@dataclass(frozen=True, slots=True)
class Quantity:
    value: Decimal
    unit: str
    """Empty for a FHIR element that states none, which compares only with plain numbers."""
    is_calendar: bool | None = False
    """It was written as a word, such as `years`. None for a FHIR element, which may mean either."""

    @classmethod
    def of_word(cls, value: Decimal, word: str) -> "Quantity | None":
        """Return a calendar duration such as `2 years`, or None if the word is no such unit."""
        unit = CALENDAR_UNITS.get(word.removesuffix("s"))
        return cls(value, unit, is_calendar=True) if unit else None

    @classmethod
    def written(cls, value: Decimal, unit: str) -> "Quantity":
        """Return the quantity whose unit is a calendar word or a UCUM code."""
        return cls.of_word(value, unit) or cls(value, unit)

    @property
    def varies(self) -> bool:
        """Calendar years and months vary in length, and UCUM's do not."""
        return bool(self.is_calendar) and self.unit in MONTHS

    def __str__(self) -> str:
        number = written_out(self.value)
        if self.is_calendar:
            return f"{number} {_WORDS[self.unit]}{'' if abs(self.value) == 1 else 's'}"
        return f"{number} '{self.unit or 1}'"

    def identity(self) -> Hashable:
        """Return what equal quantities have in common."""
        if (base := ucum.canonical(self.unit or "1")) is None:
            return self.value, self.unit
        (a, b), (c, d) = base.factor.as_integer_ratio(), base.offset.as_integer_ratio()
        return (self.value * a * d + c * b) / (b * d), base.dimension, self.varies

    def to(self, unit: str) -> "Quantity | None":
        if (unit or "1") == (self.unit or "1"):
            return self
        value = ucum.convert(self.value, self.unit, unit)
        return None if value is None else Quantity(value, unit)

    def compare(self, other: "Quantity") -> int | None:
        if self.varies != other.varies and None not in (self.is_calendar, other.is_calendar):
            return None
        if (converted := other.to(self.unit)) is None:
            return None
        return (self.value > converted.value) - (self.value < converted.value)

    def product_unit(self, other: "Quantity", operator: str) -> str | None:
        """Return the unit of `self * other` or `self / other`, or None if there is none."""
        left, right = self.unit or "1", other.unit or "1"
        if operator == "/" and left == right and self.varies == other.varies:
            return "1"
        if self.varies or other.varies:
            return None
        if right == "1" or (left == "1" and operator == "*"):
            return left if right == "1" else right
        if len(left) + len(right) > limits.MAX_UNIT_LENGTH:
            raise LimitError(f"a unit has more than {limits.MAX_UNIT_LENGTH} characters")
        if "." in right or "/" in right:
            right = f"(1{right})" if right.startswith("/") else f"({right})"
        return f"{left}{'.' if operator == '*' else '/'}{right}"
