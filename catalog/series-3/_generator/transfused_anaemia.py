"""Red cells within 2 days of a haemoglobin below 70 g/L."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import SNOMED, Json, concept, procedure
    from .events import results
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    story = Narrative(record)
    found = story.values("血红蛋白|血色素|Hb", {"g/L": 1, "g/dL": 10, "克": 1})
    yield from results(record, "718-7", "g/L", found)
    for fact in story.facts("输.{0,16}(?:红细胞|全血)"):
        yield procedure(record, concept(SNOMED, "116863004"), performedDateTime=str(fact.day))
