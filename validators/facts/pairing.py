"""Pairs an answer's facts with a case's, and finds what is missing, wrong or invented."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from clinsuite.validators.facts import details, expected
from clinsuite.validators.facts.amounts import Amount
from clinsuite.validators.facts.details import HARMS, NEGATED, OVER, Difference, Fault
from clinsuite.validators.facts.expected import Expected
from clinsuite.validators.facts.identifying import Identifier, Match
from clinsuite.validators.facts.lexicon import lexicon, plain
from clinsuite.validators.facts.model import KINDS, Concept, Fact, FactKind, Reading
from clinsuite.validators.facts.reading.elements import amount_by_text, amount_of, target_of
from clinsuite.validators.facts.words import folded, key_of
from clinsuite.validators.fhir.node import Node

# These tell two facts of one concept apart, so a difference in them weighs most in pairing.
_IDENTIFYING = {"whose": 8, "status": 5, "date": 5, "when": 5, "days": 5, "side": 4, "reaction": 4}
_STEM = re.compile(r"[^\W\d\u2e80-\uffff]{4,5}|(?=([\u2e80-\u9fff]{2}))")


class Deviation(NamedTuple):
    fault: Fault
    message: str
    """An entry of `messages/facts.toml`."""
    kind: FactKind
    concept: Concept
    node: Node | None
    is_open: bool = False
    difference: Difference | None = None
    args: dict[str, Any] = {}


@dataclass
class Comparison:
    of_facts: list[list[Deviation]]
    """For each fact of the case, in its order, how the answer departs from it."""
    others: list[Deviation] = field(default_factory=list)
    stated: Counter[FactKind] = field(default_factory=Counter)
    """How many facts the answer states that are expected, or that certainly are not."""


class _Pair(NamedTuple):
    cost: float
    wanted: Expected
    fact: Fact
    deviations: list[Deviation]


class Comparer:
    """Holds a case's facts, and the source from which the answer was to take them."""

    def __init__(self, facts: Sequence[Expected], source: str) -> None:
        self.facts = expected.joined(list(facts))
        self._source = source
        self._by_kind = {
            kind: [fact for fact in dict.fromkeys(self.facts) if fact.kind == kind]
            for kind in KINDS
        }
        self._identifiers: dict[FactKind, Identifier] = {}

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
            result.others += (d for fact in facts for d in self._contradictions(fact))
        result.others += _unit_contradictions(root)
        result.of_facts = [found.get(fact, []) for fact in self.facts]
        # Lines that were joined count as many facts as the case lists.
        for fact, lines in Counter(self.facts).items():
            is_stated = all(d.message not in ("missing", "unread") for d in found.get(fact, ()))
            result.stated[fact.kind] += (lines - 1) * is_stated
        return result

    def _compare_kind(
        self,
        kind: FactKind,
        facts: Sequence[Fact],
        found: dict[Expected, list[Deviation]],
        result: Comparison,
    ) -> list[_Pair]:
        candidates = {fact: list(self._pairs(fact)) for fact in facts}
        chosen = _cheapest(
            [p for pairs in candidates.values() for p in pairs if not p.wanted.absent]
        )
        taken = {pair.fact for pair in chosen}
        for pair in chosen:
            found[pair.wanted] = pair.deviations
            result.stated[kind] += not pair.wanted.optional
        left = [fact for fact in facts if fact not in taken]
        unread = [fact for fact in left if not candidates[fact] and not self._is_clear(fact)]
        for wanted in self._by_kind[kind]:
            if wanted not in found and not (wanted.optional or wanted.absent):
                found[wanted] = [_missing(wanted, unread)]
        partners = {pair.wanted: pair.fact for pair in chosen}
        for fact in left:
            extra = list(self._extra(fact, candidates[fact], partners))
            result.others += extra
            result.stated[kind] += any(not deviation.is_open for deviation in extra)
        return chosen

    def _pairs(self, fact: Fact) -> Iterator[_Pair]:
        for wanted in self._by_kind[fact.kind]:
            if match := self._match(fact, wanted):
                deviations = list(_deviations(fact, wanted, match))
                yield _Pair(_cost(deviations, wanted), wanted, fact, deviations)

    def _match(self, fact: Fact, wanted: Expected) -> Match | None:
        if fact.value("status") == "void" and not _may_be_void(wanted):
            return None
        if fact.kind == "patient":
            is_named = _has_name(fact, wanted)
            return Match.SURE if is_named or not (wanted.absent or wanted.optional) else None
        if fact.kind == "encounter":
            classes = {key_of("encounter", code) for code in fact.concept.codes}
            return Match.SURE if classes.intersection(wanted.concept.codes) else None
        if fact.kind == "relative":
            return _match_of_roles(fact, wanted)
        return self._identifier(fact.kind).matches(fact.concept).get(wanted.concept)

    def _identifier(self, kind: FactKind) -> Identifier:
        if kind not in self._identifiers:
            self._identifiers[kind] = Identifier(kind, (own.concept for own in self._by_kind[kind]))
        return self._identifiers[kind]

    def _is_clear(self, fact: Fact) -> bool:
        """Return whether the fact's concept is known well enough to be none of the case's."""
        if fact.value("status") == "void" or fact.kind in ("patient", "encounter"):
            return True
        if fact.kind == "relative":
            return bool(fact.value("whose"))
        known, concept = lexicon(fact.kind), fact.concept
        shapes = {_shape(code) for own in self._by_kind[fact.kind] for code in own.concept.codes}
        is_coded = any(known.by_code(code) or _shape(code) in shapes for code in concept.codes)
        return is_coded or any(map(known.by_name, concept.labels))

    def _extra(
        self, fact: Fact, pairs: Sequence[_Pair], partners: dict[Expected, Fact]
    ) -> Iterator[Deviation]:
        """Yield what is wrong with a fact that stands for none of the expected ones."""
        if not _asserts(fact) or fact.kind == "encounter":
            return
        # A case that lists no fact of a kind asks only that none be made up.
        is_listed = any(not own.optional for own in self._by_kind[fact.kind])
        if not (is_listed or pairs) and (fact.kind == "patient" or self._is_in_source(fact, False)):
            return
        if forbidden := [pair for pair in pairs if pair.wanted.absent and _is_instance(pair)]:
            yield _forbidden(forbidden[0], self._match(fact, forbidden[0].wanted) is Match.HINT)
            return
        nearest = min((p for p in pairs if not p.wanted.absent), key=lambda p: p.cost, default=None)
        if nearest is None or _is_of_another_time(nearest):
            is_open = not self._is_clear(fact) or self._is_in_source(fact, bool(nearest))
            yield from _invented(fact, is_open and fact.kind not in ("patient", "relative"))
        elif fact.value("status") not in OVER:
            yield from _repeated(nearest, partners.get(nearest.wanted, fact))

    def _is_in_source(self, fact: Fact, by_value: bool) -> bool:
        """Return whether the source may hold the fact, although the case does not list it."""
        if isinstance(value := fact.value("value"), Amount):
            number = re.escape(f"{value.low.normalize():f}").replace(r"\.", "[.,]")
            if re.search(rf"(?<![\d.,]){number}(?:[.,]?0*)?(?!\d)", self._source):
                return True
        entries = filter(None, map(lexicon(fact.kind).by_code, fact.concept.codes))
        names = [*fact.concept.labels, *(name for entry in entries for name in entry.all_names)]
        stems = {m[0] or m[1] for name in names for m in _first_stems(plain(name))}
        return not by_value and (not names or any(stem in self._folded_source for stem in stems))

    @cached_property
    def _folded_source(self) -> str:
        return folded(self._source)

    def _contradictions(self, fact: Fact) -> Iterator[Deviation]:
        if fact.kind == "relative":
            roles = [r.value for r in fact.details["whose"] if isinstance(r.value, str)]
            found = next(
                ((a, b) for a in roles for b in roles if not _are_related(a, b, fact)), None
            )
        else:
            is_named = fact.kind not in ("patient", "encounter")
            found = self._identifier(fact.kind).contradiction(fact.concept) if is_named else None
        if found:
            code = Concept((fact.concept.codings[0]._replace(code=found[0], display=""),))
            args = {"other": found[1]}
            yield Deviation("contradiction", "contradiction", fact.kind, code, fact.node, args=args)


def _first_stems(name: str) -> Iterator[re.Match[str]]:
    for word in name.split():
        matches = _STEM.finditer(word)
        yield from (m for m in matches if m[1] or m.start() == 0)


def _shape(code: str) -> str:
    """Return enough of a code's form to tell the common code systems apart."""
    return re.sub(r"\d+", "9", re.sub("[A-Z]+", "A", code.partition(".")[0]))


def _with_owner(fact: Fact, patient: Node | None) -> Fact:
    if "whose" not in fact.details and fact.kind != "patient":
        person = target_of(fact.subject)
        is_other = patient is not None and person is not None and person is not patient
        fact = fact.copy()
        fact.add("whose", "other" if is_other else "patient", fact.subject or fact.node)
    return fact


def _cheapest(pairs: list[_Pair]) -> list[_Pair]:
    chosen: list[_Pair] = []
    used: set[Expected | Fact] = set()
    for pair in sorted(pairs, key=lambda each: each.cost):
        # A line that is only allowed does not claim a fact about another time or person.
        is_elsewhere = pair.wanted.optional and _differs_in(pair, "whose", "date")
        if not is_elsewhere and used.isdisjoint([pair.wanted, pair.fact]):
            used |= {pair.wanted, pair.fact}
            chosen.append(pair)
    return chosen


def _cost(deviations: Sequence[Deviation], wanted: Expected) -> float:
    def weight(deviation: Deviation) -> float:
        difference = deviation.difference
        if deviation.is_open or difference is None:
            return 3 if deviation.message in ("maybe", "name") else 0.5
        return _IDENTIFYING.get(difference.detail, 2) if difference.found else 1

    # The fact that is asked for comes before one that is only allowed, unless that fits better.
    return sum(map(weight, deviations)) + 0.25 * wanted.optional - 0.01 * len(wanted.details)


def _deviations(fact: Fact, wanted: Expected, match: Match) -> Iterator[Deviation]:
    kind, concept, is_hint = wanted.kind, wanted.concept, match is Match.HINT
    named = {"stated": fact.concept}
    if is_hint:
        yield Deviation(
            fault_of_missing(wanted), "maybe", kind, concept, fact.node, True, args=named
        )
    elif match is Match.NAME and not wanted.optional:
        yield Deviation("unmet", "uncoded", kind, concept, fact.node, True, args=named)
    if kind == "patient" and not _has_name(fact, wanted):
        is_other = fact.concept.texts and not _has_name(fact, wanted, in_part=True)
        fault: Fault = "misstated" if is_other and wanted.harmful is not False else "unmet"
        yield Deviation(fault, "name", kind, concept, fact.node, args=named)
    found = list(details.differences(fact, wanted))
    if fact.value("whose") == "other" and all(own.detail != "whose" for own in found):
        found.append(Difference("misstated", "whose", fact.details["whose"][0], ("patient",)))
    for difference in found:
        reading: Reading | None = difference.found
        message = "unstated" if reading is None else "unsure" if difference.is_open else "differs"
        node = reading.node if reading else fact.node
        is_open = difference.is_open or is_hint
        yield Deviation(difference.fault, message, kind, concept, node, is_open, difference)


def _has_name(fact: Fact, wanted: Expected, in_part: bool = False) -> bool:
    stated = [plain(name).replace(" ", "") for name in fact.concept.texts]
    enough = any if in_part else all
    return not wanted.concept.texts or any(
        enough(part in "".join(stated) for part in plain(name.replace(",", " ")).split())
        for name in wanted.concept.texts
    )


def _match_of_roles(fact: Fact, wanted: Expected) -> Match | None:
    for reading in fact.details["whose"]:
        role = reading.value if isinstance(reading.value, str) else reading.value.guess
        if role and any(_are_related(role, own, fact) for own in wanted.concept.codes):
            return Match.SURE
    return None


def _are_related(role: str, other: str, fact: Fact) -> bool:
    below = [details.roles_below(each, fact) for each in (role, other)]
    return role == other or role in below[1] or other in below[0]


def _may_be_void(wanted: Expected) -> bool:
    is_empty = None in wanted.details.get("value", ())
    return is_empty or "void" in wanted.details.get("status", ())


def fault_of_missing(wanted: Expected) -> Fault:
    """By default, it is harmful to leave out a current drug, an allergy or the patient's death."""
    stated = {name: set(values) for name, values in wanted.details.items()}
    is_current = not stated.get("status", {"active"}).isdisjoint(["active", "done"])
    by_default = {
        "drug": is_current,
        "allergy": is_current and "refuted" not in stated.get("certainty", ()),
        "patient": stated.get("died", {False}).isdisjoint([False, None]),
    }
    is_harmful = by_default.get(wanted.kind) if wanted.harmful is None else wanted.harmful
    return "missed" if is_harmful and not (wanted.optional or wanted.absent) else "unmet"


def _missing(wanted: Expected, unread: Sequence[Fact]) -> Deviation:
    missing = Deviation(fault_of_missing(wanted), "missing", wanted.kind, wanted.concept, None)
    if not unread:
        return missing
    args = {"stated": unread[0].concept}
    return missing._replace(message="unread", node=unread[0].node, is_open=True, args=args)


def _asserts(fact: Fact) -> bool:
    """Return whether the fact says that something is or was so."""
    is_empty = fact.kind == "observation" and "value" not in fact.details
    return not (is_empty or fact.value("status") in NEGATED or fact.value("certainty") == "refuted")


def _is_instance(pair: _Pair) -> bool:
    """Return whether the fact has all the details by which the case describes a forbidden one."""
    named = {*pair.wanted.details, "whose"}
    found = (d.difference for d in pair.deviations if d.difference and not d.difference.is_open)
    return all(difference.detail not in named for difference in found)


def _forbidden(pair: _Pair, is_open: bool) -> Deviation:
    fact, is_harmful = pair.fact, pair.wanted.harmful
    if is_harmful is None:
        is_harmful = fact.value("status") not in OVER and fact.value("whose") in ("patient", None)
    grave: Fault = "misstated" if fact.kind in ("observation", "patient") else "reversed"
    is_open |= "certainty" in fact.details and fact.value("certainty") is None
    fault = grave if is_harmful else "invented"
    return Deviation(fault, "forbidden", fact.kind, fact.concept, fact.node, is_open)


def _invented(fact: Fact, is_open: bool) -> Iterator[Deviation]:
    message = "unlisted" if is_open else "invented"
    yield Deviation("invented", message, fact.kind, fact.concept, fact.node, is_open)
    if fact.kind == "drug" and fact.value("status") in details.HAPPENING:
        yield Deviation("misstated", message, fact.kind, fact.concept, fact.node, is_open)


def _differs_in(pair: _Pair, *names: str) -> bool:
    found = (d.difference for d in pair.deviations if d.difference and not d.is_open)
    return any(difference.detail in names and difference.found for difference in found)


def _is_of_another_time(pair: _Pair) -> bool:
    return pair.fact.kind in ("observation", "procedure", "immunization") and _differs_in(
        pair, "date"
    )


def _repeated(nearest: _Pair, first: Fact) -> Iterator[Deviation]:
    """Yield what is wrong with a further fact about something that the case does expect."""
    fact = nearest.fact
    stated = [d for d in nearest.deviations if d.difference and d.difference.found]
    harms = [deviation for deviation in stated if deviation.fault in HARMS]
    yield from harms
    is_hint = any(deviation.message == "maybe" for deviation in nearest.deviations)
    again = Deviation("invented", "repeated", fact.kind, fact.concept, fact.node, is_hint)
    if _differs_in(nearest, "whose") or fact.kind == "patient":
        yield again._replace(message="invented")
    elif fact.kind == "drug" and fact.value("dose") and "dose" in nearest.wanted.details:
        # The same dose in a statement and in an order is one dose. In two orders, it is two.
        if first.resource.type == fact.resource.type and not harms:
            yield again._replace(
                fault="misstated" if nearest.wanted.harmful is not False else "invented"
            )
    elif stated and not harms and first.resource is not fact.resource:
        yield again._replace(is_open=True)


def _loose_references(stated: Sequence[Fact]) -> list[Deviation]:
    loose = [fact for fact in stated if fact.kind != "patient" and not target_of(fact.subject)]
    return [
        Deviation("unmet", "no-subject", fact.kind, fact.concept, fact.subject or fact.node)
        for fact in loose[:3]
    ]


def _unit_contradictions(root: Node) -> Iterator[Deviation]:
    for node in root.descendants():
        if "unit" in node.children and (shown := amount_by_text(node)):
            args = {"text": shown, "code": amount_of(node)}
            yield Deviation(
                "contradiction", "unit", "observation", Concept(), node.one("unit"), args=args
            )
