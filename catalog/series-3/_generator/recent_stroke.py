"""A stroke 1 to 180 days before admission."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .events import index_stay, onset
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    yield index_stay(record)
    for code, words in (
        ("I63.9", "脑梗|(?:[叶区干]|新发|急性).{0,3}梗死"),
        ("I61.9", "脑[出溢]血|(?:[叶区]|皮层下)出血"),
    ):
        for fact in Narrative(record).facts(words):
            yield onset(record, code, fact.day)
