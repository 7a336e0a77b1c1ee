"""Finds the numbers that an answer states, with their signs, fractions, multiples and units."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.statements import LETTER, first_doubted, prose

MAX_NUMBERS = 100_000
MAX_NUMBER_CHARACTERS = 200

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
# Each way to write an exponent becomes ^, and each way to write a product becomes ×.
_NOTATIONS = (
    (re.compile(r"<sup>([-−+]?[0-9]{1,3})</sup>"), r"^\1"),
    (re.compile(r"\^ ?[({]([-−+]?[0-9]{1,3})[)}]"), r"^\1"),
    (re.compile(r"10(?<![0-9.,]10)(?:\*\*(?=-?[0-9])|[*E](?=[0-9]{1,2}/))"), "10^"),
    (re.compile(r"\\times|\\cdot|[·⋅∙*](?<=[0-9 ].)(?= ?10\^)"), "×"),
    (re.compile(r"\\[dt]?frac\{([0-9]+)\}\{([0-9]+)\}"), r" \1/\2"),
    (re.compile(r"[¼-¾⅐-⅞](?<![0-9].)(?<![0-9] .)"), r"0\g<0>"),
    # A hyphen and a space may be a bullet, but not after a colon, and a minus sign never is.
    (re.compile(r"(?:− |‒|—(?<!\S—))(?=[0-9])"), "-"),
    (re.compile(r"([:=] ?)- (?=[0-9])"), r"\1-"),
)
_SCALES = {
    **dict.fromkeys(["十", "拾"], 10),
    **dict.fromkeys(["dozen", "dutzend"], 12),
    **dict.fromkeys(["hundred", "hundert", "百", "佰"], 10**2),
    **dict.fromkeys(["thousand", "tausend", "tsd", "k", "千", "仟"], 10**3),
    **dict.fromkeys(["万", "萬"], 10**4),
    **dict.fromkeys(["million", "millionen", "mio", "mill", "mn"], 10**6),
    **dict.fromkeys(["亿", "億"], 10**8),
    **dict.fromkeys(["billion", "bn", "milliarde", "milliarden", "mrd", "mia"], 10**9),
    **dict.fromkeys(["trillion", "billionen", "bio"], 10**12),
}
_SCALE_WORDS = "|".join(sorted((w for w in _SCALES if w.isascii() and w != "k"), key=len)[::-1])
# In 千克 and 百分点, the character belongs to the unit.
_SCALE = (
    rf"(?:[ -]?(?:{_SCALE_WORDS})s?(?![{LETTER}])(?:(?<=tsd|mio|mrd|mia|bio|ill)\.)?"
    rf"|(?-i:k)(?![{LETTER}])| ?(?:[十拾万萬亿億]|[百佰千仟](?![克卡米帕焦瓦赫伏分]|字节)))"
)
_MINUS = (
    r"minus:? {0,3}|neg(?:ative?|\.) |[负負]的? ?|零下 ?|负平衡[为:]? ?"
    r"|(?:negative (?:fluid )?balance|negative bilanz|negativbilanz)(?: of| von|:)? "
)
_HALF = r" and a half| ?(?:und )?ein ?halb"
_FRACTION = rf" ?[¼-¾⅐-⅞]| [1-9][/⁄][1-9](?![0-9/])|{_HALF}"
# These change a number in a way that is not worked out. It is taken whole and reads as none.
_MODIFIED = (
    r" ?[x×/⁄^+:] ?-?[0-9]+|(?:[个片粒支袋天年岁倍]|小时)?半(?!小时|衰)| [a-z]+ and a half"
    r"| and (?:a|one|two|three) (?:quarter|third)| ?(?:兆(?!帕|赫|字节)|lakh|crore)"
    r"|(?<=[十百千万亿])(?:[0-9零一二三四五六七八九]+[十百千万]*)+| ?[十百千万]?分之"
    r"| ?(?:(?:hundred|thousand|[mb]illion|ten)ths?|thirds|quarters|halves"
    r"|(?:drit|vier|zehn|hunderts|tausends|millions)tel|trillionen|billiarden?)\b"
)
# "mg per kg" is as much another unit as "mg/kg".
_UNIT_GOES_ON = rf"[{LETTER}/^]|半(?!小时)|{_HALF}| *(?:per|pro|je|每) *(?:kg|kilo|m\^?2|公斤|千克)"
_BOUND_BEFORE = re.compile(
    r"(?:[<>≤≥≠]=?|\b(?:than|least|most|up to|over|under|above|below|mehr als|weniger als|bis zu"
    r"|mindestens|höchstens|über|unter)|[大小高低多少]于|超过|至少|最多|不足) *+",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Number:
    written: str
    values: tuple[Decimal, ...]
    """There are none for what is no single number, such as a date, and two for a cell count."""
    unit_fits: bool
    """It bears no unit, or one that was asked for."""


@dataclass(frozen=True, slots=True)
class Numbers:
    distinct: list[Number]
    uncommitted: str
    """This quotes a number that is a bound, or is denied or questioned."""
    text: str
    places: list[tuple[Number, int, int]]
    """Each number comes with its start and end in `text`."""


def notation(text: str) -> str:
    """Return the text as prose, with one spelling for exponents and products."""
    text = re.sub("[⁰¹²³⁴-⁹⁻⁺]+", lambda found: "^" + found[0].translate(_SUPERSCRIPTS), text)
    for pattern, replacement in _NOTATIONS:
        text = pattern.sub(replacement, text)
    return prose(text)


def _text(answer: Answer) -> str:
    return notation(answer.body)


def read_numbers(answer: Answer, units: Sequence[str], decimal_mark: str) -> Numbers | None:
    """Return the answer's numbers, or None past MAX_NUMBERS. `decimal_mark` settles 1,500."""
    text = answer.derived(_text)
    found: dict[tuple[str, bool], Number] = {}
    starts: list[int] = []
    ends: list[int] = []
    places: list[tuple[Number, int, int]] = []
    bound = None
    for match in _pattern(tuple(units)).finditer(text):
        written, digits, foreign, more = match.group(0, "digits", "foreign", "more")
        if digits is None:
            continue
        if len(starts) == MAX_NUMBERS:
            return None
        key = written, not units or foreign is None
        if key not in found:
            written = written if key[1] else text[match.start() : match.end() + 20]
            found[key] = Number(written, _values(match, decimal_mark, bool(units)), key[1])
        if bound is None and more:
            bound = len(starts)
        starts.append(match.start())
        ends.append(match.end())
        places.append((found[key], *match.span()))
    if bound is None and starts:
        bounded = {match.end() for match in _BOUND_BEFORE.finditer(text, 0, starts[-1])}
        bound = next((index for index, start in enumerate(starts) if start in bounded), None)
    index = first_doubted(text, starts, ends) if bound is None else bound
    uncommitted = "" if index is None else text[starts[index] : ends[index]]
    return Numbers(list(found.values()), uncommitted, text, places)


@lru_cache(maxsize=256)
def _pattern(units: tuple[str, ...]) -> re.Pattern[str]:
    spellings = "|".join(map(_unit_pattern, sorted(units, key=len, reverse=True))) or "(?!)"
    unit = rf" *+(?:{spellings})(?!{_UNIT_GOES_ON})"
    return re.compile(
        r"(?=[-–+.0-9mnp负負零/^])(?:"
        # An exponent in a unit, and the body surface in that of the eGFR, are no numbers.
        r"\^[-–+]?[0-9]+|(?:/|per |pro ) ?1[.,]73 ?m"
        rf"|(?<![{LETTER}0-9])(?<![{LETTER}]-)(?<![0-9][.,])(?P<minus>{_MINUS})?"
        r"(?P<digits>[-–+]?(?:[0-9]{1,3}(?: [0-9]{3}(?![0-9])){1,9}|[0-9]+|\.[0-9]+)"
        r"(?:[.,][0-9]+)*(?:e[-+]?[0-9]{1,3}(?![0-9]))?)"
        rf"(?P<fraction>{_FRACTION})?(?:{unit}|"
        r"(?:(?: ?[x×] ?10|(?<=10)(?<![0-9.,]10))\^(?P<power>[-–+]?[0-9]{1,3})(?![0-9])"
        r"(?=(?P<count> ?(?:[^\W\d]{1,12} ?)?(?:/|per |pro ))?))?"
        rf"(?P<scale>{_SCALE}{{0,3}})(?P<modified>{_MODIFIED})?"
        rf"(?:{unit}|(?=(?P<foreign> *+(?:[^\W\d_]|[%°/‰]))?)))"
        r"(?=(?P<more>\+|[多余])?)"
        r"(?=(?P<below>(?: ?[^\s\d]{1,8})? (?:below zero|unter null|im minus))?))",
        re.IGNORECASE,
    )


def _unit_pattern(unit: str) -> str:
    spelling = notation(unit) or unit
    if power := re.match(r"[x×]? ?(10\^.*)", spelling):
        return r"(?:[x×] ?)?" + re.escape(power[1])
    return re.sub(r"(?:\\\^|(?<=m))(?=[23])", r"\\^?", re.escape(spelling))


def _values(match: re.Match[str], decimal_mark: str, has_units: bool) -> tuple[Decimal, ...]:
    if match["modified"] or len(match[0]) > MAX_NUMBER_CHARACTERS:
        return ()
    digits = match["digits"].replace("–", "-").replace(" ", "")
    if (value := _decimal(digits, decimal_mark)) is None:
        return ()
    if match["fraction"]:
        value += _fraction(match["fraction"].strip()).copy_sign(value)
    if match["minus"] or match["below"]:
        value = value.copy_abs().copy_negate()
    if match["scale"]:
        words = re.findall(rf"{_SCALE_WORDS}|k|[^\x00-\x7f]", match["scale"].lower())
        # A German Billion is a thousand English ones.
        scales = _SCALES | {"billion": 10**12} if decimal_mark == "," else _SCALES
        value *= math.prod(scales.get(word, 1) for word in words)
    if not match["power"]:
        return (value,)
    power = int(match["power"].replace("–", "-"))
    if match.string[match.end("digits")] == "^":
        return (value.scaleb(power - 1),)
    # In 4.5 × 10^9/L, the power is a part of the number or of the unit.
    return (value.scaleb(power), *([value] if match["count"] and not has_units else []))


def _fraction(written: str) -> Decimal:
    parts = re.findall("[0-9]+", unicodedata.normalize("NFKC", written)) or ["1", "2"]
    return Decimal(parts[0]) / Decimal(parts[1])


def _decimal(digits: str, decimal_mark: str) -> Decimal | None:
    if digits.isdigit():
        return Decimal(digits)
    for mark in (decimal_mark, "," if decimal_mark == "." else "."):
        group = "," if mark == "." else "."
        whole = rf"[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{3}})+|[0-9]*"
        if re.fullmatch(rf"[-+]?(?:{whole})(?:[{mark}][0-9]+)?(?:[eE][-+]?[0-9]+)?", digits):
            return Decimal(digits.replace(group, "").replace(mark, "."))
    return None
