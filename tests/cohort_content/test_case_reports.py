"""The criteria on case reports: their queries find the gold when given what the reports say."""

import json
import re
from pathlib import Path

import pytest
import yaml

FACTS, NEAR_MISSES = (
    yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    for name in ("stated_facts.yaml", "near_misses.yaml")
)
EVENT = "http://localhost:3456/api/terminology/CodeSystem/report-event"
HL7 = "http://terminology.hl7.org/CodeSystem"
SNOMED = "http://snomed.info/sct"
LOINC = "http://loinc.org"
DIAGNOSES = {
    "infarct": ["I63.9"],
    "bleed-in-brain": ["I61.9", "I62.9"],
    "subdural-bleed": ["I62.9"],
    "transient-attack": ["G45.9"],
    "gut-bleed": ["K92.2"],
    "diabetes": ["E14.9"],
    "thrombosis": ["I80.2"],
    "embolism": ["I26.9"],
}
MEASUREMENTS = {
    "creatinine": ("14682-9", "umol/L"),
    "haemoglobin": ("718-7", "g/L"),
    "ejection-fraction": ("10230-1", "%"),
    "temperature": ("8310-5", "Cel"),
    "weight": ("29463-7", "kg"),
}
DRUGS = {"anticoagulant": "B01A", "steroid": "H02AB", "insulin": "A10A"}


def concept(system, code):
    return {"coding": [{"system": system, "code": code}]}


def quantity(value, unit):
    return {
        "value": float(value),
        "unit": unit,
        "system": "http://unitsofmeasure.org",
        "code": unit,
    }


def observation(code, **elements):
    return {"resourceType": "Observation", "status": "final", "code": code, **elements}


def procedure(code, **elements):
    return {"resourceType": "Procedure", "status": "completed", "code": code, **elements}


def condition(code, day):
    return {"resourceType": "Condition", "code": code, "onsetDateTime": day}


def stay(kind, start, end):
    return {
        "resourceType": "Encounter",
        "status": "finished",
        "class": {"system": f"{HL7}/v3-ActCode", "code": "IMP"},
        "type": [concept(EVENT, kind)],
        "period": {"start": start, "end": end},
    }


def resources(fact, admitted):
    """Model the fact as the prompts say. No time window or threshold is applied here."""
    match fact.split():
        case [name, day] if name in DIAGNOSES:
            system = "http://hl7.org/fhir/sid/icd-10"
            return [condition(concept(system, code), day) for code in DIAGNOSES[name]]
        case [name, day, value] if name in MEASUREMENTS:
            code, unit = MEASUREMENTS[name]
            result = {"effectiveDateTime": day, "valueQuantity": quantity(value, unit)}
            if name in ("temperature", "weight"):
                result["category"] = [concept(f"{HL7}/observation-category", "vital-signs")]
            return [observation(concept(LOINC, code), **result)]
        case [name, start, end] if name in DRUGS:
            statement = {
                "resourceType": "MedicationStatement",
                "status": "active" if start <= admitted <= end else "completed",
                "medicationCodeableConcept": concept("http://www.whocc.no/atc", DRUGS[name]),
                "effectivePeriod": {"start": start, "end": end},
            }
            return [statement]
        case ["discharge", day]:
            return [stay("index-stay", admitted, day)]
        case ["stay", start, end]:
            return [stay("earlier-stay" if start < admitted else "unplanned-stay", start, end)]
        case ["planned-stay", start, end]:
            return [stay("planned-stay", start, end)]
        case ["operation" | "resection" as name, day]:
            code = concept(EVENT, "curative-resection") if name == "resection" else {"text": name}
            return [procedure(code, category=concept(SNOMED, "387713003"), performedDateTime=day)]
        case ["red-cells", day]:
            return [procedure(concept(SNOMED, "116863004"), performedDateTime=day)]
        case ["ventilation", start, end]:
            period = {"start": start, "end": end}
            return [procedure(concept(EVENT, "invasive-ventilation"), performedPeriod=period)]
        case ["recurrence", day]:
            return [condition(concept(EVENT, "recurrence"), day)]
        case ["failed" | "quit" as name, day]:
            code = "progression" if name == "failed" else "quit-smoking"
            return [observation(concept(EVENT, code), effectiveDateTime=day)]
        case ["pack-years", value]:
            amount = quantity(value, "{PackYears}")
            return [observation(concept(EVENT, "pack-years"), valueQuantity=amount)]
        case ["culture", day, result]:
            value = concept(SNOMED, {"POS": "10828004", "NEG": "260385009"}[result])
            code = concept(LOINC, "600-7")
            return [observation(code, effectiveDateTime=day, valueCodeableConcept=value)]
    raise ValueError(fact)


def found_with(graded, case, facts):
    patients = json.loads(case.patients)
    written = {
        id: [item for fact in own for item in resources(fact, patients[id][0]["timestamp"][:10])]
        for id, own in facts.items()
    }
    grade = graded(case, written)
    assert grade.details["failed_step"] is None, grade.reason
    assert grade.details["invalid_fhir"] == []
    return grade.details["found"]


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_the_stated_facts_give_exactly_the_gold(graded, on_reports, name):
    case = on_reports[name]
    assert found_with(graded, case, FACTS) == [entry.patient for entry in case.gold]


def test_each_criterion_has_four_gold_patients_and_as_many_near_misses(on_reports):
    assert list(NEAR_MISSES) == list(on_reports)
    assert len(on_reports) == 17
    for name, case in on_reports.items():
        patients = json.loads(case.patients)
        gold = {entry.patient for entry in case.gold}
        assert len(NEAR_MISSES[name]) >= len(gold) >= 4, name
        assert not gold & NEAR_MISSES[name].keys(), name
        for id, passage in NEAR_MISSES[name].items():
            assert any(passage in report["text"] for report in patients[id]), (name, id)


def test_the_reports_are_long_and_as_the_task_describes_them(on_reports):
    case = on_reports["RecentStroke"]
    patients = json.loads(case.patients)
    assert list(patients) == list(FACTS)
    assert len(patients) == 30
    for id, reports in patients.items():
        assert len(re.findall("[一-鿿]", "".join(item["text"] for item in reports))) >= 2000, id
        assert len({report["timestamp"] for report in reports}) == 1, id
        assert (reports[0]["topic"], reports[-1]["topic"]) == ("病例资料", "讨论"), id
        assert all(report["topic"] in case.system for report in reports), id


# Patient 101 is admitted on 6 November 2023. Each row has the last fact that meets the criterion,
# and the same fact one step beyond the border.
@pytest.mark.parametrize(
    ("name", "given", "meets", "fails"),
    [
        ("RecentStroke", [], "infarct 2023-05-10", "infarct 2023-05-09"),
        ("RecentStroke", [], "infarct 2023-05", "infarct 2023-04"),
        ("TwoLines", ["failed 2023-01-01"], "failed 2023-11-05", "failed 2023-11-06"),
        (
            "KidneyInjury",
            ["creatinine 2023-11-06 70.7"],
            "creatinine 2023-11-13 106.05",
            "creatinine 2023-11-14 106.05",
        ),
        (
            "TransfusedAnaemia",
            ["red-cells 2023-11-08"],
            "haemoglobin 2023-11-06 69",
            "haemoglobin 2023-11-06 70",
        ),
        (
            "BleedOnAnticoagulant",
            ["anticoagulant 2023-01-01 2023-02-01"],
            "gut-bleed 2023-02-03",
            "gut-bleed 2023-02-04",
        ),
        ("LongSteroids", [], "steroid 2023-09-09 2023-10-07", "steroid 2023-09-08 2023-10-06"),
        ("LongSteroids", [], "steroid 2023-10-09 2024-01-01", "steroid 2023-10-10 2024-01-01"),
        (
            "TenPercentLoss",
            ["weight 2023-11-06 63"],
            "weight 2023-05-10 70",
            "weight 2023-05-10 69.9",
        ),
        (
            "PostoperativeThrombosis",
            ["operation 2023-01-01"],
            "embolism 2023-04-01",
            "embolism 2023-04-02",
        ),
        (
            "EarlyRelapse",
            ["resection 2022-01-01"],
            "recurrence 2023-01-01",
            "recurrence 2023-01-02",
        ),
    ],
)
def test_the_query_draws_the_border_where_the_prompt_does(
    graded, on_reports, name, given, meets, fails
):
    case = on_reports[name]
    reports = json.loads(case.patients)["101"]
    twins = case.model_copy(
        update={"patients": json.dumps({"a": reports, "b": reports}), "gold": ()}
    )
    given = [*given, "discharge 2023-11-21"]
    assert found_with(graded, twins, {"a": [*given, meets], "b": [*given, fails]}) == ["a"]
