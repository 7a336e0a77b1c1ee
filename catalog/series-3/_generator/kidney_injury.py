"""Creatinine that rose by half within 7 days."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .events import results
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    found = Narrative(record).values("肌酐", {"μmol/L": 1, "umol/L": 1, "mg/dL": 88.4})
    yield from results(record, "14682-9", "umol/L", found)
