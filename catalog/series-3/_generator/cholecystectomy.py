"""Removal of the gallbladder."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import SNOMED, Json, concept, procedure
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    if record.facts("胆囊已?[切摘]除|[切摘]除了?胆囊|胆囊缺如"):
        yield procedure(record, concept(SNOMED, "38102005"))
