"""Builds variants of a case's reference answer. A resource is found by a code or text in it."""

import copy
import json
from datetime import UTC, datetime

from clinsuite.authoring.checking import check_answer
from clinsuite.kinds.rubric.kind import KIND
from clinsuite.validators.answer import Answer
from clinsuite.validators.fhir.checks import read_answer
from support.facts import ATC, ICD, LOINC, SNOMED
from support.fhir import uuid

HL7 = "http://terminology.hl7.org/CodeSystem/"


def as_json(node):
    if node.value is not None:
        is_bare = node.type in ("boolean", "decimal", "integer", "positiveInt")
        return json.loads(node.value) if is_bare else node.value
    found = {"resourceType": node.type} if node.resource is node else {}
    for group in node.children.values():
        values = [as_json(child) for child in group]
        found[group[0].field.wire_name] = values if group[0].field.repeats else values[0]
    return found


def named(code="", text="", display="", system=""):
    """A concept whose system follows from the form of its code."""
    if not code:
        return {"text": text}
    guess = SNOMED if code.isdecimal() else LOINC if "-" in code else ATC
    system = system or (ICD if code[3:4] in ("", ".") and code[0].isalpha() else guess)
    coding = {"system": system, "code": code} | ({"display": display} if display else {})
    return {"coding": [coding]} | ({"text": text} if text else {})


def hl7(table, *codes):
    return {"coding": [{"system": HL7 + table, "code": code} for code in codes]}


def objects(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in list(value.values() if isinstance(value, dict) else value):
            yield from objects(inner)


class Draft:
    """The reference answer as JSON, also where the case asks for XML."""

    def __init__(self, case):
        self.case = case
        self.bundle = as_json(read_answer(Answer(case.reference)).root)
        entry = next(e for e in self.bundle["entry"] if e["resource"]["resourceType"] == "Patient")
        self.subject = {"reference": entry["fullUrl"]}

    def local(self, de, en, zh):
        return {"de": de, "en": en, "zh": zh}[self.case.language]

    def having(self, *keys):
        return [own for own in objects(self.bundle) if any(key in own for key in keys)]

    def find(self, mark):
        resources = (entry["resource"] for entry in self.bundle["entry"])
        return next(own for own in resources if f'"{mark}"' in json.dumps(own))

    def set(self, mark, *path, **fields):
        """Set fields of a resource, or of what the path leads to in it. None removes a field."""
        _update(self.find(mark), path, fields)

    def dosage(self, mark, **fields):
        key = "dosage" if "dosage" in self.find(mark) else "dosageInstruction"
        self.set(mark, key, *([0] if isinstance(self.find(mark)[key], list) else []), **fields)

    def again(self, mark, *path, **fields):
        self.append(_update(copy.deepcopy(self.find(mark)), path, fields))

    def drop(self, mark):
        self.set(mark, gone=True)
        self.bundle["entry"] = [e for e in self.bundle["entry"] if "gone" not in e["resource"]]

    def append(self, resource):
        url = uuid(len(self.bundle["entry"]) + 100)
        self.bundle["entry"].append({"fullUrl": url, "resource": resource})
        return {"reference": url}

    def add(self, type, /, **fields):
        key = "patient" if type in ("AllergyIntolerance", "FamilyMemberHistory") else "subject"
        self.append({"resourceType": type, key: self.subject, **fields})

    def condition(self, code, certainty="confirmed", **more):
        verification = hl7("condition-ver-status", certainty)
        self.add("Condition", code=code, verificationStatus=verification, **more)

    def allergy(self, code, certainty="confirmed", **more):
        self.add(
            "AllergyIntolerance",
            code=code,
            clinicalStatus=hl7("allergyintolerance-clinical", "active"),
            verificationStatus=hl7("allergyintolerance-verification", certainty),
            **more,
        )

    def drug(self, type, code, status="active", **more):
        intent = {"intent": "order"} if type == "Request" else {}
        self.add(
            f"Medication{type}", status=status, medicationCodeableConcept=code, **intent | more
        )

    def result(self, code, status="final", **more):
        self.add("Observation", status=status, code=code, **more)

    def relative(self, role, *diseases):
        conditions = {"condition": [{"code": own} for own in diseases]} if diseases else {}
        role = hl7("v3-RoleCode", role)
        self.add("FamilyMemberHistory", status="completed", relationship=role, **conditions)

    def in_utc(self):
        for own in objects(self.bundle):
            for key, value in own.items():
                if isinstance(value, str) and value[10:11] == "T" and value[:4].isdecimal():
                    own[key] = f"{datetime.fromisoformat(value).astimezone(UTC):%FT%T}Z"

    def faults(self):
        """The evidence of each fault, but for the answer's being JSON, and whether it harms."""
        grade = check_answer(self.case, json.dumps(self.bundle, indent=1, ensure_ascii=False))
        is_json = "json" in self.case.categories
        ids = [id for id in KIND.violated(self.case, grade) if is_json or id != "must-1"]
        found = {id: [e.text("en") for e in grade.criteria[id].evidence] for id in ids}
        invalid = {"invalid": grade.fhir_issues[0].text("en")} if grade.fhir_issues else {}
        return found | invalid, bool(grade.harmful)


def _update(resource, path, fields):
    target = resource
    for step in path:
        target = target[step]
    target.update(fields)
    for key in [key for key, value in target.items() if value is None]:
        del target[key]
    return resource
