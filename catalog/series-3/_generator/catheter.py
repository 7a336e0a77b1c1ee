"""An indwelling urinary catheter during this stay."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, admission, link, local, procedure
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    if record.facts_in_stay("(?:留置|保留|持续)[^,]{0,3}导尿|(?<!输)尿管"):
        stay = admission(record)
        yield stay
        yield procedure(
            record, local("nursing", "留置导尿"), profile="nursing-procedure", encounter=link(stay)
        )
