"""Queries accept the modellings that a prompt allows and the reference does not use."""

import pytest

from clinsuite.judges.graders import grader_of
from clinsuite.judges.protocols import GradingOptions

HL7 = "http://terminology.hl7.org/CodeSystem"
GENERATOR = """
class FHIRResourceBundleGenerator:
    def __init__(self, fhir_api_base): pass
    def parse_clinical_text_to_fhir_bundle(self, patient_id, case_reports):
        subject = dict(subject=dict(reference="Patient/" + patient_id))
        entries = [
            dict(resource=item | subject, request=dict(method="POST", url=item["resourceType"]))
            for item in RESOURCES.get(patient_id, [])
        ]
        return dict(resourceType="Bundle", type="transaction", entry=entries)
"""


def concept(system, code):
    return {"coding": [{"system": system, "code": code}]}


def observation(loinc, **elements):
    code = concept("http://loinc.org", loinc)
    return {"resourceType": "Observation", "status": "final", "code": code, **elements}


def measured(loinc, value, unit, **elements):
    quantity = {"value": value, "system": "http://unitsofmeasure.org", "code": unit}
    return observation(loinc, valueQuantity=quantity, **elements)


def ejection_fraction(value, day):
    return measured("10230-1", value, "%", effectiveDateTime=f"2024-06-{day}")


def hbsag(code):
    result = concept(f"{HL7}/v3-ObservationInterpretation", code)
    return observation("5195-3", interpretation=[result])


def platinum(status):
    drug = concept("http://www.whocc.no/atc", "L01XA02")
    return {
        "resourceType": "MedicationStatement",
        "status": status,
        "medicationCodeableConcept": drug,
    }


def radiotherapy(status):
    code = concept("http://snomed.info/sct", "108290001")
    return {"resourceType": "Procedure", "status": status, "code": code}


BREATHLESS = {
    "resourceType": "Condition",
    "code": concept("http://hl7.org/fhir/sid/icd-10", "R06.0"),
}
REFUTED = {"verificationStatus": concept(f"{HL7}/condition-ver-status", "refuted")}
SYMPTOM = observation("") | {"code": BREATHLESS["code"]}


@pytest.mark.parametrize(
    ("name", "meets", "fails"),
    [
        ("Dyspnoea", [BREATHLESS], [BREATHLESS | REFUTED]),
        ("Dyspnoea", [SYMPTOM | {"valueBoolean": True}], [SYMPTOM | {"valueBoolean": False}]),
        ("HBsAg", [hbsag("POS")], [hbsag("NEG")]),
        ("Platinum", [platinum("stopped")], [platinum("intended"), platinum("not-taken")]),
        ("Radiotherapy", [radiotherapy("in-progress")], [radiotherapy("not-done")]),
        ("Transaminases", [measured("1742-6", 121, "U/L")], [measured("1920-8", 120, "U/L")]),
        (
            "EjectionFraction",
            [ejection_fraction(49.9, 20), ejection_fraction(60, 10)],
            [ejection_fraction(50, 20), ejection_fraction(30, 10)],
        ),
    ],
)
def test_query_tells_the_two_apart(series, name, meets, fails):
    case = series[name]
    code = GENERATOR.replace("RESOURCES", repr({"1": meets, "2": fails}))
    grade = grader_of(case).assess(case, code, GradingOptions())
    assert grade.details["found"] == ["1"], grade.reason
    assert grade.details["invalid_fhir"] == []
