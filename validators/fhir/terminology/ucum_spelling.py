"""Finds the UCUM code for a unit as people write it."""

import re
import unicodedata
from functools import cache

from clinsuite.validators.fhir.terminology.ucum import MAX_LENGTH, essence, problem

_REWRITES = (
    (r"[⁻⁰¹²³⁴-⁹]+", r"^\g<0>"),
    (r"1[.,]73\s*m\^?[2²]", "{1.73_m2}"),
    (r"^[x×*]?\s*10\s*(?:\^|\*\*?|[eE])", "10*"),
    (r"\^", ""),
    (r"[·×]", "."),
    (r"[µμ]", "u"),
    (r"\s+(?:per|pro)\s+", "/"),
    (r"\s+(?![^{]*\})", ""),
    (r"\s+", "_"),
)
_CUSTOMARY = {
    "mm[Hg]": "mmhg torr",
    "cm[H2O]": "cmh2o",
    "Cel": "°c degc celsius",
    "[degF]": "°f fahrenheit",
    "deg": "°",
    "[IU]": "iu ie",
    "m[IU]": "miu mie",
    "u[IU]": "uiu uie",
    "k[IU]": "kiu",
    "ug": "mcg",
    "mL": "cc",
    "/min": "bpm",
    "s": "sec sek",
    "h": "hr hrs std stunde stunden",
    "d": "tag tage",
    "wk": "woche wochen",
    "mo": "monat monate",
    "a": "y yr yrs jahr jahre",
    "[lb_av]": "lb lbs pound pounds",
    "[oz_av]": "oz ounce ounces",
    "[in_i]": "in inch inches",
    "L": "liter litre",
    "U": "unit units",
}
_SYMBOL = re.compile(r"\{[^}]*\}|[^./(){}]+")


def meant_unit(written: str) -> str | None:
    """Return the code that the writer most likely meant, or None if there is no telling."""
    if len(written) > MAX_LENGTH:
        return None
    for pattern, replacement in _REWRITES:
        written = re.sub(pattern, replacement, written)
    written = unicodedata.normalize("NFKC", written).replace("−", "-")
    code = _SYMBOL.sub(lambda match: _symbol(match[0]), written)
    return None if problem(code) else code


def _symbol(written: str) -> str:
    if not problem(written):
        return written
    if known := _by_name().get(written.lower()):
        return known
    if counted := re.fullmatch(r"([0-9]+)([^\W\d].*)", written):
        return f"({counted[1]}.{_symbol(counted[2])})"
    singular = _by_name().get(written.lower().removesuffix("s"), "")
    guesses = (singular, written.lower(), f"[{written}]", f"[{written.upper()}]")
    return next((guess for guess in guesses if not problem(guess)), written)


@cache
def _by_name() -> dict[str, str]:
    atoms = reversed(essence().atoms.items())
    names = {name.lower(): code for code, atom in atoms for name in atom.names}
    return names | {word: code for code, words in _CUSTOMARY.items() for word in words.split()}
