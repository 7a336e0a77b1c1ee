"""Type 2 diabetes."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .diagnoses import diagnoses
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    return diagnoses(record, "E11")
