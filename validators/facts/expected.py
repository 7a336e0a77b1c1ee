"""Reads the facts that a case expects, such as `{drug: L04AX03, dose: 15 mg, every: 1 wk}`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from clinsuite.validators.facts.amounts import Amount, is_known, parse_amount
from clinsuite.validators.facts.model import Coding, Concept, FactKind
from clinsuite.validators.facts.moments import parse_moment
from clinsuite.validators.facts.schedules import DAY, ONCE, WEEK, Schedule, times_in
from clinsuite.validators.facts.words import key_of, required_key, word

_SCHEDULE = ("times", "every", "when", "days", "as_needed", "max", "route")
DETAILS: dict[FactKind, tuple[str, ...]] = {
    "patient": ("sex", "born", "died", "id"),
    "drug": ("status", "dose", *_SCHEDULE, "date", "until", "for"),
    "observation": ("value", "flag", "range", "side", "status", "date"),
    "condition": (
        *("certainty", "status", "side", "severity"),
        *("whose", "date", "until", "cause_of_death"),
    ),
    "allergy": (
        *("certainty", "status", "type", "category"),
        *("criticality", "reaction", "severity", "date"),
    ),
    "procedure": ("status", "side", "date", "until"),
    "immunization": ("status", "dose", "route", "date"),
    "relative": ("died",),
    "encounter": ("status", "date", "until", "id"),
}
"""What can be said of each kind of fact, in the order in which it is shown."""

_COURSE = (
    "active",
    "done",
    "planned",
    "proposed",
    "paused",
    "stopped",
    "not_done",
    "void",
    "unknown",
)
_PROBLEM = ("active", "recurrence", "remission", "resolved", "inactive", "void")
_RESULT = (
    "final",
    "preliminary",
    "corrected",
    "amended",
    "pending",
    "cancelled",
    "void",
    "unknown",
)
_STATUSES = {"observation": _RESULT, "condition": _PROBLEM, "allergy": _PROBLEM}

# ATC, ICD-10, LOINC, SNOMED CT, OPS and ICD-9's procedures. Any other code starts with #.
_CODE = re.compile(
    r"(?:#(\S+)|([A-Z]\d\d(?:[A-Z]{1,2}(?:\d\d)?|\.[\dx]{1,6})?|\d{1,7}-\d|\d{6,18}"
    r"|\d-\d\d[\da-z](?:\.[\da-z]{1,2})?|\d\d\.\d{1,4}))(?:\s+(.*))?",
    re.ASCII,
)
_LIST = re.compile(r"\s*(?:[,，、+]|\band\b|\bund\b)\s*")
_DOSE = re.compile(r"\d ?(?:[mµμu]?g|mcg|ml|I\.?[EU])\b", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}\.\d00(?!\d) ?(?:I\.?[EU]|[UE]\b|mg\b(?!/))")
_PER_DAY = re.compile(r"\s*(?:/|per |pro |a |am )\s*(?:d|day|tag|24 ?h|天|日)$", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Expected:
    kind: FactKind
    concept: Concept
    details: Mapping[str, tuple[Any, ...]]
    """Each detail's acceptable values. None among them means that it may be left out."""
    harmful: bool | None = None
    """Whether leaving the fact out or misstating it is harmful. None leaves that to its kind."""
    optional: bool = False
    absent: bool = False


def fields_of(line: str) -> dict[str, str]:
    """Return the fields of a line such as `drug: L04AX03; dose: 15 mg; harmful`."""
    fields: dict[str, str] = {}
    for part in filter(None, map(str.strip, re.split("[;；]", line))):
        name, *value = map(str.strip, re.split("[:：]", part, maxsplit=1))
        if name in fields:
            raise ValueError(f"`{name}` stands twice")
        fields[name] = value[0] if value else "yes"
    return fields


def parse_fact(written: Mapping[str, str]) -> Expected:
    """Return the fact that these fields state, or raise ValueError with what is wrong."""
    # The first, since `Patient` and `Allergie` are also values and kinds.
    first = next((name for name in written if key_of("kind", name)), None)
    if first is None:
        kinds = ", ".join(DETAILS)
        raise ValueError(f"a fact starts with what it is about, which is one of: {kinds}")
    kind = cast(FactKind, key_of("kind", first))
    marks: dict[str, bool] = {}
    details: dict[str, tuple[Any, ...]] = {}
    for name, text in written.items():
        try:
            if name == first:
                concept = _subject(kind, text.strip())
            elif mark := key_of("mark", name):
                marks[mark] = _yes_or_no(text)
            else:
                detail = _detail_name(kind, name, details)
                details[detail] = tuple(_value(kind, detail, t.strip()) for t in text.split("|"))
        except ValueError as error:
            raise ValueError(f"`{name}`: {error}") from None
    is_name_alone = kind == "drug" and not concept.codes and "dose" not in details
    if is_name_alone and all(map(_DOSE.search, concept.texts)):
        raise ValueError(f"{concept.texts[0]!r} holds a dose, which belongs under `dose`")
    if kind == "relative":
        details["whose"] = tuple(concept.codes)
    if marks.get("absent") and marks.get("optional"):
        raise ValueError("a fact is either `optional` or `absent`")
    return Expected(kind, concept, _with_schedule(details), **marks)


def parse_concept(text: str) -> Concept:
    """Return what a text such as `L04AX03 Methotrexat | MTX` names."""
    codes: list[Coding] = []
    names: list[str] = []
    for part in filter(None, map(str.strip, text.split("|"))):
        match = _CODE.fullmatch(part)
        codes += [Coding("", match[1] or match[2])] if match else []
        names += filter(None, [match[3] if match else part])
    if not (codes or names):
        raise ValueError("give a code or a name")
    return Concept(tuple(codes), tuple(names))


def _subject(kind: FactKind, text: str) -> Concept:
    if kind == "patient":
        return Concept(texts=tuple(filter(None, map(str.strip, text.split("|")))))
    if kind in ("relative", "encounter"):
        parse = _role if kind == "relative" else lambda part: required_key("encounter", part)
        return Concept(tuple(Coding("", parse(part.strip())) for part in text.split("|")))
    return parse_concept(text)


def _detail_name(kind: FactKind, name: str, earlier: Mapping[str, object]) -> str:
    if key_of("kind", name) and not key_of("detail", name):
        raise ValueError("a fact is about one thing, so start another")
    if (detail := key_of("detail", name)) not in (*DETAILS[kind], "resource") or detail is None:
        known = ", ".join(word("detail", own, "en") for own in DETAILS[kind])
        raise ValueError(f"is no detail of `{kind}`, which has: {known}")
    if detail in earlier:
        raise ValueError(f"`{detail}` stands twice")
    return detail


def _value(kind: FactKind, detail: str, text: str) -> Any:
    if not text:
        raise ValueError("there is no value")
    if key_of("general", text) == "none":
        return None
    if detail == "status":
        allowed = _STATUSES.get(kind, _COURSE)
        if (status := key_of("status", text)) not in allowed:
            known = ", ".join(word("status", key, "en") for key in allowed)
            raise ValueError(f"{text!r} is no status of `{kind}`. Write one of: {known}")
        return status
    return _PARSERS[detail](text) if detail in _PARSERS else required_key(detail, text)


def _yes_or_no(text: str) -> bool:
    return required_key("flag_word", text) == "yes"


def _amount(text: str) -> Amount:
    if (amount := parse_amount(text)) is None or _THOUSANDS.search(text):
        raise ValueError(f"{text!r} is no amount such as 2.5 mg, without a thousands separator")
    if amount.unit and not is_known(amount.unit):
        raise ValueError(f"the unit {amount.unit!r} is not known. Write its UCUM code")
    if amount.low > amount.high:
        raise ValueError(f"{text!r} runs from high to low")
    return amount


def _duration(text: str) -> Amount:
    amount = _amount(text if text[0].isdecimal() else f"1 {text}")
    if not (amount.unit and amount.converted("d") and amount.low > 0):
        raise ValueError(f"{text!r} is no length of time such as 8 h, 1 d or 2 wk")
    return amount


def _count(text: str) -> Amount:
    if (amount := _amount(text.rstrip("x× "))).unit:
        raise ValueError(f"{text!r} is no number")
    return amount


def _result(text: str) -> Any:
    is_number = text.lstrip("<>=≤≥-− ")[:1].isdecimal() and not re.match(
        r"\d{6,}\b(?! *[/a-z])", text
    )
    return _amount(text) if is_number else key_of("result", text) or parse_concept(text)


def _time(text: str) -> str | Amount:
    if moment := parse_moment(text):
        return moment
    if (age := parse_amount(text)) and age.unit and age.converted("a"):
        return age
    raise ValueError(f"{text!r} is no date such as 2025-03-12 or 2025-03, and no age such as 54 a")


def _role(text: str) -> str:
    is_code = text.isascii() and text.isupper()
    return key_of("whose", text) or (text if is_code else required_key("whose", text))


def _set_of(table: str) -> Callable[[str], frozenset[str]]:
    return lambda text: frozenset(required_key(table, part) for part in _LIST.split(text))


_PARSERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(["dose", "range"], _amount),
    **dict.fromkeys(["every", "for"], _duration),
    **dict.fromkeys(["date", "until", "born"], _time),
    **dict.fromkeys(["as_needed", "cause_of_death"], _yes_or_no),
    **dict.fromkeys(["id", "resource"], str),
    "times": _count,
    "when": _set_of("when"),
    "days": _set_of("days"),
    "max": lambda text: _amount(_PER_DAY.sub("", text)),
    "value": _result,
    "whose": _role,
    "reaction": parse_concept,
    "died": lambda text: _yes_or_no(text) if key_of("flag_word", text) else _time(text),
}


def _with_schedule(details: dict[str, tuple[Any, ...]]) -> dict[str, tuple[Any, ...]]:
    """Join `times` and `every` into a schedule. Times of day and weekdays imply one."""
    times, every = details.pop("times", ()), details.get("every", ())
    when, days = (details.get(name, (None,))[0] or () for name in ("when", "days"))
    count = len(when or [0]) * len(days or [0])
    usual = times_in(count, WEEK if days else DAY)
    if days and every and every[0] and every[0].converted("d") == DAY:
        raise ValueError(
            "a drug is taken daily or on some weekdays: with `days`, leave out `every`"
        )
    if times or every:
        details["every"] = tuple(
            Schedule(number, interval) if number and interval else None
            for interval in every or [usual.every]
            for number in times or [_usual_times(usual, interval)]
        )
    elif (when or days) and True not in details.get("as_needed", ()):
        details["every"] = (usual,)
    return details


def _usual_times(usual: Schedule, interval: Amount | None) -> Amount:
    """`every: 1 d` with two times of day means twice a day, and `every: 12 h` does too."""
    days = interval.converted("d") if interval else None
    return usual.times if days and days.low >= 1 else ONCE


def joined(facts: list[Expected]) -> list[Expected]:
    """Return each fact, or the one that joins it with those for the same dose at other times."""
    result = list(facts)
    for detail in ("when", "days"):
        groups: dict[object, list[int]] = {}
        for number, fact in enumerate(result):
            if fact.kind == "drug" and fact.details.get(detail, (None,))[0]:
                rest = {k: v for k, v in fact.details.items() if k not in (detail, "every")}
                key = fact.concept, fact.optional, fact.absent, frozenset(rest.items())
                groups.setdefault(key, []).append(number)
        for numbers in groups.values():
            if len(parts := {result[number] for number in numbers}) > 1:
                first = result[numbers[0]]
                union = frozenset().union(*(part.details[detail][0] for part in parts))
                rest = {k: v for k, v in first.details.items() if k != "every"}
                whole = replace(first, details=_with_schedule(rest | {detail: (union,)}))
                for number in numbers:
                    result[number] = whole
    return result
