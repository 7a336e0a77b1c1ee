"""What can be told of a code without a list of its system's codes."""

import re
from typing import NamedTuple

from clinsuite.validators.fhir.definitions.code_systems import LOINC
from clinsuite.validators.fhir.terminology import ucum
from clinsuite.validators.fhir.terminology.ucum_spelling import meant_unit

SNOMED = "http://snomed.info/sct"
EXTERNAL = (LOINC, SNOMED, ucum.SYSTEM)
"""The systems whose checks `tx="off"` leaves out."""
BY_GRAMMAR = ("urn:ietf:bcp:47", "urn:ietf:bcp:13", ucum.SYSTEM)
"""The systems in which any code of the right form is taken to exist."""
LOINC_CODE = re.compile(r"((?:L[PALG])?[1-9][0-9]{0,7})-([0-9])")

_LANGUAGE = re.compile(
    r"(?:[a-z]{2,3}(?:-[a-z]{3}){0,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?"
    r"(?:-(?:[a-z\d]{5,8}|\d[a-z\d]{3}))*(?:-[a-z\d](?:-[a-z\d]{2,8})+)*)|[xi](?:-[a-z\d]{1,8})+",
    re.ASCII | re.IGNORECASE,
)
PATTERNS = {
    "urn:ietf:bcp:47": ("language-code", _LANGUAGE),
    "urn:ietf:bcp:13": ("mime-type", re.compile(r"[\w.+-]+/[\w.+-]+(?: ?;.*)?|xml|json|ttl")),
    "urn:iso:std:iso:4217": ("currency-code", re.compile("[A-Z]{3}")),
}

# In SNOMED CT's compositional grammar: a concept with its term, or a concrete value.
_OPERAND = re.compile(r'([0-9]+)(?:\s*\|[^|]+\|)?|#[+-]?[0-9.]+|"(?:[^"\\]|\\.)*+"|true|false')
_EXPRESSION = re.compile(r"(?:===|<<<)?0(?:[)}]*+(?:[+:=,]|(?=\{))[({]*+[01])*+[)}]*")
_VERHOEFF_STEP = (1, 5, 7, 6, 2, 8, 3, 0, 9, 4)


class Flaw(NamedTuple):
    key: str
    """Of the message."""
    args: dict[str, object]


def flaw(system: str, code: str, tx: str | None) -> Flaw | None:
    """Return why no code of the system can look like this, or None if one can."""
    if system in PATTERNS:
        rule, form = PATTERNS[system]
        return None if form.fullmatch(code) else Flaw(f"fhir.{rule}", {"value": code})
    if tx == "off" or system not in EXTERNAL:
        return None
    return {LOINC: _loinc_flaw, SNOMED: _snomed_flaw, ucum.SYSTEM: _ucum_flaw}[system](code)


def _ucum_flaw(code: str) -> Flaw | None:
    if (problem := ucum.problem(code)) is None:
        return None
    if right := meant_unit(code):
        return Flaw("terminology.ucum-spelling", {"value": code, "right": right})
    return Flaw(f"terminology.ucum-{problem.kind}", {"value": code, "part": problem.part})


def _loinc_flaw(code: str) -> Flaw | None:
    if not (match := LOINC_CODE.fullmatch(code)):
        return Flaw("terminology.loinc-form", {"value": code})
    if (digit := loinc_check_digit(match[1])) != match[2]:
        return Flaw(
            "terminology.loinc-check-digit", {"value": code, "right": f"{match[1]}-{digit}"}
        )
    return None


def loinc_check_digit(stem: str) -> str:
    """Return the mod 10 digit. A letter counts as its distance from `0` in ASCII."""
    values = [ord(character) - ord("0") for character in reversed(stem)]
    doubled = sum(2 * value - value // 5 * 9 for value in values[::2])
    return str(-(doubled + sum(values[1::2])) % 10)


def _snomed_flaw(code: str) -> Flaw | None:
    shape = "".join(_OPERAND.sub(lambda match: "0" if match[1] else "1", code).split())
    is_paired = all(shape.count(left) == shape.count(right) for left, right in ("()", "{}"))
    if not (is_paired and _EXPRESSION.fullmatch(shape)):
        return Flaw("terminology.snomed-form", {"value": code})
    for identifier in filter(None, _OPERAND.findall(code)):
        # The long form, of partition 1x, holds a namespace of seven digits.
        partition = identifier[-3:-1]
        if not (11 if partition == "10" else 6) <= len(identifier) <= 18 or identifier[0] == "0":
            return Flaw("terminology.snomed-form", {"value": identifier})
        if not _passes_verhoeff(identifier):
            return Flaw("terminology.snomed-check-digit", {"value": identifier})
        if partition not in ("00", "10"):
            return Flaw("terminology.snomed-partition", {"value": identifier, "found": partition})
    return None


def _passes_verhoeff(digits: str) -> bool:
    product = 0
    for place, digit in enumerate(map(int, reversed(digits))):
        for _ in range(place % 8):
            digit = _VERHOEFF_STEP[digit]
        # This multiplies in the dihedral group D5, where 0 to 4 turn and 5 to 9 mirror.
        turn = (product + digit if product < 5 else product - digit) % 5
        product = turn + 5 * ((product < 5) != (digit < 5))
    return product == 0
