"""Haemoglobin."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import measurements
    from .bundle import Json, measured
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    names = "(?<!糖化)血红蛋白|血色素|Hb(?![A-Za-z])|HGB"
    for found in measurements(record, names, {"g/L": 1, "g/dL": 10}):
        yield measured(record, "718-7", "g/L", found)
