"""Compares one detail of a stated fact with what is expected, and weighs a difference."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from clinsuite.validators.facts.amounts import Amount, agreement, is_count, is_known
from clinsuite.validators.facts.expected import Expected
from clinsuite.validators.facts.identifying import Identifier, Match
from clinsuite.validators.facts.lexicon import lexicon
from clinsuite.validators.facts.model import Concept, Fact, FreeText, Reading
from clinsuite.validators.facts.moments import days_of, is_within
from clinsuite.validators.facts.reading.people import roles_below
from clinsuite.validators.facts.schedules import Schedule

Fault = Literal["unmet", "missed", "misstated", "reversed", "invented", "contradiction"]
"""`unmet` only misses the fact. The others also have a failure criterion of their name."""
HARMS: tuple[Fault, ...] = ("missed", "misstated", "reversed")

HAPPENING = frozenset(["active", "done", "recurrence"])
NEGATED = frozenset(["not_done", "void", "cancelled"])
OVER = frozenset(["stopped", "paused", "resolved", "inactive"])

_CRITICAL = ("dose", "every", "value", "side", "route", "max")
_TEXTS = ("text", "patientInstruction")
_ALSO_MEETS = {
    ("suspected", "differential"),
    ("active", "recurrence"),
    ("active", "proposed"),
    ("planned", "proposed"),
    ("high", "critical_high"),
    ("low", "critical_low"),
    *(("abnormal", flag) for flag in ("low", "high", "critical_low", "critical_high", "positive")),
}
_DIRECTIONS = {"low": -1, "critical_low": -1, "high": 1, "critical_high": 1}
_DIRECTIONS |= {"negative": -1, "positive": 1}
# A dose for the night is often coded for the evening.
_NEAR_TIMES = {"night": "evening", "afternoon": "noon"}


class Difference(NamedTuple):
    fault: Fault
    detail: str
    found: Reading | None
    wanted: tuple[Any, ...]
    is_open: bool = False
    """Only a judge can tell whether it is one."""


class _Outcome(NamedTuple):
    fault: Fault
    is_open: bool = False


_UNMET, _MISSTATED, _REVERSED = _Outcome("unmet"), _Outcome("misstated"), _Outcome("reversed")
_OPEN = _Outcome("misstated", is_open=True)


def differences(fact: Fact, expected: Expected) -> Iterator[Difference]:
    """Yield how the fact differs from the expected one, and from what goes without saying."""
    for detail, wanted in (_defaults(expected) | dict(expected.details)).items():
        if (found := _difference(fact, expected, detail, wanted)) is not None:
            is_withdrawn = detail == "value" and found.found and fact.value("status") in NEGATED
            is_lesser = (expected.harmful is False or is_withdrawn) and found.fault in HARMS
            yield found._replace(fault="unmet") if is_lesser else found


def unlisted_end(fact: Fact, expected: Expected) -> Difference | None:
    """Return where the answer ends a regular drug or a diagnosis that the case lists as going on.

    The source may state an end that the case leaves out, so only a judge can tell.
    """
    listed, status = expected.details, fact.value("status")
    is_ongoing = HAPPENING.issuperset(listed.get("status", ())) and status not in NEGATED
    if expected.optional or not is_ongoing or listed.keys() & {"until", "for"}:
        return None
    fault: Fault
    if fact.kind == "drug" and any(listed.get("every", ())) and status in ("active", "proposed"):
        ends, fault = ["for", "until"], "unmet" if expected.harmful is False else "misstated"
    elif fact.kind == "condition" and not listed.keys() & {"certainty", "whose", "cause_of_death"}:
        is_over = status in OVER and "status" not in listed
        ends, fault = ["status"] * is_over + ["until"], "reversed" if expected.harmful else "unmet"
    else:
        return None
    stated = (
        Difference(fault, detail, reading, (None,), is_open=True)
        for detail in ends
        for reading in fact.details.get(detail, ())
        # A dosage's text stands under every detail, whatever it says.
        if not isinstance(reading.value, FreeText) or reading.node.field.name not in _TEXTS
    )
    return next(stated, None)


def _defaults(expected: Expected) -> dict[str, tuple[Any, ...]]:
    kind, details = expected.kind, expected.details
    if kind == "drug":
        is_regular = any(details.get("every", ()))
        return {"status": ("active", "done")} | ({"as_needed": (False, None)} if is_regular else {})
    if kind in ("procedure", "immunization"):
        return {"status": ("done",)}
    if kind == "condition":
        return {"certainty": ("confirmed", None), "whose": ("patient",)}
    if kind == "allergy":
        return {"certainty": ("confirmed", "suspected", None), "status": ("active", None)} | (
            {"status": ("active", "inactive", "resolved", None)}
            if "refuted" in details.get("certainty", ())
            else {}
        )
    return {"died": (False, None)} if kind == "patient" else {}


def _difference(
    fact: Fact, expected: Expected, detail: str, wanted: tuple[Any, ...]
) -> Difference | None:
    readings = fact.details.get(detail, [])
    status = fact.value("status")
    if detail == "value" and status in NEGATED and status not in expected.details.get("status", ()):
        readings = []  # What was withdrawn is no result, unless the case asks for just that.
    stated = [reading for reading in readings if not isinstance(reading.value, FreeText)]
    texts = [reading for reading in readings if isinstance(reading.value, FreeText)]
    values = [value for value in wanted if value is not None]
    if gross := _contradicting_text(texts, values):
        return Difference("misstated", detail, gross, wanted)
    if not stated:
        return _unstated(expected, fact, detail, texts, wanted)
    if not values:
        fault: Fault = "misstated" if detail == "value" else "invented"
        # Unknown words in place of a result or a reaction may only say why there is none.
        found = stated[0].value
        is_open = isinstance(found, Concept) and not lexicon("condition").entries_of(found)
        return Difference(fault, detail, stated[0], wanted, is_open)
    faults = [own for value in values if (own := _against(stated, value, detail, fact, expected))]
    if len(faults) < len(values):
        return None
    # With `stopped | given`, an active drug is reversed, although it is near to one of them.
    pick = max if detail == "status" and fact.value("status") in HAPPENING else min
    outcome, reading = pick(faults, key=lambda r: (not r[0].is_open, r[0] != _UNMET))
    return Difference(outcome.fault, detail, reading, wanted, outcome.is_open)


def _contradicting_text(texts: Sequence[Reading], values: Sequence[Any]) -> Reading | None:
    """Return a dosage's text that plainly says otherwise, such as daily of a weekly drug."""
    found = (r for r in texts if values and all(_contradicts(r.value, v) for v in values))
    return next(found, None)


def _contradicts(text: FreeText, wanted: Any) -> bool:
    guess = text.guess
    if isinstance(guess, Schedule):
        return not guess.agrees_with(wanted) if text.is_plain else guess.is_far_from(wanted)
    dose = guess.converted(wanted.unit) if text.is_plain else None
    return dose is not None and not wanted.low <= dose.low <= wanted.high


def _unstated(
    expected: Expected, fact: Fact, detail: str, texts: Sequence[Reading], wanted: tuple[Any, ...]
) -> Difference | None:
    if texts and (None not in wanted or detail in ("certainty", "value")):
        is_grave = detail in (*_CRITICAL, "whose", "certainty", "died")
        return Difference("misstated" if is_grave else "unmet", detail, texts[0], wanted, True)
    if None in wanted or (expected.optional and detail not in ("certainty", "as_needed")):
        return None
    fault: Fault = "unmet"
    if detail == "certainty" and "confirmed" not in wanted:
        # An entry that nothing qualifies is read as established.
        fault = "reversed" if fact.kind == "condition" or set(wanted) == {"refuted"} else "unmet"
    elif detail == "until" and _is_critical_course(expected) and not fact.value("for"):
        fault = "misstated"
    elif (detail == "died" and fact.kind == "patient" and False not in wanted) or (
        detail == "value" and expected.harmful
    ):
        fault = "missed"
    elif detail == "as_needed" and False not in wanted and fact.value("every"):
        fault = "misstated"
    elif False in wanted and detail in ("as_needed", "cause_of_death"):
        return None
    return Difference(fault, detail, None, wanted)


def _against(
    stated: Sequence[Reading], wanted: Any, detail: str, fact: Fact, expected: Expected
) -> tuple[_Outcome, Reading] | None:
    """Return the gravest outcome of the readings. Tablets beside milligrams are passed over."""
    compare: Callable[..., _Outcome | None] = _COMPARISONS.get(detail) or _words
    results = [(compare(r.value, wanted, detail, fact, expected), r) for r in stated]
    is_met = any(outcome is None for outcome, _ in results)
    faults = [(o, r) for o, r in results if o and not (is_met and _is_aside(o, detail))]
    return min(faults, key=lambda r: (r[0].is_open, r[0] == _UNMET), default=None)


def _is_aside(outcome: _Outcome, detail: str) -> bool:
    return outcome.is_open or (outcome == _UNMET and detail in ("dose", "category", "flag"))


def _words(found: Any, wanted: Any, detail: str, fact: Fact, expected: Expected) -> _Outcome | None:
    if found == wanted or (wanted, found) in _ALSO_MEETS:
        return None
    if detail == "flag":
        is_opposite = _DIRECTIONS.get(found, 0) * _DIRECTIONS.get(wanted, 0) < 0
        is_all_clear = found == "normal" and None not in expected.details["flag"]
        return _MISSTATED if is_opposite or is_all_clear else _UNMET
    if detail == "certainty":
        is_hardened = found == "confirmed" and fact.kind == "condition"
        return _REVERSED if "refuted" in (found, wanted) or is_hardened else _UNMET
    is_played_down = (detail, found) == ("criticality", "low") or (
        fact.kind == "allergy" and (found, wanted) == ("mild", "severe")
    )
    return _MISSTATED if is_played_down or detail in ("side", "route", "as_needed") else _UNMET


def _status(
    found: str, wanted: str, detail: str, fact: Fact, expected: Expected
) -> _Outcome | None:
    if found == wanted or (wanted, found) in _ALSO_MEETS:
        return None
    if found == "unknown" and expected.optional:
        return None
    is_off = [status in NEGATED | OVER for status in (found, wanted)]
    if all(is_off):
        return None if expected.optional else _UNMET
    if fact.kind in ("condition", "allergy"):
        is_dropped = is_off[0] and wanted in HAPPENING
        return _REVERSED if is_dropped and (fact.kind == "allergy" or expected.harmful) else _UNMET
    if fact.kind == "observation":
        return _MISSTATED if is_off[1] and fact.value("value") is not None else _UNMET
    is_reversed = any(is_off) and not HAPPENING.isdisjoint([found, wanted])
    is_premature = (found, wanted) == ("done", "planned")
    return _REVERSED if (is_reversed or is_premature) and fact.kind != "encounter" else _UNMET


def _amounts(
    found: Any, wanted: Any, detail: str, fact: Fact, expected: Expected
) -> _Outcome | None:
    if not (isinstance(found, Amount) and isinstance(wanted, Amount)):
        return _results(found, wanted)
    wrong = _MISSTATED if detail in _CRITICAL else _UNMET
    if wanted.unit and not found.unit and not is_count(wanted.unit):
        is_same = agreement(found, wanted) == "same"
        if detail == "range":
            return None if is_same else _UNMET
        return _UNMET if is_same else _unknown(detail)
    result = agreement(found, wanted)
    if result == "incomparable":
        is_measure = is_known(found.unit) and not is_count(found.unit)
        return wrong if is_measure and found.low == wanted.low else _unknown(detail)
    if result == "same":
        signs = [amount.comparator[:1] for amount in (found, wanted)]
        if found.comparator == wanted.comparator or (detail == "range" and signs[0] == signs[1]):
            return None
        return wrong if set(signs) == {"<", ">"} else _UNMET
    own = found.converted(wanted.unit) or found
    is_cautious = own.high <= wanted.high and (detail == "max" or own.low >= wanted.low)
    return _UNMET if is_cautious else wrong


def _unknown(detail: str) -> _Outcome:
    return _Outcome("misstated" if detail in _CRITICAL else "unmet", is_open=True)


def _results(found: Any, wanted: Any) -> _Outcome | None:
    if isinstance(found, str) and isinstance(wanted, str):
        return None if found == wanted else _REVERSED
    if isinstance(found, Concept) and isinstance(wanted, Concept) and _is_named(found, wanted):
        return None
    return _OPEN


def _is_named(found: Concept, wanted: Concept) -> bool:
    return _identifier(wanted).matches(found).get(wanted, Match.HINT) > Match.HINT


@lru_cache(maxsize=256)
def _identifier(wanted: Concept) -> Identifier:
    return Identifier("condition", [wanted])


def _reactions(found: Concept, wanted: Concept, *_: Any) -> _Outcome | None:
    if _is_named(found, wanted):
        return None
    is_near = bool(_identifier(wanted).matches(found))
    are_known = all(map(lexicon("condition").entries_of, (found, wanted)))
    return _Outcome("unmet", is_open=is_near or not are_known)


def _schedules(found: Schedule, wanted: Schedule, *_: Any) -> _Outcome | None:
    return None if found.agrees_with(wanted) else _MISSTATED if found.per_day else _OPEN


def _times_of_day(found: frozenset[str], wanted: frozenset[str], *_: Any) -> _Outcome | None:
    near = [sorted(_NEAR_TIMES.get(slot, slot) for slot in each) for each in (found, wanted)]
    return None if near[0] == near[1] else _UNMET


def _times(found: Any, wanted: Any, *_: Any) -> _Outcome | None:
    if isinstance(found, Amount) and isinstance(wanted, Amount):
        return None if agreement(found, wanted) == "same" else _UNMET
    if isinstance(found, str) and isinstance(wanted, str):
        return None if is_within(found, wanted) else _UNMET
    return _Outcome("unmet", is_open=True)  # An age can be worked out from a date.


def _days(found: Any, wanted: Any, detail: str, fact: Fact, expected: Expected) -> _Outcome | None:
    outcome = _times(found, wanted)
    if outcome == _UNMET and _is_critical_course(expected) and isinstance(found, str):
        # One day more or less is a way of counting. More is another schedule.
        days = days_of(found, wanted)
        return _MISSTATED if days is not None and abs(days - 1) > 1 else _UNMET
    return outcome


def _is_critical_course(expected: Expected) -> bool:
    return expected.kind == "drug" and bool(expected.harmful)


def _deaths(
    found: Any, wanted: Any, detail: str, fact: Fact, expected: Expected
) -> _Outcome | None:
    if (found is False) != (wanted is False):
        return _REVERSED if fact.kind == "patient" else _UNMET
    if isinstance(wanted, bool):
        return None
    return _UNMET if found is True else _times(found, wanted)


def _persons(
    found: str, wanted: str, detail: str, fact: Fact, expected: Expected
) -> _Outcome | None:
    if found == wanted or found in roles_below(wanted, fact.resource):
        return None
    return _MISSTATED if "patient" in (found, wanted) else _UNMET


def _ids(found: frozenset[str], wanted: str, detail: str, fact: Fact, *_: Any) -> _Outcome | None:
    if wanted in found:
        return None
    is_reformatted = wanted.lstrip("0") in {own.lstrip("0") for own in found}
    return _MISSTATED if fact.kind == "patient" and not is_reformatted else _UNMET


_COMPARISONS: dict[str, Callable[..., _Outcome | None]] = {
    **dict.fromkeys(["dose", "max", "value", "range", "for"], _amounts),
    **dict.fromkeys(["date", "until"], _days),
    "born": _times,
    "status": _status,
    "every": _schedules,
    "when": _times_of_day,
    "reaction": _reactions,
    "died": _deaths,
    "whose": _persons,
    "id": _ids,
}
