"""UCUM's case-sensitive codes: whether one is right, and exact conversion between them.

The units come from UCUM's own table, `ucum-essence.xml` 2.2, which is shipped unchanged.
"""

import gzip
import re
from collections import Counter
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

SYSTEM = "http://unitsofmeasure.org"
ESSENCE_FILE = Path(__file__).with_name("ucum-essence.xml.gz")
MAX_LENGTH = 256
MAX_POWER = 1000
"""The sum of a code's exponents, past which it has no canonical form."""
DIGITS = 50
"""A conversion is exact if its result has no more digits than this."""

# UCUM allows no space in an annotation, but R4's own list of units and HL7's validator do.
_TOKEN = re.compile(r"[./()]|\{[ -z|~]*\}|(?:\[[^][]*\]|[^][./(){}])+")
_POWER = re.compile(r"(.*?)([+-]?[0-9]+)?", re.DOTALL)
# How many of a scale's own degrees its zero lies above absolute zero.
_ZEROS = {"Cel": Fraction("273.15"), "[degF]": Fraction("459.67"), "[degRe]": Fraction("218.52")}


class Problem(NamedTuple):
    kind: Literal["unit", "syntax"]
    part: str
    """The symbol that is no unit, or the text from where the grammar is broken."""


class Canonical(NamedTuple):
    """A value `v` in the unit is `v * factor + offset` in the base units."""

    factor: Fraction
    dimension: tuple[tuple[str, int], ...]
    """The base units with their exponents, sorted. Units convert if this is equal.

    An arbitrary unit such as `[iU]`, or a logarithmic one such as `[pH]`, is a base of its own.
    """
    offset: Fraction = Fraction(0)


class Atom(NamedTuple):
    names: tuple[str, ...]
    is_metric: bool
    value: str
    unit: str
    """What `value` counts; empty if the atom is defined by no other."""


class Essence(NamedTuple):
    prefixes: dict[str, str]
    atoms: dict[str, Atom]


class _Component(NamedTuple):
    scale: str
    """The value of the prefix, or a plain number."""
    atom: str
    power: int


def problem(code: str) -> Problem | None:
    """Return what keeps the text from being a UCUM code, or None if it is one."""
    parsed = _parse(code[: MAX_LENGTH + 1])
    return parsed if isinstance(parsed, Problem) else None


def canonical(code: str) -> Canonical | None:
    """Return the unit in base units, or None if it is not UCUM. Annotations count as 1."""
    return _canonical(code[: MAX_LENGTH + 1])


def convert(value: Decimal, source: str, target: str) -> Decimal | None:
    """Return the value in the target unit, or None if the units do not measure the same."""
    old, new = canonical(source), canonical(target)
    if old is None or new is None or old.dimension != new.dimension:
        return None
    if old == new:
        return value
    scale, shift = old.factor / new.factor, (old.offset - new.offset) / new.factor
    # The one division comes last, so that a result which has an end is exact.
    scaled = _context(20 * DIGITS).fma(
        value, scale.numerator * shift.denominator, shift.numerator * scale.denominator
    )
    return _context(DIGITS).divide(scaled, scale.denominator * shift.denominator)


@cache
def essence() -> Essence:
    """Return UCUM's prefixes and atoms."""
    from lxml import etree

    found = Essence({}, {})
    for entry in etree.fromstring(gzip.decompress(ESSENCE_FILE.read_bytes())):
        code, value = entry.get("Code", ""), entry.find("{*}value")
        if code in _ZEROS:
            value = entry.find("{*}value/{*}function")
        stated = {} if value is None else dict(value.attrib)
        if etree.QName(entry).localname == "prefix":
            found.prefixes[code] = stated["value"]
            continue
        unit = stated.get("Unit", "")
        if (entry.get("isSpecial") and code not in _ZEROS) or (
            entry.get("isArbitrary") and unit == "1"
        ):
            unit = ""
        names = tuple(name.text or "" for name in entry.iterfind("{*}name"))
        found.atoms[code] = Atom(
            names, entry.get("isMetric") != "no", stated.get("value", ""), unit
        )
    return found


def _context(digits: int) -> Context:
    return Context(prec=digits, Emin=MIN_EMIN, Emax=MAX_EMAX, traps=[])


@lru_cache(maxsize=4096)
def _parse(code: str) -> list[_Component] | Problem:
    if len(code) > MAX_LENGTH:
        return Problem("syntax", code[:40] + "…")
    components = []
    # The sign of the next component's exponent, and that of each open bracket.
    sign, groups = 1, [1]
    state, position = "start", 0
    while match := _TOKEN.match(code, position):
        token, wants_unit = match[0], state in ("start", "operator")
        if token in (".", "/"):
            if wants_unit and (state, token) != ("start", "/"):
                break
            sign, state = groups[-1] * (-1 if token == "/" else 1), "operator"
        elif token == ")":
            if wants_unit or len(groups) == 1:
                break
            groups.pop()
            state = "unit"
        elif token[0] == "{" and state != "annotation":
            state = "annotation"
        elif not wants_unit:
            break
        elif token == "(":
            groups.append(sign)
            state = "start"
        elif component := _component(token, sign):
            components.append(component)
            state = "unit"
        else:
            return Problem("unit", token)
        position = match.end()
    if position < len(code) or len(groups) > 1 or state in ("start", "operator"):
        return Problem("syntax", code[position:] or code[-1:])
    return components


def _component(token: str, sign: int) -> _Component | None:
    if token.isascii() and token.isdigit():
        return _Component(token, "", sign) if int(token) else None
    match = _POWER.fullmatch(token)
    assert match
    symbol, power = match[1], sign * int(match[2] or 1)
    prefixes, atoms = essence()
    if symbol in atoms:
        return _Component("1", symbol, power)
    for length in (1, 2):
        prefix, atom = symbol[:length], symbol[length:]
        if prefix in prefixes and atom in atoms and atoms[atom].is_metric:
            return _Component(prefixes[prefix], atom, power)
    return None


@lru_cache(maxsize=4096)
def _canonical(code: str) -> Canonical | None:
    components = _parse(code)
    if isinstance(components, Problem) or sum(abs(c.power) for c in components) > MAX_POWER:
        return None
    is_alone = [c.power for c in components if c.atom] == [1]
    factor, offset = Fraction(1), Fraction(0)
    dimension: Counter[str] = Counter()
    for scale, code_of_atom, power in components:
        factor *= Fraction(scale) ** power
        if not code_of_atom:
            continue
        atom = essence().atoms[code_of_atom]
        # UCUM gives a scale with its own zero no meaning in a product, such as `Cel/h`.
        if not atom.unit or (code_of_atom in _ZEROS and not is_alone):
            dimension[code_of_atom] += power
            continue
        inner = _canonical(atom.unit)
        assert inner
        size = Fraction(atom.value) * inner.factor
        factor *= size**power
        offset += _ZEROS.get(code_of_atom, 0) * size
        dimension.update({base: exponent * power for base, exponent in inner.dimension})
    return Canonical(factor, tuple(sorted(item for item in dimension.items() if item[1])), offset)
