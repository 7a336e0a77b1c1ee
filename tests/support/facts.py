"""Small Bundles, and their grades against a few facts."""

import json

from clinsuite.judges.core import Attempt, Context
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.kind import KIND
from support.fhir import UCUM, bundle, concept, patient, resource, uuid

ATC, LOINC = "http://www.whocc.no/atc", "http://loinc.org"
ICD, SNOMED = "http://hl7.org/fhir/sid/icd-10", "http://snomed.info/sct"
SUBJECT = {"reference": uuid(0)}
ANNA = patient(name=[{"family": "Berg", "given": ["Anna"]}], gender="female")


def amount(value, code, **more):
    return {"value": value, "system": UCUM, "code": code, **more}


def step(value=15, unit="mg", **repeat):
    timing = {"timing": {"repeat": repeat}} if repeat else {}
    return {"doseAndRate": [{"doseQuantity": amount(value, unit)}], **timing}


def order(*steps, drug="L04AX03", **more):
    named = concept(ATC, drug) if isinstance(drug, str) else drug
    fixed = {"status": "active", "intent": "order", "medicationCodeableConcept": named}
    dosages = {"dosageInstruction": list(steps)} if steps else {}
    return resource("MedicationRequest", subject=SUBJECT, **fixed | dosages | more)


def result(code, value=None, **more):
    stated = {"status": "final", "code": concept(LOINC, code)} | (
        {"valueQuantity": value} if value else {}
    )
    return resource("Observation", subject=SUBJECT, **stated | more)


def states(certainty=None, status=None):
    named = {"verificationStatus": certainty, "clinicalStatus": status}
    return {name: concept("http://example.org/s", code) for name, code in named.items() if code}


def diagnosis(code, certainty=None, status=None, **more):
    stated = {"code": concept(ICD, code) if isinstance(code, str) else code, "subject": SUBJECT}
    return resource("Condition", **stated | states(certainty, status) | more)


def case_of(*facts, **fields):
    fixed = {"id": "A", "series": 1, "language": "en", "prompt": "x", "prompt_sha256": ""}
    return RubricCase(**fixed | {"judge": {}, "facts": facts} | fields)


def text_of(*resources, person=ANNA):
    return json.dumps(bundle("collection", person, *resources), indent=1, ensure_ascii=False)


def graded(case, text):
    return KIND.assess(case, Attempt(text), Context())


def outcome(facts, *resources, person=ANNA, **fields):
    """The violated criteria, and after a `?` each open one, without the word `facts`."""
    case = case_of(*([facts] if isinstance(facts, str) else facts), **fields)
    grade = graded(case, text_of(*resources, person=person))
    undecided = [f"?{id}" for id, decision in grade.criteria.items() if decision.applies is None]
    return " ".join([*KIND.violated(case, grade), *undecided]).replace("facts-", "")
