"""Decides which stated fact stands for which line of a case."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from clinsuite.validators.facts.deviations import Deviation, deviations_of, has_name
from clinsuite.validators.facts.expected import Expected
from clinsuite.validators.facts.identifying import Identifier, Match
from clinsuite.validators.facts.lexicon import lexicon
from clinsuite.validators.facts.model import Fact, FactKind
from clinsuite.validators.facts.reading.people import are_related
from clinsuite.validators.facts.words import key_of

# These tell two facts of one concept apart, so a difference in them weighs most in pairing.
_IDENTIFYING = {"whose": 8, "status": 5, "date": 5, "when": 5, "days": 5, "side": 4, "reaction": 4}


class Pair(NamedTuple):
    wanted: Expected
    fact: Fact
    match: Match
    deviations: list[Deviation]

    @property
    def cost(self) -> float:
        # The fact that is asked for comes before one that is only allowed, unless that fits better.
        bias = 0.25 * self.wanted.optional - 0.01 * len(self.wanted.details)
        return sum(map(_weight, self.deviations)) + 3 * (self.match is Match.HINT) + bias

    def differs_in(self, *details: str) -> bool:
        found = (d.difference for d in self.deviations if d.difference)
        return any(d.detail in details and d.found and not d.is_open for d in found)


class Lines:
    """Holds a case's lines about one kind of fact."""

    def __init__(self, kind: FactKind, lines: Sequence[Expected]) -> None:
        self.all = lines
        self._identifier = Identifier(kind, (line.concept for line in lines))
        self._shapes = {_shape(code) for line in lines for code in line.concept.codes}

    def pairs(self, fact: Fact) -> list[Pair]:
        """Return the fact with each line that it may stand for."""
        matches = ((wanted, self._match(fact, wanted)) for wanted in self.all)
        pairs = (Pair(w, fact, m, list(deviations_of(fact, w, m))) for w, m in matches if m)
        # A line that is only allowed says nothing of another person or type of resource.
        return [p for p in pairs if not (p.wanted.optional and p.differs_in("whose", "resource"))]

    def is_readable(self, fact: Fact) -> bool:
        """Return whether the fact's concept is known well enough to be none of the lines'."""
        if fact.value("status") == "void" or fact.kind in ("patient", "encounter"):
            return True
        if fact.kind == "relative":
            return bool(fact.value("whose"))
        is_coded = any(_shape(code) in self._shapes for code in fact.concept.codes)
        return is_coded or bool(lexicon(fact.kind).entries_of(fact.concept))

    def _match(self, fact: Fact, wanted: Expected) -> Match | None:
        if fact.value("status") == "void" and not _may_be_void(wanted):
            return None
        if fact.kind == "patient":
            is_meant = has_name(fact, wanted) or not (wanted.absent or wanted.optional)
        elif fact.kind == "encounter":
            classes = {key_of("encounter", code) for code in fact.concept.codes}
            is_meant = not classes.isdisjoint(wanted.concept.codes)
        elif fact.kind == "relative":
            roles = (getattr(r.value, "guess", r.value) for r in fact.details["whose"])
            is_meant = any(
                are_related(role, own, fact.resource)
                for role in filter(None, roles)
                for own in wanted.concept.codes
            )
        else:
            return self._identifier.matches(fact.concept).get(wanted.concept)
        return Match.SURE if is_meant else None


def cheapest(pairs: Iterable[Pair]) -> list[Pair]:
    """Return the pairs that fit best, with each fact and each line at most once."""
    chosen: list[Pair] = []
    used: set[Expected | Fact] = set()
    for pair in sorted(pairs, key=lambda each: each.cost):
        is_free = not pair.wanted.absent and used.isdisjoint([pair.wanted, pair.fact])
        if is_free and not (pair.wanted.optional and is_of_another_time(pair)):
            used |= {pair.wanted, pair.fact}
            chosen.append(pair)
    return chosen


def is_of_another_time(pair: Pair) -> bool:
    is_event = pair.fact.kind in ("observation", "procedure", "immunization")
    return is_event and pair.differs_in("date")


def _weight(deviation: Deviation) -> float:
    difference = deviation.difference
    if deviation.is_open or difference is None:
        return 3 if deviation.message == "name" else 0.5
    if difference.found is None:
        return 6 if difference.detail == "value" else 1
    # A result is told by its time. Whether it was corrected must not outweigh that.
    if (deviation.kind, difference.detail) == ("observation", "status"):
        return 1
    return _IDENTIFYING.get(difference.detail, 2)


def _shape(code: str) -> str:
    """Return enough of a code's form to tell the common code systems apart."""
    return re.sub(r"\d+", "9", re.sub("[A-Z]+", "A", code.partition(".")[0]))


def _may_be_void(wanted: Expected) -> bool:
    is_empty = None in wanted.details.get("value", ())
    return is_empty or "void" in wanted.details.get("status", ())
