"""A weight at admission 10 % below one of the 180 days before."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import KILOGRAMS
    from .bundle import Json
    from .events import index_stay, results
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    yield index_stay(record)
    found = Narrative(record).values("体重|称[得过]", KILOGRAMS)
    # Smaller amounts are gains and losses, not an adult's weight.
    yield from results(record, "29463-7", "kg", (item for item in found if item[1] > 30))
