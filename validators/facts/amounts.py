"""Reads and compares doses, results and other amounts, with their units as people write them."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from clinsuite.validators.facts.words import key_of
from clinsuite.validators.fhir.terminology import ucum

_NUMBER = r"[-−]?\d{1,15}(?:[.,]\d{1,15})?"
_AMOUNT = re.compile(
    rf"(<=|>=|[<>≤≥])?\s*({_NUMBER})(?:\s*(?:[-–~～]|to|bis)\s*({_NUMBER}))?\s*(.{{0,40}})"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_POWERS = str.maketrans({"³": "^3", "⁶": "^6", "⁹": "^9", "¹": "^1"})
_COUNT = re.compile(r"[×x*·]?10[\^*eE](\d+)(?=/)")
_METRIC = re.compile(r"([munpfkd]?)(g|mol|l|eq|iu|ie|u)", re.IGNORECASE)
_SYMBOLS = {"l": "L", "iu": "[IU]", "ie": "[IU]", "u": "[IU]"}
_UNITS_OF_ACTIVITY = re.compile(r"(?<![\[A-Za-z])([munk]?)U(?![A-Za-z\]])")

Agreement = Literal["same", "different", "incomparable"]


@dataclass(frozen=True)
class Amount:
    low: Decimal
    high: Decimal
    """Equal to `low`, unless this is a range."""
    unit: str = ""
    """A UCUM code, or as it was written if it is no known unit."""
    comparator: str = ""

    def __str__(self) -> str:
        numbers = "–".join(dict.fromkeys(f"{n.normalize():f}" for n in (self.low, self.high)))
        return f"{self.comparator}{numbers} {self.unit}".strip()

    def converted(self, unit: str) -> "Amount | None":
        """Return the amount in the other unit, or None if that measures something else."""
        source, target = _comparable(self.unit), _comparable(unit)
        if source == target:
            return Amount(self.low, self.high, unit, self.comparator)
        low, high = (ucum.convert(number, source, target) for number in (self.low, self.high))
        return None if low is None or high is None else Amount(low, high, unit, self.comparator)


def parse_amount(text: str) -> Amount | None:
    """Return what a text such as `2,5 mg`, `<5 mg/l` or `1–2 g` says, if it is only that."""
    if not (match := _AMOUNT.fullmatch(text.strip())):
        return None
    if any(_THOUSANDS.fullmatch(number or "") for number in match.group(2, 3)):
        return None  # 1,000 is one in Germany and a thousand elsewhere.
    low, high = (
        Decimal(number.replace(",", ".").replace("−", "-"))
        for number in (match[2], match[3] or match[2])
    )
    comparator = {"≤": "<=", "≥": ">="}.get(match[1], match[1] or "")
    return Amount(low, high, unit_of(match[4]) or match[4], comparator)


@lru_cache(maxsize=1024)
def unit_of(written: str) -> str:
    """Return the UCUM code of a unit as people write it, or nothing if it is not known."""
    if usual := usual_unit(written):
        return usual
    return "" if not written or ucum.problem(written) else written


def usual_unit(written: str) -> str:
    """Return the UCUM code of one of the units that clinicians write every day, or nothing."""
    text = unicodedata.normalize("NFKC", written.translate(_POWERS))
    text = text.replace("μ", "u").replace(" ", "")
    if re.search(r"1[.,]73", text) and text.lower().startswith("ml/min"):
        return "mL/min/{1.73_m2}"
    if text in ("G/l", "G/L", "T/l", "T/L"):  # giga and tera, in a blood count
        return "10*9/L" if text[0] == "G" else "10*12/L"
    if known := key_of("unit", text):
        return known
    parts = [_part(part) for part in _COUNT.sub(r"10*\1", text).split("/")]
    return "/".join(parts) if all(parts[text.startswith("/") :]) else ""


def _part(text: str) -> str:
    if text.startswith("10*") and text[3:].isdecimal():
        return text
    if match := _METRIC.fullmatch(text):
        return match[1].lower() + _SYMBOLS.get(match[2].lower(), match[2].lower())
    return key_of("unit", text) or ""


def is_known(unit: str) -> bool:
    return bool(unit) and not ucum.problem(unit)


def is_count(unit: str) -> bool:
    """Return whether the unit counts things, such as tablets, and does not measure them."""
    form = ucum.canonical(unit) if unit else None
    return form is None or (not form.dimension and "/" not in unit)


def agreement(stated: Amount, wanted: Amount) -> Agreement:
    """Compare the numbers, without the comparators. A converted one may have been rounded."""
    if not wanted.unit or not stated.unit:
        return "same" if (stated.low, stated.high) == (wanted.low, wanted.high) else "different"
    if (theirs := wanted.converted(stated.unit)) is None:
        return "incomparable"
    pairs = ((stated.low, theirs.low), (stated.high, theirs.high))
    is_converted = theirs.low != wanted.low
    return "same" if all(_is_rounded(*pair, is_converted) for pair in pairs) else "different"


def _is_rounded(stated: Decimal, exact: Decimal, is_converted: bool) -> bool:
    if stated == exact or not is_converted:
        return stated == exact
    # A conversion by a power of ten has no digits to round.
    has_long_tail = len(exact.normalize().as_tuple().digits) > 4
    return has_long_tail and abs(stated - exact) <= abs(exact) / 200


def _comparable(unit: str) -> str:
    """Clinicians do not tell U from IU, and a clearance is per 1.73 m² however that is coded."""
    if unit.lower().startswith("ml/min") and re.search(r"1\.73|173", unit):
        return "mL/min"
    return _UNITS_OF_ACTIVITY.sub(r"\1[IU]", unit.replace("[iU]", "[IU]"))
