"""Atrial fibrillation on an ECG of this stay."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import LOINC, SNOMED, Json, concept, link, observation, resource
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for fact in record.facts_in_stay("房颤|心房纤?颤"):
        if re.search("心电|Holter|ECG", fact.sentence.text):
            value = concept(SNOMED, "49436004")
            rhythm = observation(record, concept(LOINC, "8884-9"), valueCodeableConcept=value)
            yield rhythm
            yield resource(
                "DiagnosticReport",
                status="final",
                code=concept(LOINC, "11524-6"),
                subject=record.patient,
                result=[link(rhythm)],
            )
