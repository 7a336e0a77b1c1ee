"""Left ventricular ejection fractions."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import measurements
    from .bundle import Json, measured
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for mention, value in measurements(record, "(?<![A-Z])(?:LV)?EF|射血分数", {"%": 1, "": 1}):
        yield measured(record, "10230-1", "%", (mention, value * 100 if value < 1 else value))
