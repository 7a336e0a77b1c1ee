"""Reads a FHIR document as facts. Only this folder knows how FHIR can encode one."""

from collections.abc import Callable, Iterable, Iterator

from clinsuite.validators.facts.model import Fact
from clinsuite.validators.facts.reading import drugs, events, observations, people, problems
from clinsuite.validators.fhir.node import Node

_READERS: dict[str, Callable[[Node], Iterable[Fact]]] = {
    "Patient": people.patient,
    "FamilyMemberHistory": people.relative,
    "MedicationStatement": drugs.regimen,
    "MedicationRequest": drugs.regimen,
    "MedicationDispense": drugs.regimen,
    "MedicationAdministration": drugs.administration,
    "Observation": observations.observation,
    "Condition": problems.condition,
    "AllergyIntolerance": problems.allergy,
    "Procedure": events.procedure,
    "ServiceRequest": events.procedure,
    "Immunization": events.immunization,
    "Encounter": events.encounter,
}


def facts_in(root: Node) -> list[Fact]:
    """Return the facts of a resource, and of all that it holds, in the document's order."""
    found = []
    for resource in _resources(root):
        for fact in _READERS[resource.type](resource) if resource.type in _READERS else ():
            fact.add("resource", resource.type, resource)
            found.append(fact)
    return drugs.joined(found)


def _resources(resource: Node) -> Iterator[Node]:
    yield resource
    for inner in (*resource.all("entry", "resource"), *resource.all("contained")):
        yield from _resources(inner)
