"""Age at admission."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import age
    from .bundle import LOINC, Json, concept, observation, quantity
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    if (years := age(record)) is not None:
        yield observation(record, concept(LOINC, "30525-0"), valueQuantity=quantity(years, "a"))
