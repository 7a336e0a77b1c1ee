"""Builds the dated resources that the criteria on case reports ask for."""

from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .bundle import (
        ATC,
        HL7,
        ICD10,
        LOINC,
        SNOMED,
        Json,
        admission,
        concept,
        condition,
        local,
        observation,
        procedure,
        quantity,
        resource,
    )
    from .narrative import OPERATION, Narrative
    from .reading import Record


def event(code: str) -> Json:
    return local("report-event", code)


def period(start: date, end: date | None = None) -> Json:
    return {"start": str(start)} | ({"end": str(end)} if end else {})


def stay(record: Record, kind: str, start: date, end: date | None = None) -> Json:
    return admission(record, type=[event(kind)]) | {"period": period(start, end)}


def index_stay(record: Record, end: date | None = None) -> Json:
    return stay(record, "index-stay", record.admitted, end)


def onset(record: Record, icd10: str, day: date) -> Json:
    return condition(record, concept(ICD10, icd10), onsetDateTime=str(day))


def results(
    record: Record, loinc: str, unit: str, found: Iterator[tuple[date, float]]
) -> Iterator[Json]:
    for day, value in found:
        elements: Json = {"valueQuantity": quantity(value, unit), "effectiveDateTime": str(day)}
        if unit in ("Cel", "kg"):
            elements["category"] = [concept(f"{HL7}/observation-category", "vital-signs")]
        yield observation(record, concept(LOINC, loinc), **elements)


def medication(record: Record, atc: str, status: str, **elements: Any) -> Json:
    elements |= {"subject": record.patient, "medicationCodeableConcept": concept(ATC, atc)}
    return resource("MedicationStatement", status=status, **elements)


def operations(record: Record, story: Narrative) -> Iterator[Json]:
    surgery = concept(SNOMED, "387713003")
    for fact in story.facts(OPERATION):
        yield procedure(
            record, {"text": fact.text}, category=surgery, performedDateTime=str(fact.day)
        )
