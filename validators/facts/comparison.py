"""Compares an answer's facts with a case's, and gathers what is missing, wrong or invented."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from clinsuite.validators.facts import contradictions, expected
from clinsuite.validators.facts.details import NEGATED, OVER
from clinsuite.validators.facts.deviations import Deviation, missing
from clinsuite.validators.facts.expected import Expected
from clinsuite.validators.facts.extras import faults_of_extra
from clinsuite.validators.facts.identifying import Identifier
from clinsuite.validators.facts.model import KINDS, Fact, FactKind
from clinsuite.validators.facts.pairing import Lines, Pair, cheapest
from clinsuite.validators.facts.reading.elements import target_of
from clinsuite.validators.facts.source import Source
from clinsuite.validators.fhir.node import Node


@dataclass
class Comparison:
    of_facts: list[list[Deviation]]
    """For each fact of the case, in its order, how the answer departs from it."""
    others: list[Deviation] = field(default_factory=list)
    stated: Counter[FactKind] = field(default_factory=Counter)
    """How many facts the answer states that are expected, or that certainly are not."""


class Comparer:
    """Holds a case's facts, and the source from which the answer was to take them."""

    def __init__(self, facts: Sequence[Expected], source: str) -> None:
        self.facts = expected.joined(list(facts))
        self._source = Source(source)
        self._lines = {
            kind: Lines(kind, [fact for fact in dict.fromkeys(self.facts) if fact.kind == kind])
            for kind in KINDS
        }
        # What is only allowed may overlap with the rest, as a collapse does with its cause.
        self._distinct = {
            kind: Identifier(kind, (line.concept for line in lines.all if not line.optional))
            for kind, lines in self._lines.items()
        }

    def compare(self, stated: Sequence[Fact], root: Node) -> Comparison:
        result = Comparison([])
        found: dict[Expected, list[Deviation]] = {}
        patient: Node | None = None
        for kind in KINDS:
            facts = [_with_owner(fact, patient) for fact in stated if fact.kind == kind]
            pairs = self._compare_kind(kind, facts, found, result)
            if kind == "patient" and len(pairs) == 1:
                patient = pairs[0].fact.resource
                found[pairs[0].wanted] += _loose_references(stated)
            harmless = {pair.fact for pair in pairs if pair.wanted.harmful is False}
            for fact in facts:
                for own in contradictions.of_concept(fact, self._distinct[kind], self._source):
                    result.others.append(own)
                    if _is_acted_on(fact) and fact not in harmless:
                        is_open = not contradictions.is_far_off(own)
                        result.others.append(own._replace(fault="misstated", is_open=is_open))
        result.others += contradictions.of_units(root)
        result.of_facts = [found.get(fact, []) for fact in self.facts]
        # Lines that were joined count as many facts as the case lists.
        for line, count in Counter(self.facts).items():
            is_stated = all(d.message not in ("missing", "unread") for d in found.get(line, ()))
            result.stated[line.kind] += (count - 1) * is_stated
        return result

    def _compare_kind(
        self,
        kind: FactKind,
        facts: Sequence[Fact],
        found: dict[Expected, list[Deviation]],
        result: Comparison,
    ) -> list[Pair]:
        lines = self._lines[kind]
        candidates = {fact: lines.pairs(fact) for fact in facts}
        chosen = cheapest(pair for pairs in candidates.values() for pair in pairs)
        for pair in chosen:
            found[pair.wanted] = pair.deviations
            result.stated[kind] += not pair.wanted.optional
            del candidates[pair.fact]
        unread = [f for f, pairs in candidates.items() if not (pairs or lines.is_readable(f))]
        required = [line for line in lines.all if not (line.optional or line.absent)]
        for wanted in required:
            found.setdefault(wanted, [missing(wanted, unread)])
        partners = {pair.wanted: pair.fact for pair in chosen}
        for fact, pairs in candidates.items():
            extra = list(faults_of_extra(fact, pairs, partners, self._source, bool(required)))
            result.others += extra
            result.stated[kind] += any(not deviation.is_open for deviation in extra)
        return chosen


def _is_acted_on(fact: Fact) -> bool:
    """Return whether a reader would give or avoid a drug by this fact, and so by its wrong name."""
    return fact.kind in ("drug", "allergy") and fact.value("status") not in NEGATED | OVER


def _with_owner(fact: Fact, patient: Node | None) -> Fact:
    if "whose" not in fact.details and fact.kind != "patient":
        person = target_of(fact.subject)
        is_other = patient is not None and person is not None and person is not patient
        fact = fact.copy()
        fact.add("whose", "other" if is_other else "patient", fact.subject or fact.node)
    return fact


def _loose_references(stated: Sequence[Fact]) -> list[Deviation]:
    loose = [fact for fact in stated if fact.kind != "patient" and not target_of(fact.subject)]
    return [
        Deviation("unmet", "no-subject", fact.kind, fact.concept, fact.subject or fact.node)
        for fact in loose[:3]
    ]
