"""Reads the patient, and relatives with their diseases."""

from collections.abc import Iterator

from clinsuite.validators.facts.model import Concept, Fact, FreeText
from clinsuite.validators.facts.reading.elements import (
    add_id,
    add_time,
    add_word,
    concept_of,
    new_fact,
)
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
    add_id(fact, resource)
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
    roles = _roles(concept_of(relationship), resource)
    for fact in found:
        for role in roles:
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
    if not roles:
        return [FreeText(text, guess)]
    # A name counts beside the code only where it is another person's.
    if guess and not any(are_related(guess, role, resource) for role in roles):
        roles.append(guess)
    return list(dict.fromkeys(roles))


def roles_below(role: str, resource: Node) -> set[str]:
    """Return the relationships that are more specific than this one."""
    system = resource.definitions.code_system(ROLE_CODES)
    children = system.children.get(role, ()) if system else ()
    return {below for child in children for below in (child, *roles_below(child, resource))}


def are_related(role: str, other: str, resource: Node) -> bool:
    """Return whether both relationships can be one person's, as aunt and maternal aunt can."""
    return role in (other, *roles_below(other, resource)) or other in roles_below(role, resource)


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
