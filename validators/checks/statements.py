"""Finds the numbers and options that an answer names, and whether it commits to them."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.short_answer import plain

# How far from a value a word can qualify it.
_REACH = 60
_LETTER = "A-Za-zÀ-ÖØ-öø-ÿ"

_MARKS = re.compile(
    r'\\(?:boxed|text(?:bf|tt)?|mathrm)|\\[][(), ]|[*`$"„“”»«「」{}]|(?<!\w)_+|(?<=\w)_{1,3}(?!\w)'
    r"|</?answer>|<\|(?:begin|end)_of_box\|>"
)
_SINGLE_QUOTES = re.compile(rf"(?<![{_LETTER}])['‘’‚]|['‘’](?![{_LETTER}])")
_DOUBT = (
    r"\b(?:not|never|neither|nor|cannot|or|either|maybe|perhaps|possibly|nicht|weder|kein\w*|oder"
    r"|entweder|vielleicht|eventuell|möglicherweise)\b|n['’]t\b"
    r"|不[是为选应能要可宜该用]|不使用|并非|或|也许|可能|还是"
)
# As in "B选项" and "Condition resource".
_NOUN_AFTER = r"(?: *(?:选项|项|资源)|[ -]res?source)?"
_DOUBT_BEFORE = re.compile(rf"(?:{_DOUBT})[^.,;!。\n]*\Z", re.IGNORECASE)
_DOUBT_AFTER = re.compile(
    rf"{_NOUN_AFTER}[\s,.:。()–-]*(?:\?|(?:wrong|falsch|incorrect)\W*$|或|还是|也可能|以上|以下"
    r"|(?:or|oder|bzw|maybe|perhaps|vielleicht)\b"
    r"|(?:is|ist) (?:not|nicht|wrong|falsch|incorrect)\b|不对|不正确|错误)",
    re.IGNORECASE,
)
_BOUND_BEFORE = re.compile(
    r"(?:[<>≤≥≠]=?|\b(?:than|least|most|up to|over|under|above|below|mehr als|weniger als|bis zu"
    r"|mindestens|höchstens|über|unter)|[大小高低多少]于|超过|至少|最多|不足) *\Z",
    re.IGNORECASE,
)
_OPENS_STATEMENT = re.compile(
    r"(?:^|[\n.,;:!。(\[#>–—]|(?<!\w)-|[是为选用]|选项|选择"
    r"|\b(?:is|be|use|choose|option|answer|ist|lautet|wähle|antwort)) *\Z",
    re.IGNORECASE,
)
_CLOSES_STATEMENT = re.compile(
    rf"{_NOUN_AFTER}"
    r" *(?:$|[\n.,;:!。、()\]–—]|- |正确|(?:is (?:the )?(?:correct|right)|because"
    r"|ist (?:die )?(?:richtige?|korrekte?))\b)",
    re.IGNORECASE,
)
# At the start of a sentence, "A patient" and "I think" name no option.
_ENGLISH_WORD = re.compile(r"[AI] (?!(?:or|and|is|oder|und|ist|would|could|may|might)\b)[a-z]")
_NUMBER = re.compile(
    rf"(?<![{_LETTER}0-9])(?<![{_LETTER}]-)(?<![0-9][.,])"
    r"[-–+]?(?:[0-9]{1,3}(?: [0-9]{3}(?![0-9])){1,9}|[0-9]+|\.[0-9]+)(?:[.,][0-9]+)*"
    r"(?:[eE][-+]?[0-9]{1,3}(?![0-9])|[⁻⁰¹²³⁴-⁹]+)?"
    # A product, a fraction or a multiple is taken whole, so that it reads as no number.
    r"(?: ?[x×/^+:] ?[0-9]+| ?(?:[万亿]|(?i:thousand|tausend|million|mio\b)))?"
)
# "mg per kg" is as much another unit as "mg/kg".
_PER_BODY_SIZE = r" *(?:per|pro|je|每) *(?:kg|kilo|m²|m2|公斤|千克)"
_UNIT_CHARACTER = re.compile(r" *(?:[^\W\d_]|[%°/‰])")


def prose(answer: Answer) -> str:
    """The answer without emphasis and quotation marks."""
    # A full-width comma separates; it is never a decimal mark.
    text = plain(answer.body.replace("，", ", ").replace("{,}", ","))
    # Between digits, a star multiplies.
    text = re.sub(r"(?<=[0-9])\*+(?=[0-9])", "×", text)
    return _SINGLE_QUOTES.sub("", _MARKS.sub("", text)).strip()


def is_doubted(text: str, start: int, end: int) -> bool:
    """Whether the value at this place is denied, questioned or one of alternatives."""
    before = text[max(0, start - _REACH) : start]
    return bool(_DOUBT_BEFORE.search(before) or _DOUBT_AFTER.match(text[end : end + _REACH]))


def is_bound(text: str, start: int, end: int) -> bool:
    before = _BOUND_BEFORE.search(text, max(0, start - _REACH), start)
    return bool(before) or text.startswith("+", end)


def stands_alone(text: str, start: int, end: int) -> bool:
    """Whether the words at this place are a statement, as in `B`, `B) …` or `It is B.`"""
    opened = _OPENS_STATEMENT.search(text, max(0, start - _REACH), start)
    return bool(opened and _CLOSES_STATEMENT.match(text, end))


def mentions(text: str, spellings: Sequence[str]) -> Iterator[tuple[str, int, int]]:
    """Each spelling that occurs as a whole word, with its place. The longest wins."""
    ordered = sorted(spellings, key=len, reverse=True)
    pattern = "|".join(f"({_whole_word(spelling)})" for spelling in ordered)
    for match in re.finditer(pattern, text, re.IGNORECASE):
        start, end = match.span()
        spelling = ordered[(match.lastindex or 1) - 1]
        opens = len(spelling) == 1 and _OPENS_STATEMENT.search(text, max(0, start - _REACH), start)
        if opens and _ENGLISH_WORD.match(text, start):
            continue
        # The b of "b.i.d." and the article "a" are not options either.
        if len(spelling) == 1 and match[0] != spelling and not _is_letter_answer(text, start, end):
            continue
        yield spelling, start, end


def _is_letter_answer(text: str, start: int, end: int) -> bool:
    return stands_alone(text, start, end) and (end >= len(text) - 1 or text[end] == ")")


def _whole_word(spelling: str) -> str:
    edge = f"[{_LETTER}0-9]"
    left = f"(?<!{edge})" if re.match(edge, spelling[0]) else ""
    right = f"(?!{edge})" if re.match(edge, spelling[-1]) else ""
    return left + re.escape(spelling) + right


def numbers(text: str, units: Sequence[str]) -> Iterator[tuple[str, int, int, bool]]:
    """Each number, its place with its unit, and whether it bears none but one of `units`."""
    ordered = sorted(units, key=len, reverse=True)
    spellings = "|".join(map(re.escape, ordered))
    known = re.compile(rf" *(?:{spellings})(?![{_LETTER}/]|{_PER_BODY_SIZE})", re.IGNORECASE)
    position = 0
    while match := _NUMBER.search(text, position):
        unit = known.match(text, match.end()) if units else None
        position = unit.end() if unit else match.end()
        foreign = bool(units and not unit and _UNIT_CHARACTER.match(text, position))
        yield match[0], match.start(), position, not foreign


def value_of(written: str, decimal_mark: str) -> Decimal | None:
    """None for what is no single number, such as a date. `decimal_mark` settles 1,500 and 1.500."""
    digits = written.replace("–", "-").replace(" ", "")
    for mark in (decimal_mark, "," if decimal_mark == "." else "."):
        group = "," if mark == "." else "."
        whole = rf"[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{3}})+|[0-9]*"
        if re.fullmatch(rf"[-+]?(?:{whole})(?:[{mark}][0-9]+)?(?:[eE][-+]?[0-9]+)?", digits):
            return Decimal(digits.replace(group, "").replace(mark, "."))
    return None
