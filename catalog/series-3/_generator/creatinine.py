"""Serum creatinine."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import measurements
    from .bundle import Json, measured
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    names = "(?<!尿)肌酐(?!清除)|(?<![A-Za-z])(?:Scr|SCr|Cr)"
    for found in measurements(record, names, {"μmol/L": 1, "umol/L": 1, "mg/dL": 88.4}):
        yield measured(record, "14682-9", "umol/L", found)
