"""Builds FHIR R4 resources and the transaction that carries them."""

import uuid
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .reading import Mention, Record

Json = dict[str, Any]

TERMINOLOGY = "http://localhost:3456/api/terminology"
HL7 = "http://terminology.hl7.org/CodeSystem"
LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
ICD10 = "http://hl7.org/fhir/sid/icd-10"
ATC = "http://www.whocc.no/atc"


def concept(system: str, code: str) -> Json:
    return {"coding": [{"system": system, "code": code}]}


def local(system: str, code: str) -> Json:
    return concept(f"{TERMINOLOGY}/CodeSystem/{system}", code)


def quantity(value: float, unit: str) -> Json:
    return {"value": value, "unit": unit, "system": "http://unitsofmeasure.org", "code": unit}


def extension(name: str, **value: Any) -> Json:
    return {"url": f"{TERMINOLOGY}/StructureDefinition/{name}", **value}


def resource(kind: str, profile: str = "", **elements: Any) -> Json:
    meta = {"meta": {"profile": [f"{TERMINOLOGY}/StructureDefinition/{profile}"]}}
    return {"resourceType": kind, "id": str(uuid.uuid4()), **(meta if profile else {}), **elements}


def link(target: Json) -> Json:
    return {"reference": f"urn:uuid:{target['id']}"}


def written(mention: Mention) -> str:
    return f"{mention.sentence.timestamp[:16]}:00+08:00"


def observation(record: Record, code: Json, **elements: Any) -> Json:
    return resource("Observation", status="final", code=code, subject=record.patient, **elements)


def measured(
    record: Record, loinc: str, unit: str, found: tuple[Mention, float], **elements: Any
) -> Json:
    mention, value = found
    elements |= {"valueQuantity": quantity(value, unit), "effectiveDateTime": written(mention)}
    return observation(record, concept(LOINC, loinc), **elements)


def condition(record: Record, code: Json, **elements: Any) -> Json:
    confirmed = concept(f"{HL7}/condition-ver-status", "confirmed")
    return resource(
        "Condition", verificationStatus=confirmed, code=code, subject=record.patient, **elements
    )


def procedure(record: Record, code: Json, **elements: Any) -> Json:
    return resource("Procedure", status="completed", code=code, subject=record.patient, **elements)


def admission(record: Record, **elements: Any) -> Json:
    return resource(
        "Encounter",
        status="finished",
        subject=record.patient,
        period={"start": record.admitted.isoformat()},
        **{"class": {"system": f"{HL7}/v3-ActCode", "code": "IMP"}, **elements},
    )


def transaction(resources: Iterable[Json]) -> Json:
    entries = [
        {
            "fullUrl": link(item)["reference"],
            "resource": item,
            "request": {"method": "POST", "url": item["resourceType"]},
        }
        for item in resources
    ]
    bundle: Json = {"resourceType": "Bundle", "type": "transaction"}
    return bundle | {"entry": entries} if entries else bundle
