"""Queries accept the modellings that a prompt allows and the reference does not use."""

import pytest

from support.cohort import solved

HL7 = "http://terminology.hl7.org/CodeSystem"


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
CONFIRMED_TWICE = {
    "verificationStatus": {
        "coding": [
            {"system": "http://snomed.info/sct", "code": "410605003"},
            {"system": f"{HL7}/condition-ver-status", "code": "confirmed"},
        ]
    }
}
REFUTED_IN_WORDS = {"verificationStatus": {"text": "refuted"}}
SYMPTOM = observation("") | {"code": BREATHLESS["code"]}


@pytest.mark.parametrize(
    ("name", "meets", "fails"),
    [
        ("Dyspnoea", [BREATHLESS], [BREATHLESS | REFUTED]),
        ("Dyspnoea", [SYMPTOM | {"valueBoolean": True}], [SYMPTOM | {"valueBoolean": False}]),
        ("Dyspnoea", [BREATHLESS | CONFIRMED_TWICE], [BREATHLESS | REFUTED]),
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
def test_query_tells_the_two_apart(graded, series, name, meets, fails):
    grade = graded(series[name], {"1": meets, "2": fails})
    assert grade.details["found"] == ["1"], grade.reason
    assert grade.details["invalid_fhir"] == []


ALT = measured("1742-6", 121, "U/L")
STAY = {"resourceType": "Encounter", "class": {"system": f"{HL7}/v3-ActCode", "code": "IMP"}}
OPERATION = {
    "resourceType": "Procedure",
    "status": "completed",
    "category": concept("http://snomed.info/sct", "387713003"),
    "performedDateTime": "2024-05-01",
}


@pytest.mark.parametrize(
    ("name", "valid", "invalid"),
    [
        ("Dyspnoea", [BREATHLESS], [BREATHLESS | REFUTED_IN_WORDS]),
        ("Dyspnoea", [BREATHLESS], [BREATHLESS | {"verificationStatus": "refuted"}]),
        ("HBsAg", [hbsag("POS")], [hbsag("NEG") | {"interpretation": concept(HL7, "NEG")}]),
        (
            "Transaminases",
            [ALT],
            [measured("1742-6", 30, "U/L", referenceRange=[{"high": {"value": None}}])],
        ),
        (
            "EjectionFraction",
            [ejection_fraction(30, 10)],
            [ejection_fraction(60, 10) | {"effectiveDateTime": None}],
        ),
        (
            "RecentSurgery",
            [OPERATION, STAY | {"period": {"start": "2024-06-01"}}],
            [OPERATION, STAY | {"period": {"start": "6月1日"}}],
        ),
    ],
)
def test_one_patient_s_invalid_fhir_does_not_cost_the_others(graded, series, name, valid, invalid):
    grade = graded(series[name], {"1": valid, "2": invalid})
    assert grade.details["found"] == ["1"], grade.reason


@pytest.mark.parametrize(
    ("name", "system"),
    [
        ("NYHA", "nyha"),
        ("ChildPugh", "child-pugh"),
        ("HER2", "her2"),
        ("Recurrence", "condition-clinical"),
    ],
)
def test_a_wrong_code_system_finds_nobody_and_is_named(series, name, system):
    case = series[name]
    code = case.reference.replace(f'{system}"', f'{system}-cs"')
    grade = solved(case, code)
    assert grade.details["found"] == []
    assert f"{system}-cs" in str(grade.details["near_misses"])
