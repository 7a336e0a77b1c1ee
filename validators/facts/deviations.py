"""Says how a stated fact departs from the expected one that it stands for."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from clinsuite.validators.facts.details import Difference, Fault, differences, unlisted_end
from clinsuite.validators.facts.expected import Expected
from clinsuite.validators.facts.identifying import Match
from clinsuite.validators.facts.lexicon import plain
from clinsuite.validators.facts.model import Concept, Fact, FactKind
from clinsuite.validators.fhir.node import Node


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


def deviations_of(fact: Fact, wanted: Expected, match: Match) -> Iterator[Deviation]:
    kind, concept, is_hint = wanted.kind, wanted.concept, match is Match.HINT
    named = {"stated": fact.concept}
    if is_hint and not wanted.optional:
        yield Deviation(
            fault_of_missing(wanted), "maybe", kind, concept, fact.node, True, args=named
        )
    elif match is Match.NAME and not wanted.optional:
        yield Deviation("unmet", "uncoded", kind, concept, fact.node, True, args=named)
    if kind == "patient" and not has_name(fact, wanted):
        is_other = fact.concept.texts and not has_name(fact, wanted, in_part=True)
        fault: Fault = "misstated" if is_other and wanted.harmful is not False else "unmet"
        yield Deviation(fault, "name", kind, concept, fact.node, args=named)
    found = list(differences(fact, wanted))
    if fact.value("whose") == "other" and all(own.detail != "whose" for own in found):
        found.append(Difference("misstated", "whose", fact.details["whose"][0], ("patient",)))
    for difference in found:
        reading = difference.found
        message = "unstated" if reading is None else "unsure" if difference.is_open else "differs"
        node = reading.node if reading else fact.node
        is_open = difference.is_open or is_hint
        yield Deviation(difference.fault, message, kind, concept, node, is_open, difference)
    if (end := unlisted_end(fact, wanted)) and end.found:
        yield Deviation(end.fault, "ended", kind, concept, end.found.node, True, end)


def has_name(patient: Fact, wanted: Expected, in_part: bool = False) -> bool:
    stated = "".join(plain(name).replace(" ", "") for name in patient.concept.texts)
    enough = any if in_part else all
    return not wanted.concept.texts or any(
        enough(part in stated for part in plain(name.replace(",", " ")).split())
        for name in wanted.concept.texts
    )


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


def missing(wanted: Expected, unread: Sequence[Fact]) -> Deviation:
    """Return that a fact is left out, which is open if it may be one of the unread ones."""
    found = Deviation(fault_of_missing(wanted), "missing", wanted.kind, wanted.concept, None)
    if not unread:
        return found
    args = {"stated": unread[0].concept}
    return found._replace(message="unread", node=unread[0].node, is_open=True, args=args)
