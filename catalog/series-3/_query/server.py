"""Searches the FHIR server. The criterion's own part, below, defines `select`."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import requests

Json = dict[str, Any]

MAPPING = "http://127.0.0.1:3456/api/empi/mapping"
PROFILE = "http://localhost:3456/api/terminology/StructureDefinition"
LOCAL = "http://localhost:3456/api/terminology/CodeSystem"
HL7 = "http://terminology.hl7.org/CodeSystem"
LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
ICD10 = "http://hl7.org/fhir/sid/icd-10"
ATC = "http://www.whocc.no/atc"
UCUM = "http://unitsofmeasure.org"


class Server:
    def __init__(self, base_url: str) -> None:
        self.base_url = base_url.rstrip("/")
        self.session = requests.Session()

    def get(self, url: str, parameters: Any = None) -> Json:
        response = self.session.get(url, params=parameters, timeout=30)
        response.raise_for_status()
        body: Json = response.json()
        return body

    def search(self, kind: str, parameters: Json) -> list[Json]:
        """All pages, with included resources."""
        page = self.get(f"{self.base_url}/{kind}", parameters)
        entries = page.get("entry", [])
        while more := [link["url"] for link in page.get("link", []) if link["relation"] == "next"]:
            page = self.get(more[0])
            entries += page.get("entry", [])
        return [entry["resource"] for entry in entries]

    def conditions(self, parameters: Json) -> list[Json]:
        """Those that are confirmed or have no verification status."""
        return [
            item
            for item in self.search("Condition", parameters)
            if not (status := item.get("verificationStatus")) or "confirmed" in codes(status)
        ]

    def measured(self, loinc: str, unit: str, *limits: str) -> list[Json]:
        bounds = [f"{limit}|{UCUM}|{unit}" for limit in limits]
        return self.search("Observation", {"code": f"{LOINC}|{loinc}", "value-quantity": bounds})


def any_of(system: str, *values: str) -> str:
    return ",".join(f"{system}|{value}" for value in values)


def nested(value: Any, *path: str) -> list[Any]:
    """Invalid FHIR is loaded too: an element of the wrong shape must not stop the query."""
    if isinstance(value, list):
        return [found for item in value for found in nested(item, *path)]
    if not path:
        return [] if value is None else [value]
    return nested(value.get(path[0]), *path[1:]) if isinstance(value, dict) else []


def texts(value: Any, *path: str) -> list[str]:
    return [found for found in nested(value, *path) if isinstance(found, str)]


def numbers(value: Any, *path: str) -> list[float]:
    return [found for found in nested(value, *path) if isinstance(found, int | float)]


def codes(concept: Any) -> set[str]:
    return set(texts(concept, "coding", "code"))


def extensions(item: Json, name: str) -> list[Json]:
    url = f"{PROFILE}/{name}"
    return [found for found in nested(item, "extension") if url in texts(found, "url")]


def patient_of(item: Json) -> str:
    reference = "".join(texts(item.get("subject") or item.get("patient"), "reference")[:1])
    return reference.rpartition("Patient/")[2] if "Patient/" in reference else ""


def patients(items: Iterable[Json]) -> set[str]:
    return {patient_of(item) for item in items} - {""}


def latest(observations: Iterable[Json]) -> list[Json]:
    """Each patient's last."""
    in_order = sorted(observations, key=lambda item: texts(item, "effectiveDateTime"))
    return list({patient_of(item): item for item in in_order}.values())


def latest_of(server: Server, loinc: str, unit: str, limit: str) -> list[Json]:
    """Each patient's last measurement, where it is within the limit."""
    within = {item["id"] for item in server.measured(loinc, unit, limit)}
    return [item for item in latest(server.measured(loinc, unit, "ge0")) if item["id"] in within]


def latest_class(server: Server, profile: str, classes: str) -> list[Json]:
    """Each patient's last Observation of the profile, where its value is one of the classes."""
    graded = {"_profile": profile}
    within = {
        item["id"] for item in server.search("Observation", graded | {"value-concept": classes})
    }
    return [item for item in latest(server.search("Observation", graded)) if item["id"] in within]


if TYPE_CHECKING:
    select: Callable[[Server], set[str]]


def get_data_from_fhir_database(base_url: str) -> list[Json] | None:
    server = Server(base_url)
    route = {"source": "FHIR_PATIENT", "target": "PAPERLESS_NGX"}
    return [
        {"id": id, "pxid": server.get(MAPPING, {**route, "sourceId": id})["targetId"]}
        for id in sorted(select(server))  # noqa: F821
    ] or None
