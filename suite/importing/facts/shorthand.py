"""Reads a fact as clinicians jot it down, such as `Ramipril 2,5 mg 1-0-0`.

A text is read whole or not at all. What could mean two things raises ValueError.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import cache

from clinsuite.validators.facts.amounts import Amount, is_known, parse_amount, unit_of, usual_unit
from clinsuite.validators.facts.expected import DETAILS, parse_concept
from clinsuite.validators.facts.lexicon import lexicon
from clinsuite.validators.facts.model import FactKind
from clinsuite.validators.facts.words import key_of, keys_by_word

Details = list[tuple[str, str]]
"""Each detail's key with its value. The key `scheme` holds a pattern such as 1-0-1."""

MAX_LENGTH = 300
MAX_TABLETS = 4
NAMED_KINDS = ("drug", "observation", "condition", "allergy", "procedure", "immunization")

_LETTER = r"[^\W\d_\u2e80-\uffff]"
_HAN = "[\u2e80-\u9fff]"
_END = rf"(?:(?<!{_LETTER})|(?!{_LETTER}|\d))(?!(?<=\d)[.,/]?\d)"
_GAP = re.compile(r"(?:[\s,:()、。]|\.(?!\d)|\b(?:und|and)\b)*")
_START = re.compile(rf"(?<=[\s(:、])(?=\S)|(?<=,)(?=\D)|(?<={_HAN})|(?={_HAN})|(?=\()")
_NUMBER = r"\d+(?:[.,]\d+)?"
_RANGE = rf"{_NUMBER}(?:\s*[-–]\s*{_NUMBER})?"
_UNIT = rf"(?:(?!{_HAN})[^\s,()、])+|毫克|微克|毫升|克|国际单位|单位|[片粒滴喷吸]|次/分钟?"
_DATE = r"\d{4}-\d\d(?:-\d\d)?|\d\d?\.\d\d?\.\d{4}"
_SHARE = r"(?:1/2|\d{1,3}(?:[.,]\d\d?)?)"
_SLOTS = ("morning", "noon", "evening", "night")
_COUNTS = {"einmal": 1, "zweimal": 2, "dreimal": 3, "viermal": 4, "once": 1, "twice": 2}
_COUNTS |= {"three times": 3, "four times": 4, "一": 1, "两": 2, "二": 2, "三": 3, "四": 4}
_RHYTHMS = dict.fromkeys(["täglich", "taeglich", "tgl", "daily", "每日", "每天"], "d")
_RHYTHMS |= dict.fromkeys(["wöchentlich", "woechentlich", "weekly", "每周"], "wk")
_RHYTHMS |= dict.fromkeys(["monatlich", "monthly", "每月"], "mo")
_LATIN = {"qd": "1 d", "bid": "2 d", "tid": "3 d", "qid": "4 d", "qw": "1 wk"}
_TIME = rf"{_LETTER}+|小时|[天日周月]"
_TIMES = r"(\d{1,2}) ?-?(?:x|×|mal|times)|(einmal|zweimal|dreimal|viermal|once|twice|\w+ times)"
_PER = r"(?:/|pro |per |an? |am |in der |die |im )"
_SUSPECTED = re.compile(r"(?:v\. ?a\.|verdacht auf |suspected |疑似)\s*", re.IGNORECASE)
_QUOTED = re.compile(r"[\"„“”]([^\"„“”]*)[\"“”]")
_CODE_BEHIND = re.compile(r"(.+?)\s*\(([^()\s]+)\)")
# In a name, each of these would hide an amount, a negation or another person.
_AMOUNT_INSIDE = re.compile(
    rf"(?<![\w.,-])(?<!{_HAN}-)\d|{_HAN}\d|\d ?(?:[mµμu]?g|mcg|ml|i\.?[eu]|mmol|%)(?!{_LETTER})",
    re.IGNORECASE,
)
_QUALIFIER = re.compile(
    r"\b(?:no|not|none|never|den(?:y|ies|ied)|exclu\w+|ruled? out|suspect\w*|possibl\w+|probabl\w+"
    r"|history of|stopped|discontinued|paused|former|kein\w*|nicht|nein|nie|ausschluss|verdacht"
    r"|ausgeschlossen|fraglich\w*|zustand nach|abgesetzt|pausiert|daily|weekly|täglich"
    r"|wöchentlich)\b|\b[vz]\. ?[an]\.|\b[rsh]/[op]\b|\?"
    r"|疑|排除|否认|待查|未见|^无|停用|每[日天周]",
    re.IGNORECASE,
)
_SEVERAL = re.compile(r"[,:(、+]|\s(?:und|and|/|[-–])\s")

_Read = Callable[[re.Match[str]], Details | None]


def name_and_details(kind: FactKind, text: str) -> tuple[str, Details]:
    """Return the name with which the text starts, and the details that follow it."""
    text = text.strip()
    if quoted := _QUOTED.match(text):
        return quoted[1], details_in(kind, text[quoted.end() :])
    if kind in ("relative", "encounter") or _is_usual_name(kind, text):
        return text, []
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a name with its details has at most {MAX_LENGTH} characters")
    text, details = _narrow(text), []
    if kind in ("condition", "allergy") and (doubt := _SUSPECTED.match(text)):
        text, details = text[doubt.end() :], [("certainty", "suspected")]
    for start in _START.finditer(text, 1):
        name, rest = text[: start.start()].rstrip(" ,:(、"), text[start.start() :]
        # The last letters of "Faktor IV" and "Hepatitis B" belong to the name.
        if not re.match(r"[A-Za-z]{1,2}(?![\w.])", rest) and (found := _details(kind, rest)):
            is_bare = any(key == "value" and re.fullmatch(_RANGE, value) for key, value in found)
            if not is_bare or is_recognised(kind, _with_code_first(name)):  # not so in CA 125
                return _checked(kind, name), details + found
    return _checked(kind, text), details


def details_in(kind: FactKind, text: str) -> Details:
    """Return the details of a text without a name, such as `15 mg 1x/Woche`."""
    if len(text) > MAX_LENGTH or (found := _details(kind, _narrow(text))) is None:
        raise ValueError(f"{text.strip()[:100]!r} is not understood")
    return found


def as_name(kind: FactKind, name: str) -> str:
    """Return the name so that it reads as a name alone, in quotes where that is needed."""
    try:
        is_plain = name_and_details(kind, name) == (name, [])
    except ValueError:
        is_plain = False
    return name if is_plain else f'"{name}"'


def is_recognised(kind: FactKind, name: str) -> bool:
    """Return whether the name has a code, or the table of names has one for it."""
    concept = parse_concept(name)
    return bool(concept.codes) or any(_is_usual_name(kind, text) for text in concept.texts)


def doses_of(scheme: str, strength: str | None) -> Iterator[dict[str, str]]:
    """Yield the dose and its times of day, for each dose of a pattern such as 1-0-1/2."""
    pattern, _, unit = scheme.partition(" ")
    slots: dict[Decimal, list[str]] = {}
    for slot, share in zip(_SLOTS, pattern.split("-"), strict=False):
        if count := Decimal(share.replace("1/2", "0.5").replace(",", ".")):
            slots.setdefault(count, []).append(slot)
    each = parse_amount(f"1 {unit}" if unit else strength or "")
    is_countable = each and "/" not in each.unit and max(slots, default=0) <= MAX_TABLETS
    if not slots or (unit and strength) or not (unit or is_countable or set(slots) == {1}):
        raise ValueError(f"{scheme} leaves the dose open")
    for count, times in slots.items():
        dose = {"dose": strength} if strength else {}
        if each and (unit or count != 1):
            dose = {"dose": str(Amount(each.low * count, each.high * count, each.unit))}
        yield dose | {"when": ", ".join(times)}


def _narrow(text: str) -> str:
    """Return the text with plain spaces and punctuation. Powers such as ⁹ stay as they are."""
    text = re.sub(r"(?<!\d)½", "1/2", " ".join(unicodedata.normalize("NFC", text).split()))
    return re.sub("[！-～]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)


def _is_usual_name(kind: FactKind, text: str) -> bool:
    return kind in NAMED_KINDS and bool(lexicon(kind).by_name(text))


def _with_code_first(name: str) -> str:
    behind = _CODE_BEHIND.fullmatch(name)
    return f"{behind[2]} {behind[1]}" if behind and parse_concept(behind[2]).codes else name


def _checked(kind: FactKind, name: str) -> str:
    if kind == "patient":
        if re.search(r"[\d:(]", name):
            raise ValueError(f"{name!r} is more than a name")
        return name
    concept = parse_concept(name := _with_code_first(name))
    for text in concept.texts:
        if _is_usual_name(kind, text):
            continue
        has_amount = kind in ("drug", "observation", "immunization") and _AMOUNT_INSIDE.search(text)
        is_relative = kind == "condition" and any(
            key_of("whose", part) not in (None, "patient", "other") for part in text.split()
        )
        is_list = not concept.codes and _SEVERAL.search(text)
        if has_amount or is_relative or is_list or _QUALIFIER.search(text):
            raise ValueError(
                f"{text!r} seems to be more than a name. If it is one, put it in quotes"
            )
    return name


def _details(kind: FactKind, text: str) -> Details | None:
    found: Details = []
    while text := text[gap.end() if (gap := _GAP.match(text)) else 0 :]:
        for pattern, read in _patterns(kind):
            if (match := pattern.match(text)) and (details := read(match)):
                found += details
                text = text[match.end() :]
                break
        else:
            return None
    return found


def _dose(match: re.Match[str]) -> Details | None:
    """Read an amount of a drug. A time is none, and neither is the sum of a day or a week."""
    unit = usual_unit(match[2]) or usual_unit(match[2].rstrip("."))
    if not unit or _time_unit(unit) or unit.endswith(("/d", "/wk", "/mo")):
        return None
    return [("dose", f"{match[1]} {unit}")]


def _scheme(match: re.Match[str]) -> Details | None:
    pattern = re.sub(r"\s*[-–]\s*", "-", match[1])
    if match.lastindex == 1:
        return [("scheme", pattern)]
    dose = _dose(match)
    return dose and [("scheme", f"{pattern} {dose[0][1].rpartition(' ')[2]}")]


def _value(match: re.Match[str]) -> Details | None:
    return [("value", match[0])] if is_known(unit_of(match[1])) else None


def _time_unit(text: str) -> str | None:
    unit = _RHYTHMS.get(text.lower()) or key_of("unit", text)
    return unit if unit in ("min", "h", "d", "wk", "mo", "a") else None


def _rate(count: str, per: str) -> Details | None:
    times = count if count.isdecimal() else _COUNTS.get(count.lower())
    unit = _time_unit(per)
    return [("times", str(times)), ("every", f"1 {unit}")] if times and unit else None


def _length(key: str) -> _Read:
    return lambda m: [(key, f"{m[1]} {unit}")] if (unit := _time_unit(m[2])) else None


def _fixed(key: str, value: str = "") -> _Read:
    return lambda match: [(key, value or match[1])]


def _words(table: str, detail: str = "") -> tuple[str, _Read]:
    """Return the pattern of a table's words, without its codes and single letters."""
    words = [w for w in keys_by_word(table) if not re.fullmatch(r"[a-z]|.*\d.*", w)]
    if table in ("flag", "side", "result"):
        words = [w for w in words if len(w) > 2 or not w.isascii()]
    pattern = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))

    def read(match: re.Match[str]) -> Details | None:
        key = key_of(table, match[0])
        return [(key, "yes") if table == "mark" else (detail or table, match[0])] if key else None

    return pattern, read


_OF_DRUGS: list[tuple[str, _Read]] = [
    (rf"((?:{_SHARE} ?[-–] ?){{2,3}}{_SHARE}) ?({_UNIT})", _scheme),
    (rf"((?:{_SHARE} ?[-–] ?){{2,3}}{_SHARE})", _scheme),
    (rf"(?:{_TIMES}) ?(?:{_PER} ?)?({_TIME})", lambda m: _rate(m[1] or m[2], m[3])),
    (r"[每一]([日天周月]) ?(\d{1,2}|[一两二三四]) ?次", lambda m: _rate(m[2], m[1])),
    (r"(\d{1,2}) ?次/([日天周月d])", lambda m: _rate(m[1], m[2])),
    (rf"(?:alle |every |q|每) ?({_RANGE}) ?({_TIME})(?:[一1]次)?", _length("every")),
    (r"每(周[一二三四五六日])(?!次)", _fixed("days")),
    ("|".join(_RHYTHMS), lambda m: [("every", f"1 {_time_unit(m[0])}")]),
    ("|".join(_LATIN), lambda m: _rate(*_LATIN.get(m[0].lower(), "- -").split())),
    (rf"(?:für|for|über) (\d+) ?({_TIME})", _length("for")),
    (r"bei bedarf|b\. ?b\.|as needed|prn|按需|必要时", _fixed("as_needed", "yes")),
    (
        rf"(?:max\.?|maximal|höchstens) ?({_NUMBER} ?{_LETTER}+) ?{_PER}(?:d|day|tag|24 ?h)",
        _fixed("max"),
    ),
    (r"每次", lambda m: [("", "")]),
]
_OF_KINDS: dict[FactKind, list[tuple[str, _Read]]] = {
    "drug": _OF_DRUGS,
    "patient": [(rf"(?:geb\.|geboren(?: am)?|born|\*|出生于?) ?({_DATE})", _fixed("born"))],
    "observation": [_words("result", "value")],
}


@cache
def _patterns(kind: FactKind) -> list[tuple[re.Pattern[str], _Read]]:
    own, found = DETAILS[kind], list(_OF_KINDS.get(kind, ()))
    if "date" in own:
        found.append((rf"(?:seit|ab|am|vom|since|from|on) ({_DATE}|\d{{4}})", _fixed("date")))
        found.append((f"({_DATE})", _fixed("date")))
    if "until" in own:
        found.append((rf"(?:bis|until) ({_DATE})", _fixed("until")))
    if "dose" in own:
        found.append((rf"({_RANGE}) ?({_UNIT})", _dose))
    if "value" in own:
        number = rf"(?:[<>]=?|[≤≥])? ?[-−]?{_RANGE}"
        found += [(rf"{number} ?({_UNIT})", _value), (f"({number})", _fixed("value"))]
    if kind in ("condition", "procedure"):
        found.append((r"((?:19|20)\d\d)", _fixed("date")))
    worded = ("certainty", "status", "side", "route", "when", "days", "flag", "severity", "sex")
    found += [_words(table) for table in (*worded, "mark") if table in (*own, "mark")]
    return [(re.compile(f"(?:{pattern}){_END}", re.IGNORECASE), read) for pattern, read in found]
