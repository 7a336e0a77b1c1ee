"""The temperature at the admission examination."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import measurements
    from .bundle import HL7, Json, concept, measured
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    vital = concept(f"{HL7}/observation-category", "vital-signs")
    names = "[体腋肛耳口]温|(?<![A-Za-z])T"
    for found in list(measurements(record, names, {"°C": 1, "度": 1}, "体格检查|查体"))[:1]:
        yield measured(record, "8310-5", "Cel", found, category=[vital])
