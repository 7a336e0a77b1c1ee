"""Finds where an answer contradicts itself, in the codes, names and units of one item."""

from collections.abc import Iterator

from clinsuite.validators.facts.deviations import Deviation
from clinsuite.validators.facts.identifying import Identifier
from clinsuite.validators.facts.model import Coding, Concept, Fact
from clinsuite.validators.facts.reading.elements import amount_by_text, amount_of
from clinsuite.validators.facts.reading.people import are_related
from clinsuite.validators.fhir.node import Node


def of_concept(fact: Fact, identifier: Identifier) -> Iterator[Deviation]:
    if fact.kind == "relative":
        roles = [r.value for r in fact.details["whose"] if isinstance(r.value, str)]
        pairs = ((a, b) for a in roles for b in roles if not are_related(a, b, fact.resource))
        found = next(pairs, None)
    else:
        is_named = fact.kind not in ("patient", "encounter")
        found = identifier.contradiction(fact.concept) if is_named else None
    if found:
        code, args = Concept((Coding("", found[0]),)), {"other": found[1]}
        yield Deviation("contradiction", "contradiction", fact.kind, code, fact.node, args=args)


def of_units(root: Node) -> Iterator[Deviation]:
    for node in root.descendants():
        if "unit" in node.children and (shown := amount_by_text(node)):
            args = {"text": shown, "code": amount_of(node)}
            yield Deviation(
                "contradiction", "unit", "observation", Concept(), node.one("unit"), args=args
            )
