"""Distant metastases."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, condition, local
    from .metastasis import metastatic_sites
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for site in metastatic_sites(record):
        yield condition(
            record,
            local("metastasis", "distant"),
            profile="tumour-metastasis",
            bodySite=[local("metastasis", site)],
        )
