"""Red cells transfused during this stay."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, admission, link, local, procedure
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    if record.facts_in_stay("输[^,、]{0,6}(?:红细胞|全血|悬红)"):
        stay = admission(record)
        yield stay
        yield procedure(
            record,
            local("transfusion", "red-cells"),
            profile="blood-transfusion",
            encounter=link(stay),
        )
