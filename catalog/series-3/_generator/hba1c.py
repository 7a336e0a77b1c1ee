"""Glycated haemoglobin."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import measurements
    from .bundle import Json, measured
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for found in measurements(record, "糖化血红蛋白|HbA1[cC]", {"%": 1}):
        yield measured(record, "4548-4", "%", found)
