"""Reads diagnoses and allergies. Each reaction of an allergy is a fact of its own."""

import re
from collections.abc import Iterator

from clinsuite.validators.facts.lexicon import lexicon
from clinsuite.validators.facts.model import Fact, FreeText
from clinsuite.validators.facts.reading.elements import (
    add_side,
    add_time,
    add_word,
    concept_of,
    joined_concepts,
    new_fact,
)
from clinsuite.validators.facts.words import folded
from clinsuite.validators.fhir.node import Node

# The marks of German outpatient coding.
_CERTAINTY = {"G": "confirmed", "Z": "confirmed", "V": "suspected", "A": "refuted"}
_DOUBT = re.compile(
    r"\b(?:no\b|not\b|den(?:y|ies|ied)|exclu|ruled out|suspect|suspici|possibl|probabl"
    r"|query|all.clear|kein|nicht|ausschluss|ausgeschlossen|verdacht|v\. ?a\.|fraglich)"
    r"|\?|疑|排除|否认|待查|未见|无"
)


def condition(resource: Node) -> Iterator[Fact]:
    fact = new_fact("condition", resource, resource.one("code"))
    _add_states(fact, resource)
    for extension in resource.all("code", "coding", "extension"):
        if "diagnosesicherheit" in extension.text("url"):
            fact.add("certainty", _CERTAINTY.get(extension.text("value", "code")), extension)
    add_doubt(fact, resource)
    add_side(fact, resource)
    add_time(fact, "date", resource.one("onset"))
    add_time(fact, "until", resource.one("abatement"))
    add_word(fact, "severity", resource.one("severity"))
    yield fact


def allergy(resource: Node) -> Iterator[Fact]:
    named = resource.one("code") or resource.one("reaction", "substance")
    common = new_fact("allergy", resource, named)
    _add_states(common, resource)
    add_doubt(common, resource)
    for detail in ("type", "category", "criticality"):
        add_word(common, detail, resource.one(detail))
    if not common.concept.codes and (substance := resource.one("reaction", "substance")):
        common.concept = joined_concepts([common.concept, concept_of(substance)])
    for reaction in resource.all("reaction"):
        for sign in reaction.all("manifestation") or [reaction]:
            fact, concept = common.copy(), concept_of(sign)
            words = " ".join(concept.labels)
            is_denied = not concept.codes and _DOUBT.search(folded(words[:1000]))
            fact.add("reaction", FreeText(words) if is_denied else concept, sign)
            add_word(fact, "severity", reaction.one("severity"))
            add_time(fact, "date", reaction.one("onset") or resource.one("onset"))
            yield fact
    if "reaction" not in resource.children:
        add_time(common, "date", resource.one("onset"))
        yield common


def add_doubt(fact: Fact, holder: Node) -> None:
    """Note words such as "excluded", where no status says how certain the fact is."""
    notes = [note.value or "" for note in holder.all("note", "text")]
    texts = [*fact.concept.texts, *notes, *concept_of(holder.one("outcome")).labels]
    if "certainty" not in fact.details:
        for text in texts:
            # "No known allergy" is a name, and casts no doubt.
            if _DOUBT.search(folded(text[:1000])) and not lexicon(fact.kind).by_name(text):
                fact.add("certainty", FreeText(text), fact.node)
                return


def _add_states(fact: Fact, resource: Node) -> None:
    verification = resource.one("verificationStatus")
    if "entered-in-error" in concept_of(verification).codes:
        fact.add("status", "void", verification)
    else:
        add_word(fact, "certainty", verification)
        add_word(fact, "status", resource.one("clinicalStatus"))
