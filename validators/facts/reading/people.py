"""Reads the patient, and relatives with their diseases."""

from collections.abc import Iterator

from clinsuite.validators.facts.model import Concept, Fact, FreeText
from clinsuite.validators.facts.reading.elements import add_time, add_word, concept_of, new_fact
from clinsuite.validators.facts.reading.problems import add_doubt
from clinsuite.validators.facts.words import key_of
from clinsuite.validators.fhir.node import Node

ROLE_CODES = "http://terminology.hl7.org/CodeSystem/v3-RoleCode"


def patient(resource: Node) -> Iterator[Fact]:
    fact = new_fact("patient", resource, resource.one("name"))
    fact.concept = Concept(texts=tuple(t for name in resource.all("name") for t in _names(name)))
    add_word(fact, "sex", resource.one("gender"))
    add_time(fact, "born", resource.one("birthDate"))
    _add_death(fact, resource)
    numbers = resource.all("identifier", "value")
    fact.add("id", frozenset(n.value for n in numbers) or None, resource.one("identifier"))
    yield fact


def relative(resource: Node) -> Iterator[Fact]:
    relationship = resource.one("relationship")
    person = new_fact("relative", resource, relationship)
    _add_death(person, resource)
    found = [person]
    for disease in resource.all("condition"):
        found.append(fact := new_fact("condition", resource, disease.one("code")))
        add_time(fact, "date", disease.one("onset"))
        add_doubt(fact, disease)
        if fatal := disease.one("contributedToDeath"):
            fact.add("cause_of_death", fatal.value == "true", fatal)
    for fact in found:
        for role in _roles(concept_of(relationship), resource):
            fact.add("whose", role, relationship or resource)
        if resource.text("status") == "entered-in-error":
            fact.add("status", "void", resource.one("status"))
        yield fact


def _roles(relationship: Concept, resource: Node) -> list[str | FreeText]:
    system = resource.definitions.code_system(ROLE_CODES)
    codes = [code for code in relationship.codes if system and code in system.codes]
    roles = [key_of("whose", code) or code for code in codes]
    text = " ".join(relationship.labels or relationship.codes)
    guess = next(filter(None, (key_of("whose", label) for label in relationship.labels)), None)
    return list(dict.fromkeys(roles)) or [FreeText(text, guess)]


def _names(name: Node) -> Iterator[str]:
    family, given = name.text("family"), [part.value or "" for part in name.all("given")]
    is_chinese = family >= "\u2e80"
    if family or given:
        yield "".join([family, *given]) if is_chinese else " ".join([*given, family]).strip()
    if text := name.text("text"):
        yield text


def _add_death(fact: Fact, resource: Node) -> None:
    death = resource.one("deceased")
    if death is not None and death.type == "boolean":
        fact.add("died", death.value == "true", death)
    else:
        add_time(fact, "died", death)
