"""Haemoptysis in the present illness."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import ICD10, Json, concept, condition
    from .reading import COMPLAINTS, Record


def resources(record: Record) -> Iterator[Json]:
    if record.facts("咯[^,、]{0,4}血|咳出?鲜?血|痰中?带[^,、]{0,3}血|血丝?痰", COMPLAINTS):
        yield condition(record, concept(ICD10, "R04.2"))
