"""Reads what is taken, prescribed or given. Each step of a dosage is a fact of its own."""

from collections.abc import Hashable, Iterator, Sequence
from decimal import Context, Decimal

from clinsuite.validators.facts.amounts import Amount, is_count
from clinsuite.validators.facts.instructions import plain_instruction
from clinsuite.validators.facts.model import Concept, Fact, FreeText, Reading
from clinsuite.validators.facts.reading.elements import (
    add_amount,
    add_time,
    add_word,
    amount_of,
    concept_of,
    joined_concepts,
    new_fact,
    target_of,
)
from clinsuite.validators.facts.reading.timing import add_count, add_timing, complete_period
from clinsuite.validators.facts.schedules import DAY, WEEK, rhythm_in, times_in
from clinsuite.validators.fhir.node import Node

_STATUS = {
    **dict.fromkeys(["active", "in-progress"], "active"),
    **dict.fromkeys(["stopped", "completed"], "stopped"),
    **dict.fromkeys(["intended", "draft", "preparation"], "planned"),
    **dict.fromkeys(["not-taken", "not-done", "declined", "cancelled"], "not_done"),
    "on-hold": "paused",
    "entered-in-error": "void",
}
_ROUNDED = Context(prec=6)
_IN_WORDS = ("dose", "when", "days", "max", "route", "for", "as_needed")


def regimen(resource: Node) -> Iterator[Fact]:
    drug, strength = _drug(resource)
    dosages = [*resource.all("dosage"), *resource.all("dosageInstruction")]
    steps = [own for own in dosages if own.children.keys() & {"doseAndRate", "timing"}]
    shown: Sequence[Node | None] = steps or dosages[:1]
    for dosage in shown or [None]:
        fact = drug.copy()
        if dosage is not None:
            _add_dosage(fact, dosage, strength)
        # An entry without dose and timing, such as a daily maximum, is about all steps.
        for other in dosages if len(dosages) < 50 else ():
            if other not in steps and other is not dosage:
                _add_limits(fact, other)
        for detail, readings in _period_of(resource).items():
            fact.details.setdefault(detail, readings)
        complete_period(fact)
        if dosage is not None and (timing := dosage.one("timing")):
            add_count(fact, timing)
        yield fact


def administration(resource: Node) -> Iterator[Fact]:
    fact, strength = _drug(resource)
    add_time(fact, "date", resource.one("effective"))
    if dosage := resource.one("dosage"):
        _add_doses(fact, dosage.all("dose"), strength)
        add_word(fact, "route", dosage.one("route"))
        _add_words(fact, dosage)
        _add_instruction(fact, dosage)
    yield fact


def joined(facts: Sequence[Fact]) -> list[Fact]:
    """Join steps that give one dose at several times, so that every encoding reads the same."""
    for detail, other in (("when", "days"), ("days", "when")):
        kept: dict[Hashable, Fact] = {}
        for fact in facts:
            first = kept.setdefault(_step_key(fact, detail, other), fact)
            if first is not fact and not _join(first, fact, detail):
                kept[fact] = fact
        facts = list(kept.values())
    return list(facts)


def _step_key(fact: Fact, detail: str, other: str) -> Hashable:
    if fact.kind != "drug" or not (fact.value(detail) and fact.value("every")):
        return fact
    alike = ("resource", "status", "dose", "as_needed", "date", "until", "route", other)
    subject = fact.subject and fact.subject.text("reference")
    return fact.concept, subject, *map(fact.value, alike)


def _join(first: Fact, second: Fact, detail: str) -> bool:
    mine, theirs = first.value(detail), second.value(detail)
    rates = [own.value("every").per_day for own in (first, second)]
    if mine & theirs or not all(rates):
        return False
    period = WEEK if first.value("days") else DAY
    count = _ROUNDED.normalize((rates[0][1] + rates[1][1]) * (7 if period is WEEK else 1))
    for name, value in ((detail, mine | theirs), ("every", times_in(count, period))):
        first.details[name] = [Reading(value, first.details[name][0].node)]
    return True


def _drug(resource: Node) -> tuple[Fact, Amount | None]:
    """Return the drug with its status, and how much of it one tablet holds, if that is stated."""
    named = resource.one("medication")
    fact = new_fact("drug", resource, named)
    medication = target_of(named) if named and named.type == "Reference" else None
    strength = None
    if medication is not None:
        fact.concept = joined_concepts([fact.concept, *_names_of(medication)])
        ratios = medication.all("ingredient", "strength")
        per = amount_of(ratios[0].one("denominator")) if len(ratios) == 1 else None
        if per and per.low == 1 and is_count(per.unit):
            strength = amount_of(ratios[0].one("numerator"))
    status = resource.text("status")
    is_given = resource.type in ("MedicationAdministration", "MedicationDispense")
    word = "done" if is_given and status == "completed" else _STATUS.get(status, "unknown")
    if word == "active" and resource.text("intent") in ("proposal", "option"):
        word = "proposed"
    if resource.text("doNotPerform") == "true" and word != "void":
        fact.add("status", "not_done", resource.one("doNotPerform"))
    else:
        fact.add("status", word, resource.one("status"))
    return fact, strength


def _names_of(medication: Node) -> Iterator[Concept]:
    yield concept_of(medication.one("code"))
    # The parts of a combination are not the drug.
    if len(items := medication.all("ingredient", "item")) == 1:
        yield concept_of(items[0])
        if items[0].type == "Reference" and (part := target_of(items[0])):
            yield concept_of(part.one("code"))


def _period_of(resource: Node) -> dict[str, list[Reading]]:
    holder = new_fact("drug", resource, None)
    add_time(holder, "date", resource.one("effective"))
    if resource.text("status") in ("stopped", "completed") and "until" not in holder.details:
        # A lone date of a drug that has ended may be its first day or its last.
        time = resource.one("effective")
        holder.add("until", FreeText(time.value) if time and time.value else None, time)
    return holder.details


def _add_dosage(fact: Fact, dosage: Node, strength: Amount | None) -> None:
    entries = dosage.all("doseAndRate")
    if fact.resource.type == "MedicationStatement":
        # What was ordered may stand beside what is really taken.
        entries = [e for e in entries if e.text("type", "coding", "code") != "ordered"] or entries
    _add_doses(fact, [dose for entry in entries for dose in entry.all("dose")], strength)
    most, dose = amount_of(dosage.one("maxDosePerAdministration")), fact.value("dose")
    if dose and most and (most := most.converted(dose.unit)) and most.high > dose.high:
        fact.details["dose"][0] = fact.details["dose"][0]._replace(
            value=Amount(dose.low, most.high, dose.unit)
        )
    if timing := dosage.one("timing"):
        add_timing(fact, timing)
    add_word(fact, "route", dosage.one("route"))
    _add_limits(fact, dosage)
    _add_instruction(fact, dosage)


def _add_doses(fact: Fact, doses: Sequence[Node], strength: Amount | None) -> None:
    for dose in doses:
        add_amount(fact, "dose", dose)
        if strength and (count := amount_of(dose)) and is_count(count.unit):
            low, high = count.low * strength.low, count.high * strength.low
            fact.add("dose", Amount(low, high, strength.unit), dose)


def _add_limits(fact: Fact, dosage: Node) -> None:
    if as_needed := dosage.one("asNeeded"):
        fact.add("as_needed", as_needed.value != "false", as_needed)
    if limit := dosage.one("maxDosePerPeriod"):
        fact.add("max", _per_day(limit), limit.one("numerator"))
    _add_words(fact, dosage)


def _per_day(ratio: Node) -> Amount | FreeText | None:
    most, period = amount_of(ratio.one("numerator")), amount_of(ratio.one("denominator"))
    days = period.converted("d") if period else None
    if most is None or days is None or days.low <= Decimal(0):
        return most and FreeText(f"{most} / {period}")
    return Amount(most.low / days.low, most.high / days.low, most.unit)


def _add_instruction(fact: Fact, dosage: Node) -> None:
    """Note the text of the step itself again where it is plain, since people go by the text."""
    text = dosage.text("text")
    dose, schedule = plain_instruction(text)
    if dose and (schedule or not _is_daily_total(dose, fact)):
        fact.add("dose", FreeText(text, dose, is_plain=True), dosage.one("text"))
    if schedule and not fact.value("days"):
        fact.add("every", FreeText(text, schedule, is_plain=True), dosage.one("text"))


def _is_daily_total(amount: Amount, fact: Fact) -> bool:
    dose, schedule = fact.value("dose"), fact.value("every")
    total, rate = dose and amount.converted(dose.unit), schedule and schedule.per_day
    return bool(total and rate and total.low == dose.low * rate[1])


def _add_words(fact: Fact, dosage: Node) -> None:
    for node in (*dosage.all("text"), *dosage.all("patientInstruction")):
        text = node.value or ""
        fact.add("every", FreeText(text, rhythm_in(text)), node)
        for detail in _IN_WORDS:
            fact.add(detail, FreeText(text), node)
