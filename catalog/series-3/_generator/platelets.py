"""Platelet counts."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import measurements
    from .bundle import Json, measured
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for found in measurements(record, "血小板|PLT", {"×10": 1, "x10": 1, "*10": 1, "万": 10}):
        yield measured(record, "777-3", "10*9/L", found)
