"""Radiotherapy given."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import SNOMED, Json, concept, procedure
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    if record.facts(r"放化?疗(?!科)|放射(?:外科)?治疗|照射[^,]{0,4}\d+\s*Gy|伽[马玛]刀"):
        yield procedure(record, concept(SNOMED, "108290001"))
