"""Oral anticoagulants, as the record last speaks of each."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import ATC, Json, concept, resource
    from .reading import Record


DRUGS = {
    "B01AA03": "华法林",
    "B01AE07": "达比加群",
    "B01AF01": "利伐沙班",
    "B01AF02": "阿哌沙班",
    "B01AF03": "[艾依]多沙班",
}


def resources(record: Record) -> Iterator[Json]:
    for code, pattern in DRUGS.items():
        for fact in record.facts(pattern)[-1:]:
            stopped = "停" in fact.before or re.search("停[用药服](?:,|$)", fact.rest)
            yield resource(
                "MedicationStatement",
                status="stopped" if stopped else "active",
                subject=record.patient,
                medicationCodeableConcept=concept(ATC, code),
            )
