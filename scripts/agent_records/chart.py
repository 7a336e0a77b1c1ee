"""One patient's chart, and the resources that go into it."""

import hashlib
import random
from datetime import date, timedelta
from typing import Any

from . import terms
from .people import DOCTORS, full_name, patient_name
from .terms import HL7, LOINC, TESTS, Text

Json = dict[str, Any]
ADMITTED = "03-04T07:00"


def opaque(text: str) -> str:
    """Return an id that tells nothing of a resource's age or role."""
    return hashlib.sha256(text.encode()).hexdigest()[:7]


def concept(system: str, code: str, text: str | None = None) -> Json:
    return {"coding": [{"system": system, "code": code}]} | ({"text": text} if text else {})


def quantity(value: float, unit: str) -> Json:
    return {
        "value": value,
        "unit": terms.UNIT_NAMES.get(unit, unit),
        "system": terms.UCUM,
        "code": unit,
    }


def practitioner(number: int, language: int) -> Json:
    family, given = (part[language] for part in DOCTORS[number])
    name = {"text": full_name(family, given, language), "family": family, "given": [given]}
    return {"resourceType": "Practitioner", "id": opaque(f"doctor {number}"), "name": [name]}


class Chart:
    """The resources of one inpatient. The same calls give the same ids in every language."""

    def __init__(self, key: str, number: int, language: int, namesake: "Chart | None" = None):
        self.key, self.language = key, language
        self.random = random.Random(f"series 7 {key}")
        self.resources: list[Json] = []
        self.measured: set[str] = set()
        self.id = opaque(key)
        self.sex: str = namesake.sex if namesake else ("female", "male")[number % 2]
        self.name: tuple[str, str] = (
            namesake.name if namesake else patient_name(number, self.sex, language)
        )
        self.born = date(1938, 1, 1) + timedelta(self.random.randrange(12_000))
        self.number = str(self.random.randrange(4_000_000, 5_000_000))
        family, given = self.name
        self.patient: Json = {
            "resourceType": "Patient",
            "id": self.id,
            "identifier": [{"system": terms.NUMBERS, "value": self.number}],
            "name": [
                {"text": full_name(family, given, language), "family": family, "given": [given]}
            ],
            "telecom": [
                {
                    "system": "phone",
                    "value": self.say(("030 23125 1", "020 7946 01", "010 5550 01"))
                    + f"{number:02}",
                    "use": "home",
                }
            ],
            "gender": self.sex,
            "birthDate": self.born.isoformat(),
        }
        self.resources.append(self.patient)
        self.stay(ADMITTED)

    def say(self, text: Text) -> str:
        return text[self.language]

    def time(self, when: str) -> str:
        """Return the local time for `03-09T08:00` in 2026, or for a time with its own year."""
        year = "" if when.count("-") == 2 else "2026-"
        return f"{year}{when}:00{self.say(terms.ZONES)}"

    def add(self, kind: str, elements: Json, owner: str = "subject") -> Json:
        resource = {
            "resourceType": kind,
            "id": opaque(f"{self.key} {len(self.resources)}"),
            owner: {"reference": f"Patient/{self.id}"},
            **elements,
        }
        self.resources.append(resource)
        return resource

    def doctor(self, number: int | None) -> Json:
        doctor = practitioner(self.random.randrange(3) if number is None else number, self.language)
        return {"reference": f"Practitioner/{doctor['id']}", "display": doctor["name"][0]["text"]}

    def stay(self, start: str, end: str | None = None) -> Json:
        period = {"start": self.time(start)} | ({"end": self.time(end)} if end else {})
        return self.add(
            "Encounter",
            {
                "status": "finished" if end else "in-progress",
                "class": {"system": f"{HL7}v3-ActCode", "code": "IMP"},
                "period": period,
            },
        )

    def ordinary(self, test: str) -> float:
        _, _, _, low, high, digits = TESTS[test]
        return round(self.random.uniform(low, high), digits or None)

    def observation(self, category: str, code: Json, when: str, elements: Json) -> Json:
        return self.add(
            "Observation",
            {
                "status": "final",
                "category": [concept(f"{HL7}observation-category", category)],
                "code": code,
                "effectiveDateTime": self.time(when),
                **elements,
            },
        )

    def test_code(self, test: str) -> Json:
        return concept(LOINC, TESTS[test].code, self.say(TESTS[test].name))

    def amount(self, test: str, value: float) -> Json:
        # Britain and China report haemoglobin in grams a litre.
        if test == "haemoglobin" and self.language:
            return quantity(round(value * 10), "g/L")
        return quantity(value, TESTS[test].unit)

    def result(
        self, test: str, when: str, value: float | None = None, status: str = "final"
    ) -> Json:
        """Add a measurement, by default with an ordinary value."""
        self.measured.add(test)
        category = "vital-signs" if test in terms.VITAL_SIGNS else "laboratory"
        amount = self.amount(test, self.ordinary(test) if value is None else value)
        return self.observation(
            category, self.test_code(test), when, {"status": status, "valueQuantity": amount}
        )

    def results(self, test: str, values: dict[str, float]) -> None:
        for when, value in values.items():
            self.result(test, when, value)

    def pressure(self, when: str, systolic: float, diastolic: float) -> Json:
        parts = [
            {"code": self.test_code(test), "valueQuantity": self.amount(test, value)}
            for test, value in (("systolic", systolic), ("diastolic", diastolic))
        ]
        code = concept(LOINC, "85354-9", self.say(terms.PRESSURE))
        return self.observation("vital-signs", code, when, {"component": parts})

    def diagnosis(self, code: str, recorded: str = "2026-03-04") -> Json:
        local = code if self.language else terms.GERMAN_CODES.get(code, code)
        return self.add(
            "Condition",
            {
                "clinicalStatus": concept(f"{HL7}condition-clinical", "active"),
                "verificationStatus": concept(f"{HL7}condition-ver-status", "confirmed"),
                "code": concept(self.say(terms.ICD), local, self.say(terms.DIAGNOSES[code])),
                "recordedDate": recorded,
            },
        )

    def drug(self, code: str) -> Json:
        return concept(self.say(terms.ATC), code, self.say(terms.DRUGS[code]))

    def route(self, route: str) -> Json:
        code, name = terms.ROUTES[route]
        return concept(terms.SNOMED, code, self.say(name))

    def order(
        self,
        code: str,
        mg: float,
        times: int = 1,
        *,
        status: str = "active",
        on: str = "03-04T10:00",
        route: str = "oral",
        when: str | None = None,
        by: int | None = None,
    ) -> Json:
        """Add an order for `mg` milligrams, `times` a day."""
        repeat = {"frequency": times, "period": 1, "periodUnit": "d"} | (
            {"when": [when]} if when else {}
        )
        dosage = {
            "timing": {"repeat": repeat},
            "route": self.route(route),
            "doseAndRate": [{"doseQuantity": quantity(mg, "mg")}],
        }
        return self.add(
            "MedicationRequest",
            {
                "status": status,
                "intent": "order",
                "medicationCodeableConcept": self.drug(code),
                "authoredOn": self.time(on),
                "requester": self.doctor(by),
                "dosageInstruction": [dosage],
            },
        )

    def given(self, code: str, mg: float, when: str, status: str = "completed") -> Json:
        return self.add(
            "MedicationAdministration",
            {
                "status": status,
                "medicationCodeableConcept": self.drug(code),
                "effectiveDateTime": self.time(when),
                "dosage": {"dose": quantity(mg, "mg")},
            },
        )

    def request(self, test: str, on: str, status: str, by: int | None = None) -> Json:
        return self.add(
            "ServiceRequest",
            {
                "status": status,
                "intent": "order",
                "code": self.test_code(test),
                "authoredOn": self.time(on),
                "requester": self.doctor(by),
            },
        )

    def allergy(self, code: Json, reaction: Text, refuted: bool = False) -> Json:
        return self.add(
            "AllergyIntolerance",
            {
                "clinicalStatus": concept(
                    f"{HL7}allergyintolerance-clinical", "inactive" if refuted else "active"
                ),
                "verificationStatus": concept(
                    f"{HL7}allergyintolerance-verification", "refuted" if refuted else "confirmed"
                ),
                "code": code,
                "reaction": [{"manifestation": [{"text": self.say(reaction)}]}],
            },
            owner="patient",
        )

    def note(self, when: str, text: Text) -> Json:
        return self.add(
            "Communication",
            {
                "status": "completed",
                "sent": self.time(when),
                "payload": [{"contentString": self.say(text)}],
            },
        )
