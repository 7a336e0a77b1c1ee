"""Compares a German sentence with its retelling, for the changes that need no judge."""

import re
from collections.abc import Iterator
from decimal import Decimal

_NUMBER_WORDS = "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf"
_NUMBERS = {word: Decimal(value) for value, word in enumerate(_NUMBER_WORDS.split(), 2)}
# Each unit with its dimension and its size.
_UNITS: dict[str, tuple[str, Decimal | int]] = {
    "mg": ("mass", 1),
    "g": ("mass", 1000),
    "μg": ("mass", Decimal("0.001")),
    "stunde": ("time", Decimal(1) / 24),
    "tag": ("time", 1),
    "woche": ("time", 7),
    "monat": ("time", 30),
    "jahr": ("time", 365),
    "°c": ("temperature", 1),
    "von 10": ("score", 1),
    "/10": ("score", 1),
}
_QUANTITY = re.compile(
    rf"(?<![\w.,])([0-9]{{1,9}}(?:[.,][0-9]{{1,3}})?|{'|'.join(_NUMBERS)}) ?"
    rf"({'|'.join(_UNITS)})(?:e?n?)\b"
)
_PRODUCT = re.compile(r"[0-9] ?[x×]|mal\b|halb")
# The members of a family exclude each other. Each is a pattern for its spellings.
_FAMILIES = (
    (r"link(?:s|e[mnrs]?)\b|li\.", r"recht(?:s|e[mnrs]?)\b|re\.", "beid(?:e|s)"),
    ("mutter|mütterl", "vater|väterl", "bruder", "schwester", "tante", "onkel", "groß(?:mu|va)"),
    ("täglich|tgl|pro tag|am tag", "wöchentlich|pro woche", "monatlich|pro monat"),
    ("ibu", "diclofenac", "naproxen", "paracetamol", "metamizol", r"aspirin|ass\b"),
    tuple(
        rf"(?:{organ})-?(?:karzinom|krebs|ca\b)"
        for organ in (
            *("magen", "ovarial|eierstock", "mamma|brust", "kolon|darm", "pankreas", "zervix"),
            *("bronchial|lungen", "ösophagus", "endometrium", "prostata"),
        )
    ),
)
_WORD = re.compile(r"\w+")
_NOUN_DENIED = re.compile(r"\b(?:kein\w*|ohne) (\w{5,})(?= ?(?:[,;.]|$))")
_DENIES_WHAT_FOLLOWS = re.compile(r"\b(?:kein|ohne|weder|nie|fehlen|abwesen)|[ø∅]")
_DENIES_ANY_PART = re.compile(
    r"nicht|nein|negi|negativ|neg\.|ausgeschlossen|ausschluss|frei|fehl|unauffällig|bestr[ei]"
    r"|null|\bnie|\bkein\w* ?(?:[,)]|$)|: ?(?:kein|ohne|[-0ø∅])"
)
_SENTENCE_END = re.compile(r"[;.] |\b(?:aber|jedoch)\b")


def contradiction(given: str, written: str) -> str:
    """Return the words of `written` that contradict `given`, or nothing where that is not sure."""
    as_written, given, written = written, given.lower(), written.lower().replace("µ", "μ")
    # A text about something else altogether is for the judge.
    if not any(
        len(word) > 5 and word in written for word in _WORD.findall(_QUANTITY.sub("", given))
    ):
        return ""
    changes = (_other_quantities, _other_members, _reversed_negations)
    words = next((found for change in changes for found in change(given, written)), "")
    quoted = re.search(re.escape(words), as_written, re.IGNORECASE)
    return quoted[0] if quoted else words


def omission(given: str, written: str) -> str:
    """Return a clause of `given` that is cut from `written`, where nothing else has changed."""
    words = set(_WORD.findall(written.casefold()))
    if words <= set(_WORD.findall(given.casefold())):
        for clause in re.split(r"[,;] | und ", given):
            own = {word for word in _WORD.findall(clause.casefold()) if len(word) > 5}
            if own and not own & words:
                return clause.rstrip(".")
    return ""


def _quantities(text: str) -> Iterator[tuple[str, Decimal, str]]:
    for match in _QUANTITY.finditer(text):
        digits = re.sub(r"\.(?=[0-9]{3})", "", match[1]).replace(",", ".")
        dimension, size = _UNITS[match[2]]
        yield dimension, (_NUMBERS.get(digits) or Decimal(digits)) * size, match[0]


def _other_quantities(given: str, written: str) -> Iterator[str]:
    if _PRODUCT.search(written):
        return
    stated = list(_quantities(re.sub(r"(?<=\b[0-9]) (?=[0-9]{3}\b)", "", written)))
    for dimension, value, words in _quantities(given):
        alike = [(other, said) for kind, other, said in stated if kind == dimension]
        # Eight weeks may be told as two months.
        if alike and not any(
            other == value or (said[-3:] != words[-3:] and abs(other - value) * 10 < value)
            for other, said in alike
        ):
            yield alike[0][1]


def _other_members(given: str, written: str) -> Iterator[str]:
    for family in _FAMILIES:
        patterns = [re.compile(rf"\b(?:{member})\w*") for member in family]
        own = [pattern for pattern in patterns if pattern.search(given)]
        if own and not any(pattern.search(written) for pattern in own):
            yield from (found[0] for pattern in patterns if (found := pattern.search(written)))


def _reversed_negations(given: str, written: str) -> Iterator[str]:
    for noun in _NOUN_DENIED.findall(given):
        if _affirms(written, noun):
            yield noun
    for denied in _NOUN_DENIED.finditer(written):
        if _affirms(given, denied[1]) and not _affirms(written, denied[1]):
            yield denied[0]


def _affirms(text: str, noun: str) -> bool:
    if "verneint" in text:
        return False
    for sentence in _SENTENCE_END.split(text.rstrip(".")):
        if found := re.search(rf"\b{noun}(?:e?n)?\b", sentence):
            denied = _DENIES_WHAT_FOLLOWS.search(sentence, 0, found.start())
            return not (denied or _DENIES_ANY_PART.search(sentence))
    return False
