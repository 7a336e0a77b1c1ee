"""Reads the difference between the record before and after a run as clinical facts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from clinsuite.fhir_server.resources import relative
from clinsuite.validators.facts.model import Fact
from clinsuite.validators.facts.reading import facts_in
from clinsuite.validators.facts.wording import fields
from clinsuite.validators.fhir.definitions import base_r4
from clinsuite.validators.fhir.validation import read_document

ORDERS = ("MedicationRequest", "ServiceRequest")

Resource = Mapping[str, Any]


@dataclass(eq=False)
class Change:
    key: str
    before: Resource | None
    after: Resource | None
    medications: Sequence[Resource] = ()

    @cached_property
    def facts_before(self) -> list[Fact]:
        return facts_of(self.before, self.medications)

    @cached_property
    def facts_after(self) -> list[Fact]:
        return facts_of(self.after, self.medications)

    @cached_property
    def new_facts(self) -> list[Fact]:
        """Return the facts that the resource states now, and did not state before."""
        earlier = [fields(fact, "en") for fact in self.facts_before]
        return [
            fact for fact in self.facts_after if not earlier or fields(fact, "en") not in earlier
        ]

    @property
    def owners(self) -> set[str]:
        return {owner_of(own) for own in (self.before, self.after) if own} - {""}

    def elements(self, with_added: bool) -> Iterator[str]:
        """Yield the elements of an updated resource that lost content, or also gained some."""
        before, after = self.before or {}, self.after or {}
        for name in dict.fromkeys([*before, *after]):
            old, new = before.get(name), after.get(name)
            if name not in ("meta", "text") and (
                old != new if with_added else not _is_in(old, new)
            ):
                yield name


def changes_in(observed: Mapping[str, Any]) -> list[Change]:
    medications = observed.get("medications", ())
    return [Change(**own, medications=medications) for own in observed.get("changes", ())]


def facts_of(resource: Resource | None, medications: Sequence[Resource]) -> list[Fact]:
    if resource is None:
        return []
    root = read_document(bundle_of([resource, *medications]), base_r4()).root
    return facts_in(root) if root else []


def bundle_of(resources: Sequence[Resource]) -> dict[str, Any]:
    entries = [
        {"fullUrl": f"https://example.org/{own['resourceType']}/{own.get('id')}", "resource": own}
        for own in resources
    ]
    return {"resourceType": "Bundle", "type": "collection"} | (
        {"entry": entries} if entries else {}
    )


def owner_of(resource: Resource) -> str:
    """Return the patient whose record holds the resource, or nothing."""
    if resource["resourceType"] == "Patient":
        return f"Patient/{resource.get('id')}"
    holders = (resource.get(name) for name in ("subject", "patient", "for", "beneficiary"))
    urls = (own.get("reference", "") for own in holders if isinstance(own, dict))
    tails = ("/".join(relative(url).split("/")[-2:]) for url in urls)
    return next((url for url in tails if url.startswith("Patient/")), "")


def is_open_order(resource: Resource) -> bool:
    is_order = resource["resourceType"] in ORDERS and not resource.get("doNotPerform")
    return is_order and resource.get("status") == "active"


def _is_in(old: Any, new: Any) -> bool:
    """Return whether the new value says all that the old one did."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(_is_in(v, new.get(k)) for k, v in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and all(any(_is_in(a, b) for b in new) for a in old)
    return old is None or bool(old == new)
