"""A small implementation guide, and answers to cases that name it."""

import json

BASE = "http://example.org/fhir"
PATIENT, ENCOUNTER = f"{BASE}/StructureDefinition/patient", f"{BASE}/StructureDefinition/encounter"
NAMED = {"resourceType": "Patient", "name": [{"family": "Meier"}]}
NAMELESS = {"resourceType": "Patient", "active": True}
VISIT = {"resourceType": "Encounter", "status": "finished", "class": {"display": "inpatient"}}
MENTIONS = "must:\n  - text: Is FHIR\n    checks: [{contains: resourceType}]\n"


def profile(url, type, **elements):
    return {
        "resourceType": "StructureDefinition",
        "url": url,
        "name": "Profile",
        "status": "active",
        "kind": "resource",
        "abstract": False,
        "type": type,
        "baseDefinition": f"http://hl7.org/fhir/StructureDefinition/{type}",
        "derivation": "constraint",
        "differential": {
            "element": [
                {"id": f"{type}.{name}", "path": f"{type}.{name}", **rules}
                for name, rules in elements.items()
            ]
        },
    }


def write_guide(folder, **patient_elements):
    """Without further elements, a Patient needs a name. An Encounter has no rule."""
    folder.mkdir(parents=True, exist_ok=True)
    patient = profile(PATIENT, "Patient", **{"name": {"min": 1}, **patient_elements})
    (folder / "patient.json").write_text(json.dumps(patient), "utf-8")
    (folder / "encounter.json").write_text(json.dumps(profile(ENCOUNTER, "Encounter")), "utf-8")
    return folder


def bundle(*resources):
    entries = [
        {"fullUrl": f"urn:uuid:00000000-0000-4000-8000-{number:012}", "resource": resource}
        for number, resource in enumerate(resources)
    ]
    return {"resourceType": "Bundle", "type": "collection", "entry": entries}
