"""ECOG performance status."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import LOINC, Json, concept, observation, written
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for mention in record.mentions(r"ECOG[^\d,]{0,8}([0-5])"):
        yield observation(
            record,
            concept(LOINC, "89247-1"),
            valueInteger=int(mention.match[1]),
            effectiveDateTime=written(mention),
        )
