"""Says which cases of a catalogue are meant."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Selection:
    """Cases must fit every filter that is set, and any one value of each."""

    series: Sequence[int] = ()
    cases: Sequence[str] = ()
    categories: Sequence[str] = ()
    languages: Sequence[str] = ()
    limit: int | None = None
