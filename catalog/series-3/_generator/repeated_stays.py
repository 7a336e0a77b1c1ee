"""Two stays that began in the 365 days before admission."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .events import index_stay, stay
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    yield index_stay(record)
    facts = Narrative(record).facts("住院|住[了过进]|收治|收入|收住")
    latest = None
    for day in sorted(fact.day for fact in facts if fact.day < record.admitted):
        # A stay is often named twice, at its start and at its end.
        if not latest or (day - latest).days > 21:
            yield stay(record, "earlier-stay", latest := day)
