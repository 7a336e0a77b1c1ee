"""A temperature of 38.5 °C on days 1 to 7 after an operation."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .events import operations, results
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    story = Narrative(record)
    yield from operations(record, story)
    yield from results(record, "8310-5", "Cel", story.values("体温|热|烧", {"°C": 1, "度": 1}))
