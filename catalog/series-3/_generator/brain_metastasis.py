"""Brain metastases."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import ICD10, Json, concept, condition
    from .metastasis import metastatic_sites
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    if "brain" in metastatic_sites(record):
        yield condition(record, concept(ICD10, "C79.3"))
