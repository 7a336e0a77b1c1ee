"""Writes the reference answer of each case of series 6, from its facts and its code list.

    uv run python scripts/write_record_answers.py [CASE.yaml…]

They show that facts, code list and profile fit together. Only answers written from the prompt show
that the facts are those of the record.
"""

import json
import re
import sys
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from clinsuite.validators.facts.amounts import Amount
from clinsuite.validators.facts.expected import Expected, fields_of, parse_fact
from clinsuite.validators.facts.model import Concept
from clinsuite.validators.facts.words import word

FOLDER = Path(__file__).resolve().parents[1] / "catalog" / "series-6"
HL7 = "http://terminology.hl7.org/CodeSystem/"
SUBJECT = {"reference": "https://example.org/fhir/Patient/r0"}
VITAL_SIGNS = {"9279-1", "8867-4", "2708-6", "8310-5", "8302-2", "9843-4", "29463-7", "39156-5"}
TIMES = {"morning": "MORN", "noon": "NOON", "afternoon": "AFT", "evening": "EVE", "night": "NIGHT"}
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
STATUS = {"paused": "on-hold", "done": "completed", "not_done": "not-done"}

Json = dict[str, Any]


def code_list(prompt: str) -> dict[str, Json]:
    """Return the coding of each code that the prompt lists under a line with its system."""
    codings, system = {}, ""
    for line in prompt.splitlines():
        if heading := re.fullmatch(r"[^-].*[(（](https?://\S+?)[)）][:：]", line):
            system = heading[1]
        elif system and (item := re.fullmatch(r"- (\S+) (.+?)(?: \[.*\])?", line)):
            codings[item[1]] = {"system": system, "code": item[1], "display": item[2]}
    return codings


def coded(system: str, code: str | None) -> Json | None:
    return {"coding": [{"system": HL7 + system, "code": code}]} if code else None


def number(value: Decimal) -> int | float:
    return int(value) if value == int(value) else float(value)


def quantity(amount: Amount, value: Decimal | None = None) -> Json:
    unit = {"unit": amount.unit or "1", "system": "http://unitsofmeasure.org"}
    stated = {"value": number(value or amount.low), "comparator": amount.comparator}
    return stated | unit | {"code": amount.unit or "1"}


def timed(name: str, value: Any) -> Json:
    if isinstance(value, bool):
        return {f"{name}Boolean": value}
    return (
        {f"{name}Age": quantity(value)} if isinstance(value, Amount) else {f"{name}DateTime": value}
    )


def pruned(value: Any) -> Any:
    if isinstance(value, dict):
        members = {key: pruned(item) for key, item in value.items()}
        return {key: item for key, item in members.items() if item not in (None, "", [], {})}
    return [item for item in map(pruned, value) if item] if isinstance(value, list) else value


class Writer:
    def __init__(self, codings: Mapping[str, Json], language: str) -> None:
        self._codings, self._language = codings, language
        self._resources: dict[object, Json] = {}

    def bundle(self, facts: list[Expected]) -> str:
        for fact in sorted(facts, key=lambda own: own.kind != "patient"):
            if not (fact.optional or fact.absent):
                details = {name: values[0] for name, values in fact.details.items()}
                getattr(self, f"_{fact.kind}")(fact.concept, details)
        entries = (
            {"fullUrl": f"https://example.org/fhir/{own['resourceType']}/r{at}"}
            | {"resource": pruned(own) | {"id": f"r{at}"}}
            for at, own in enumerate(self._resources.values())
        )
        lines = ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries)
        return f'{{"resourceType": "Bundle", "type": "collection", "entry": [\n{lines}\n]}}\n'

    def _add(self, type_name: str, key: object = None, **elements: Any) -> Json:
        resource = {"resourceType": type_name, **elements}
        return self._resources.setdefault((type_name, key or len(self._resources)), resource)

    def _concept(self, concept: Concept) -> Json:
        if not concept.codes:
            return {"text": concept.texts[0]}
        return {"coding": [self._codings[concept.codes[0]]]}

    def _site(self, details: Json) -> list[Json]:
        side = details.get("side")
        return [{"text": word("side", side, self._language)}] if side else []

    def _patient(self, concept: Concept, details: Json) -> None:
        self._add(
            "Patient",
            identifier=[{"system": "https://example.org/patients", "value": details["id"]}],
            name=[{"text": concept.texts[0]}],
            gender=details["sex"],
            birthDate=details["born"],
            **timed("deceased", details.get("died")),
        )

    def _drug(self, concept: Concept, details: Json) -> None:
        status = details.get("status") or "active"
        resource = self._add(
            "MedicationStatement",
            concept,
            status=STATUS.get(status, status),
            medicationCodeableConcept=self._concept(concept),
            subject=SUBJECT,
            dosage=[],
        )
        period = {"start": details.get("date"), "end": details.get("until")}
        if not (dose := details.get("dose")):
            resource["effectivePeriod"] = period
            return
        repeat: Json = {"boundsPeriod": period}
        if schedule := details.get("every"):
            repeat |= {
                "frequency": number(schedule.times.low),
                "period": number(schedule.every.low),
            }
            repeat["periodUnit"] = schedule.every.unit
        repeat["when"] = [
            code for name, code in TIMES.items() if name in (details.get("when") or ())
        ]
        repeat["dayOfWeek"] = [day for day in WEEKDAYS if day in (details.get("days") or ())]
        ends = {"low": quantity(dose), "high": quantity(dose, dose.high)}
        dosage = {
            "timing": {"repeat": repeat},
            "asNeededBoolean": details.get("as_needed"),
            "route": {
                "text": details.get("route") and word("route", details["route"], self._language)
            },
            "doseAndRate": [
                {"doseQuantity": ends["low"]} if dose.low == dose.high else {"doseRange": ends}
            ],
        }
        if most := details.get("max"):
            day = quantity(Amount(Decimal(1), Decimal(1), "d"))
            dosage["maxDosePerPeriod"] = {"numerator": quantity(most), "denominator": day}
        resource["dosage"].append(dosage)

    def _observation(self, concept: Concept, details: Json) -> None:
        value, code = details["value"], concept.codes[0]
        stated = (
            {"valueQuantity": quantity(value)}
            if isinstance(value, Amount)
            else {"valueCodeableConcept": {"text": word("result", value, self._language)}}
        )
        part = {"code": self._concept(concept), **stated}
        common = {"status": "final", "subject": SUBJECT, "effectiveDateTime": details["date"]}
        vital = {"category": [coded("observation-category", "vital-signs")]}
        if code in ("8480-6", "8462-4"):
            panel = {"coding": [{"system": "http://loinc.org", "code": "85354-9"}]}
            pressure = self._add("Observation", "bp", code=panel, component=[], **common | vital)
            pressure["component"].append(part)
        else:
            self._add("Observation", **common | part | (vital if code in VITAL_SIGNS else {}))

    def _condition(self, concept: Concept, details: Json) -> None:
        onset = timed("onset", details.get("date"))
        if (whose := details.get("whose") or "patient") != "patient":
            fatal = {"contributedToDeath": details.get("cause_of_death")}
            self._family(whose)["condition"].append(
                {"code": self._concept(concept)} | onset | fatal
            )
            return
        certainty = (details.get("certainty") or "confirmed").replace("suspected", "provisional")
        self._add(
            "Condition",
            clinicalStatus=coded("condition-clinical", details.get("status")),
            verificationStatus=coded("condition-ver-status", certainty),
            code=self._concept(concept),
            bodySite=self._site(details),
            subject=SUBJECT,
            **onset,
        )

    def _relative(self, concept: Concept, details: Json) -> None:
        died = timed("deceased", details.get("died"))
        self._family(concept.codes[0]).update(
            {k.replace("DateTime", "Date"): v for k, v in died.items()}
        )

    def _family(self, role: str) -> Json:
        relationship = coded("v3-RoleCode", role)
        fixed = {"status": "completed", "patient": SUBJECT, "relationship": relationship}
        return self._add("FamilyMemberHistory", role, condition=[], **fixed)

    def _allergy(self, concept: Concept, details: Json) -> None:
        certainty = (details.get("certainty") or "confirmed").replace("suspected", "unconfirmed")
        status = details.get("status") or ("inactive" if certainty == "refuted" else "active")
        resource = self._add(
            "AllergyIntolerance",
            concept,
            clinicalStatus=coded("allergyintolerance-clinical", status),
            verificationStatus=coded("allergyintolerance-verification", certainty),
            code=self._concept(concept),
            patient=SUBJECT,
            reaction=[],
        )
        if sign := details.get("reaction"):
            resource["reaction"].append({"manifestation": [self._concept(sign)]})

    def _procedure(self, concept: Concept, details: Json) -> None:
        stated = {"code": self._concept(concept), "bodySite": self._site(details)}
        date = {"performedDateTime": details.get("date")}
        self._add("Procedure", status="completed", subject=SUBJECT, **stated | date)

    def _immunization(self, concept: Concept, details: Json) -> None:
        stated = {"vaccineCode": self._concept(concept), "occurrenceDateTime": details["date"]}
        self._add("Immunization", status="completed", patient=SUBJECT, **stated)


def reference_answer(path: Path) -> str:
    fields = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
    facts = [parse_fact(fields_of(own) if isinstance(own, str) else own) for own in fields["facts"]]
    codings = code_list(path.with_suffix(".txt").read_text(encoding="utf-8"))
    return Writer(codings, fields["language"]).bundle(facts)


if __name__ == "__main__":
    for case in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(FOLDER.glob("REC_*.yaml")):
        (FOLDER / "_answers" / f"{case.stem}.json").write_text(reference_answer(case), "utf-8")
