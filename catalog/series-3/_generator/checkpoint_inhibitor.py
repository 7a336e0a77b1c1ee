"""PD-1 and PD-L1 antibodies given."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, local, resource
    from .reading import Record


TARGETS = {
    "anti-pd-1": "帕博利珠|纳武利尤|信迪利|卡瑞利珠|替雷利珠|特瑞普利|斯鲁利|派安普利",
    "anti-pd-l1": "度伐利尤|阿替利珠|舒格利|阿得贝利|恩沃利",
}


def resources(record: Record) -> Iterator[Json]:
    for code, pattern in TARGETS.items():
        if record.facts(pattern):
            yield resource(
                "MedicationStatement",
                "checkpoint-inhibitor",
                status="completed",
                subject=record.patient,
                medicationCodeableConcept=local("checkpoint-inhibitor", code),
            )
