"""Platinum drugs given, by name or as part of a regimen."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import ATC, Json, concept, link, resource
    from .reading import Record


DRUGS = {
    "L01XA01": "顺铂",
    "L01XA02": "卡铂|TCb",
    "L01XA03": "奥沙利铂|XELOX|CAPOX|FOLFOX|SOX",
    "L01XA": "奈达铂|洛铂|含铂",
}


def resources(record: Record) -> Iterator[Json]:
    for code, pattern in DRUGS.items():
        if record.facts(pattern):
            drug = resource("Medication", code=concept(ATC, code))
            yield drug
            yield resource(
                "MedicationStatement",
                status="completed",
                subject=record.patient,
                medicationReference=link(drug),
            )
