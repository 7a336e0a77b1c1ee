"""Reads a dosage's timing, in any of the ways that FHIR can state it."""

from decimal import Decimal

from clinsuite.validators.facts.amounts import Amount
from clinsuite.validators.facts.model import Fact, FreeText
from clinsuite.validators.facts.moments import days_of, last_day
from clinsuite.validators.facts.reading.elements import add_time, amount_of, concept_of, number_of
from clinsuite.validators.facts.schedules import DAY, ONCE, WEEK, Schedule, rhythm_in, times_in
from clinsuite.validators.fhir.node import Node

_EVENTS = {
    **dict.fromkeys(["MORN", "WAKE", "CM", "ACM", "PCM", "AM"], "morning"),
    **dict.fromkeys(["NOON", "CD", "ACD", "PCD"], "noon"),
    "AFT": "afternoon",
    **dict.fromkeys(["EVE", "CV", "ACV", "PCV", "PM"], "evening"),
    **dict.fromkeys(["NIGHT", "HS", "PHS", "BED"], "night"),
}
_FIRST_HOURS = ((21, "night"), (17, "evening"), (14, "afternoon"), (11, "noon"), (4, "morning"))


def _every(number: int, unit: str) -> Schedule:
    return Schedule(ONCE, Amount(Decimal(number), Decimal(number), unit))


# HL7's GTSAbbreviation, and SNOMED CT's frequencies.
_CODES = {
    **dict.fromkeys(["QD", "AM", "PM", "BED", "229797004", "69620002"], times_in(1, DAY)),
    **dict.fromkeys(["BID", "229799001"], times_in(2, DAY)),
    **dict.fromkeys(["TID", "229798009"], times_in(3, DAY)),
    **dict.fromkeys(["QID", "307439001"], times_in(4, DAY)),
    **dict.fromkeys(["WK", "225769003", "14497002"], times_in(1, WEEK)),
    **{f"Q{hours}H": _every(hours, "h") for hours in (1, 2, 3, 4, 6, 8, 12, 24)},
    "QOD": _every(2, "d"),
    "MO": _every(1, "mo"),
}


def add_timing(fact: Fact, timing: Node) -> None:
    repeat, code = timing.one("repeat"), timing.one("code")
    concept = concept_of(code)
    if repeat is not None:
        _add_repeat(fact, repeat)
    days = fact.value("days")
    for written in (*concept.codes, *concept.texts):
        if schedule := _CODES.get(written.upper()):
            is_per_day = days and schedule.every.unit in ("d", "h") and schedule.per_day
            per_week = is_per_day[1] * len(days) if is_per_day else 0
            fact.add("every", times_in(per_week, WEEK) if per_week else schedule, code)
            if written.upper() in _EVENTS and "when" not in fact.details:
                fact.add("when", frozenset([_EVENTS[written.upper()]]), code)
        elif written in concept.texts or not concept.texts:
            fact.add("every", FreeText(written, rhythm_in(written)), code)
    if repeat is not None and not fact.value("every"):
        _add_implied_schedule(fact, repeat)
    if (events := timing.all("event")) and "date" not in fact.details:
        add_time(fact, "date", min(events, key=lambda event: event.value or ""))
        add_time(fact, "until", max(events, key=lambda event: event.value or ""))
        fact.add("every", FreeText(", ".join(e.value or "" for e in events[:5])), events[0])


def complete_period(fact: Fact) -> None:
    """Work out the last day from the duration, or the duration from the last day."""
    first, last, duration = fact.value("date"), fact.value("until"), fact.value("for")
    days = duration.converted("d") if duration else None
    if isinstance(first, str) and days and not last and days.low == int(days.low):
        fact.add("until", last_day(first, int(days.low)), fact.details["for"][0].node)
    elif isinstance(first, str) and isinstance(last, str) and not duration:
        count = Decimal(days_of(first, last) or 0)
        fact.add("for", Amount(count, count, "d") if count else None, fact.details["until"][0].node)


def add_count(fact: Fact, timing: Node) -> None:
    """Note how long a stated number of doses lasts."""
    node, schedule = timing.one("repeat", "count"), fact.value("every")
    if not ((count := number_of(node)) and schedule and (rate := schedule.per_day) and rate[0]):
        return
    if rate[0] == rate[1] >= 1 and not (
        timing.one("repeat", "countMax") or fact.value("as_needed")
    ):
        days = round(count / rate[0], 2).normalize()
        fact.add("for", Amount(days, days, "d"), node)
        complete_period(fact)
    elif not (fact.value("for") or fact.value("until")):
        # Four weekly doses last 22 days or 28, as one counts.
        fact.add("for", FreeText(f"{count} ×"), node)


def _add_repeat(fact: Fact, repeat: Node) -> None:
    if slots := _times_of_day(repeat):
        fact.add("when", slots, repeat.one("when") or repeat.one("timeOfDay"))
    if days := frozenset(day.value for day in repeat.all("dayOfWeek") if day.value):
        fact.add("days", days if len(days) < 7 else None, repeat.one("dayOfWeek"))
    if (bounds := repeat.one("bounds")) and bounds.type == "Period":
        add_time(fact, "date", bounds)
    elif bounds:
        fact.add("for", amount_of(bounds), bounds)
    if (period := number_of(repeat.one("period"))) is None:
        return
    every = Amount(period, number_of(repeat.one("periodMax")) or period, repeat.text("periodUnit"))
    least = number_of(repeat.one("frequency")) or Decimal(1)
    times = Amount(least, number_of(repeat.one("frequencyMax")) or least)
    schedule = _with_named_times(Schedule(times, every), _doses_a_day(repeat), fact.value("days"))
    fact.add("every", schedule, repeat.one("periodUnit") or repeat.one("period"))


def _with_named_times(schedule: Schedule, named: int, days: frozenset[str] | None) -> Schedule:
    """Return the schedule with a dose at each time of day and on each weekday that is named."""
    if not (rate := schedule.per_day):
        return schedule
    if days and schedule.every.converted("d") and rate[1] >= 1 and schedule.every.unit != "wk":
        return times_in(max(rate[1], Decimal(named)) * len(days), WEEK)
    is_hourly = (schedule.every.converted("d") or DAY).high < 1
    most = max(named, 1) * len(days or [0])
    return (
        times_in(most, schedule.every) if most > schedule.times.high and not is_hourly else schedule
    )


def _add_implied_schedule(fact: Fact, repeat: Node) -> None:
    """Without a period, a time of day means daily, and a weekday means weekly."""
    days, named = fact.value("days"), _doses_a_day(repeat)
    count = max(number_of(repeat.one("frequency")) or 0, named * len(days or [0]), len(days or ()))
    if days or named or len(repeat.all("dayOfWeek")) == 7:
        place = repeat.one("dayOfWeek") or repeat.one("when") or repeat.one("timeOfDay")
        fact.add("every", times_in(count or 1, WEEK if days else DAY), place)


def _times_of_day(repeat: Node) -> frozenset[str]:
    events = [(event.value or "").partition(".")[0] for event in repeat.all("when")]
    slots = {_EVENTS[event] for event in events if event in _EVENTS}
    for time in repeat.all("timeOfDay"):
        if (hour := (time.value or "")[:2]).isdecimal():
            slots.add(next((name for first, name in _FIRST_HOURS if int(hour) >= first), "night"))
    return frozenset(slots)


def _doses_a_day(repeat: Node) -> int:
    return max(len(_times_of_day(repeat)), len(repeat.all("timeOfDay")))
