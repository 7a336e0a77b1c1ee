"""Finds what is wrong with a stated fact that stands for none of the expected ones."""

from collections.abc import Iterator, Mapping, Sequence

from clinsuite.validators.facts.details import HAPPENING, HARMS, NEGATED, OVER, Fault
from clinsuite.validators.facts.deviations import Deviation
from clinsuite.validators.facts.expected import Expected
from clinsuite.validators.facts.identifying import Match
from clinsuite.validators.facts.lexicon import lexicon
from clinsuite.validators.facts.model import Fact
from clinsuite.validators.facts.pairing import Pair, is_of_another_time
from clinsuite.validators.facts.source import Source


def faults_of_extra(
    fact: Fact,
    pairs: Sequence[Pair],
    partners: Mapping[Expected, Fact],
    source: Source,
    is_kind_listed: bool,
) -> Iterator[Deviation]:
    """`partners` has the fact that stands for each line, and `pairs` the lines near this one."""
    if not _asserts(fact) or fact.kind == "encounter":
        return
    forbidden = [found for pair in pairs if pair.wanted.absent and (found := _forbidden(pair))]
    if forbidden:
        yield (first := min(forbidden, key=lambda deviation: deviation.is_open))
        if not first.is_open or all(pair.wanted.absent for pair in pairs):
            return
    nearest = min((p for p in pairs if not p.wanted.absent), key=lambda p: p.cost, default=None)
    if nearest is None:
        yield from _unlisted(fact, source, is_kind_listed)
    elif is_of_another_time(nearest):
        yield from _invented(fact, nearest.match is Match.HINT or source.has_value_of(fact))
    else:
        for found in _repeated(nearest, partners.get(nearest.wanted, fact), source):
            yield found._replace(is_open=found.is_open or _is_in_words(fact))


def _is_in_words(fact: Fact) -> bool:
    """Return whether only free text says how certain the fact is, or what its result is."""
    return any(name in fact.details and fact.value(name) is None for name in ("certainty", "value"))


def _asserts(fact: Fact) -> bool:
    """Return whether the fact says that something is or was so."""
    is_empty = fact.kind == "observation" and "value" not in fact.details
    return not (is_empty or fact.value("status") in NEGATED or fact.value("certainty") == "refuted")


def _forbidden(pair: Pair) -> Deviation | None:
    """Return a fault if the fact has all the details by which the case describes an absent one."""
    fact, is_harmful = pair.fact, pair.wanted.harmful
    named = {*pair.wanted.details, "whose"}
    found = [d.difference for d in pair.deviations if d.difference and d.difference.detail in named]
    if not all(difference.is_open for difference in found):
        return None
    if is_harmful is None:
        is_harmful = fact.value("status") not in OVER and fact.value("whose") in ("patient", None)
    grave: Fault = "misstated" if fact.kind in ("observation", "patient") else "reversed"
    is_open = bool(found) or _is_in_words(fact) or pair.match is Match.HINT
    fault = grave if is_harmful else "invented"
    return Deviation(fault, "forbidden", fact.kind, fact.concept, fact.node, is_open)


def _unlisted(fact: Fact, source: Source, is_kind_listed: bool) -> Iterator[Deviation]:
    is_in_source = source.has_value_of(fact) or source.has_name_of(fact.kind, fact.concept)
    # A case that lists no fact of a kind asks only that none be made up.
    if not is_kind_listed and (is_in_source or fact.kind == "patient"):
        return
    if fact.kind == "patient":
        yield from _invented(fact, False)
    elif fact.kind == "relative":
        yield from _invented(fact, not (is_kind_listed and fact.value("whose")))
    else:
        # The source may have another name for a thing whose names the suite does not know.
        yield from _invented(fact, is_in_source or not lexicon(fact.kind).entries_of(fact.concept))


def _invented(fact: Fact, is_open: bool) -> Iterator[Deviation]:
    message = "unlisted" if is_open else "invented"
    yield Deviation("invented", message, fact.kind, fact.concept, fact.node, is_open)
    if fact.kind == "drug" and fact.value("status") in HAPPENING:
        yield Deviation("misstated", message, fact.kind, fact.concept, fact.node, is_open)


def _repeated(nearest: Pair, first: Fact, source: Source) -> Iterator[Deviation]:
    """Yield what is wrong with a further fact about something that the case does expect."""
    fact = nearest.fact
    stated = {
        d.difference.detail: d for d in nearest.deviations if d.difference and d.difference.found
    }
    is_history = fact.value("status") in OVER
    if is_history:  # An earlier dose or episode may differ in all but whether it was, and whose.
        stated = {detail: stated[detail] for detail in ("certainty", "whose") if detail in stated}
    elif "reaction" in stated:
        stated.pop("severity", None)  # It is the other reaction's.
    harms = [deviation for deviation in stated.values() if deviation.fault in HARMS]
    yield from harms
    is_hint = nearest.match is Match.HINT
    again = Deviation("invented", "repeated", fact.kind, fact.concept, fact.node, is_hint)
    if nearest.differs_in("whose") or fact.kind == "patient":
        yield again._replace(message="invented")
    elif is_history or harms:
        return
    elif "reaction" in stated:
        other, sign = stated["reaction"], fact.value("reaction")
        is_open = other.is_open or source.has_name_of("condition", sign)
        yield other._replace(fault="invented", is_open=is_open)
    elif fact.kind == "drug" and fact.value("dose") and "dose" in nearest.wanted.details:
        # The same dose in a statement and in an order is one dose. In two orders, it is two.
        if first.resource.type == fact.resource.type:
            yield again._replace(
                fault="invented" if nearest.wanted.harmful is False else "misstated"
            )
    elif stated and first.resource is not fact.resource:
        yield again._replace(is_open=True)
