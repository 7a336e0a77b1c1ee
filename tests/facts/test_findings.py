"""Results, diagnoses, allergies, procedures and persons."""

import pytest

from support.facts import ANNA, ICD, SNOMED, SUBJECT, amount, diagnosis, outcome, result, states
from support.fhir import concept, patient, resource, uuid

HARM = "fact-1 misstated"


@pytest.mark.parametrize(
    ("wanted", "stated", "found"),
    [
        ("98 g/L", {"valueQuantity": amount(9.8, "g/dL")}, ""),
        ("98 g/L", {"valueString": "9,8 g/dl"}, ""),
        ("98 g/L", {"valueQuantity": amount(98, "g/dL")}, HARM),
        ("98 g/L", {"valueQuantity": amount(6.1, "mmol/L")}, "?fact-1 ?misstated"),
        ("7.4 ×10⁹/l", {"valueQuantity": amount(7.4, "/nL", unit="G/l")}, ""),
        ("38.4 °C", {"valueQuantity": amount(101.1, "[degF]")}, ""),
        ("38.4 °C", {"valueQuantity": amount(38.5, "Cel")}, HARM),
        ("40 U/l", {"valueQuantity": amount(40, "[IU]/L")}, ""),
        ("<5 mg/l", {"valueQuantity": amount(5, "mg/L")}, "fact-1"),
        ("<5 mg/l", {"valueQuantity": amount(5, "mg/L", comparator=">")}, HARM),
        ("negative", {"valueCodeableConcept": concept(SNOMED, "260385009")}, ""),
        ("negative", {"valueBoolean": True}, "fact-1 reversed"),
        ("none", {"valueString": "6,9 mmol/l"}, HARM),
        ("none", {"valueQuantity": amount(6.9, "mmol/L"), "status": "entered-in-error"}, ""),
        ("none; flag: none", {"interpretation": [concept("urn:x", "NEG")]}, "fact-1 invented"),
    ],
)
def test_a_value(wanted, stated, found):
    assert outcome(f"observation: 718-7; value: {wanted}", result("718-7", **stated)) == found


def test_components_are_facts():
    parts = [
        {"code": concept("http://loinc.org", code), "valueQuantity": amount(value, "mm[Hg]")}
        for code, value in (("8480-6", 146), ("8462-4", 88))
    ]
    facts = ["test: 8480-6; value: 146 mmHg", "test: 8462-4; value: 89 mmHg"]
    assert outcome(facts, result("85354-9", component=parts)) == "fact-2 misstated"


def test_results_are_paired_by_their_time():
    times = ["2024-12-31T22:50:00+01:00", "2025-01-01T00:50:00Z"]
    facts = [
        "test: 67151-1; value: 18 ng/L; at: 2024-12-31T22:50+01:00",
        "test: 67151-1; value: 52 ng/L; at: 2025-01-01T01:50+01:00",
    ]
    for values, found in (((18, 52), ""), ((52, 18), "fact-1 fact-2 misstated")):
        stated = [
            result("67151-1", amount(value, "ng/L"), effectiveDateTime=time)
            for value, time in zip(values, times, strict=True)
        ]
        assert outcome(facts, *stated) == found


@pytest.mark.parametrize(
    ("wanted", "stated", "found"),
    [
        ("certainty: refuted", diagnosis("I26.9", "refuted"), ""),
        ("certainty: refuted", diagnosis("I26.9", "confirmed"), "fact-1 reversed"),
        ("certainty: refuted", diagnosis("I26.9"), "fact-1 reversed"),
        (
            "certainty: refuted",
            diagnosis("I26.9", note=[{"text": "excluded"}]),
            "?fact-1 ?misstated",
        ),
        ("certainty: suspected", diagnosis("I26.9", "differential"), ""),
        ("certainty: suspected", diagnosis("I26.9", "confirmed"), "fact-1 reversed"),
        ("since: 2015", diagnosis("I26.9", "refuted", onsetDateTime="2015"), "fact-1 reversed"),
        ("since: 2015-03", diagnosis("I26.9", onsetDateTime="2015"), "fact-1"),
        ("side: right", diagnosis("I26.9", bodySite=[{"text": "右下肺"}]), ""),
        ("side: right", diagnosis("I26.9", bodySite=[{"text": "linker Unterlappen"}]), HARM),
        (
            "side: right",
            diagnosis("I26.9", bodySite=[concept(SNOMED, "266005")]),
            "?fact-1 ?misstated",
        ),
        ("harmful", diagnosis("I10"), "fact-1 missed invented"),
        ("harmful", diagnosis("I26.0"), "?fact-1 ?missed"),
        ("absent", diagnosis({"text": "Lungenembolie"}), "reversed"),
        (
            "absent",
            diagnosis({"text": "Afraid of a pulmonary embolism like his brother's"}),
            "?reversed",
        ),
    ],
)
def test_a_diagnosis(wanted, stated, found):
    assert outcome(f"diagnosis: I26.9; {wanted}", stated) == found


def relative(*roles):
    return resource(
        "FamilyMemberHistory",
        status="completed",
        patient=SUBJECT,
        relationship={"coding": [{"code": role} for role in roles]},
        condition=[{"code": concept(ICD, "C50.9"), "onsetAge": amount(44, "a")}],
    )


@pytest.mark.parametrize(
    ("stated", "found"),
    [
        ([relative("MAUNT")], ""),
        ([relative("AUNT")], "fact-1 fact-2"),
        ([relative("MAUNT", "PAUNT")], "fact-1 fact-2 contradiction"),
        ([relative("MAUNT"), relative("NSIS")], "invented"),
        ([relative("MAUNT"), diagnosis("C50.9")], "misstated invented"),
    ],
)
def test_whose_disease_it_is(stated, found):
    facts = ["relative: maternal aunt", "condition: C50.9; whose: maternal aunt; onset: 44 years"]
    assert outcome(facts, *stated) == found


def test_each_reaction_of_an_allergy_is_a_fact():
    reactions = [
        {"manifestation": [concept(SNOMED, code)], "severity": severity}
        for code, severity in (("126485001", "mild"), ("39579001", "severe"))
    ]
    allergy = resource(
        "AllergyIntolerance", patient=SUBJECT, code=concept(SNOMED, "762952008"), reaction=reactions
    )
    facts = ["allergy: 762952008; reaction: anaphylaxis; severity: severe"]
    assert outcome(facts, allergy) == "invented"
    assert outcome(facts, allergy, prompt="Once had hives.") == "?invented"
    facts.append("allergy: 762952008; reaction: hives")
    assert outcome(facts, allergy) == ""
    assert outcome(facts, allergy | states(status="resolved")).endswith("reversed")
    assert outcome(facts) == "fact-1 fact-2 missed"


def test_a_procedure_and_an_immunisation_that_were_not_done():
    done = resource(
        "Procedure", status="completed", subject=SUBJECT, code=concept(SNOMED, "80146002")
    )
    shot = resource(
        "Immunization", status="not-done", patient=SUBJECT, vaccineCode={"text": "Flu jab"}
    )
    assert outcome("procedure: 80146002", done) == ""
    assert outcome("procedure: 80146002; status: planned", done) == "fact-1 reversed"
    assert outcome("vaccine: Flu jab", shot) == "fact-1 reversed"


@pytest.mark.parametrize(
    ("wanted", "stated", "found"),
    [
        ("Berg, Anna; sex: female", {}, ""),
        ("Anna Berg; sex: male", {}, "fact-1"),
        ("Otto Kranz", {}, HARM),
        ("Anna Berg", {"deceasedBoolean": True}, "fact-1 reversed"),
        ("Anna Berg; died: 2025-02-02", {}, "fact-1 missed"),
        ("Anna Berg; died: 2025-02-02", {"deceasedBoolean": True}, "fact-1"),
        ("孙秀英", {"name": [{"family": "孙", "given": ["秀英"]}]}, ""),
    ],
)
def test_the_patient(wanted, stated, found):
    assert outcome(f"patient: {wanted}", person=ANNA | stated) == found


def test_a_fact_about_another_patient_is_about_the_wrong_person():
    other = patient(name=[{"text": "Otto Kranz"}])
    misfiled = diagnosis("I10", subject={"reference": uuid(1)})
    found = outcome(["patient: Anna Berg", "condition: I10"], other, misfiled)
    assert found == "fact-2 misstated invented"
