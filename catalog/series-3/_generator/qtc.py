"""Corrected QT intervals."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import measurements
    from .bundle import Json, measured
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    units = {"ms": 1.0, "毫秒": 1.0, "s": 1000.0, "秒": 1000.0}
    for found in measurements(record, r"QT/QTc[: ]*[\d.]+/|QTc|校正的?QT", units):
        yield measured(record, "8636-3", "ms", found)
