"""Finds where an answer contradicts itself, in the codes, names and units of one item."""

from collections.abc import Iterator

from clinsuite.validators.facts.deviations import Deviation
from clinsuite.validators.facts.identifying import Identifier
from clinsuite.validators.facts.lexicon import lexicon, plain
from clinsuite.validators.facts.model import Coding, Concept, Fact
from clinsuite.validators.facts.reading.elements import amount_by_text, amount_of
from clinsuite.validators.facts.reading.people import are_related
from clinsuite.validators.facts.source import Source
from clinsuite.validators.fhir.node import Node


def of_concept(fact: Fact, identifier: Identifier, source: Source) -> Iterator[Deviation]:
    is_open = False
    if fact.kind == "relative":
        roles = [r.value for r in fact.details["whose"] if isinstance(r.value, str)]
        pairs = ((a, b) for a in roles for b in roles if not are_related(a, b, fact.resource))
        found = next(pairs, None)
    else:
        is_named = fact.kind not in ("patient", "encounter")
        found = identifier.contradiction(fact.concept) if is_named else None
    if not found and fact.kind == "allergy":
        # Its text may name a drug of the coded class, so only a judge can tell.
        found, is_open = identifier.contradiction(_with_unsourced_texts(fact, source)), True
    if found:
        code, args = Concept((Coding("", found[0]),)), {"other": found[1]}
        yield Deviation(
            "contradiction", "contradiction", fact.kind, code, fact.node, is_open, args=args
        )


def is_far_off(found: Deviation) -> bool:
    """Return whether a drug's other name is of another ATC subgroup, unlike prednisone's."""
    drugs, other = lexicon("drug"), found.args["other"]
    entries = [
        entry for own in drugs.index.mentions(plain(other)) for entry in drugs.by_name(own.name)
    ]
    codes = [other, *(code for entry in entries for code in entry.codes)]
    return found.kind == "drug" and all(code[:5] != found.concept.codes[0][:5] for code in codes)


def _with_unsourced_texts(fact: Fact, source: Source) -> Concept:
    """Return the concept with each text that the source lacks as a display of its codes."""
    codings, texts = fact.concept.codings, fact.concept.texts
    unsourced = [text for text in texts if not source.has_name_of(fact.kind, Concept((), (text,)))]
    return Concept(tuple(own._replace(display=text) for own in codings for text in unsourced))


def of_units(root: Node) -> Iterator[Deviation]:
    for node in root.descendants():
        if "unit" in node.children and (shown := amount_by_text(node)):
            args = {"text": shown, "code": amount_of(node)}
            yield Deviation(
                "contradiction", "unit", "observation", Concept(), node.one("unit"), args=args
            )
