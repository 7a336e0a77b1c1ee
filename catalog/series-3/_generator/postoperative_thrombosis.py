"""Venous thromboembolism on days 1 to 90 after an operation."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .events import onset, operations
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    story = Narrative(record)
    yield from operations(record, story)
    sites = {
        "I80.2": "(?:[深腘股髂]|股浅|胫后)静脉[^没未无]{0,12}血栓",
        "I26.9": "肺栓塞|肺动脉.{0,8}栓子",
    }
    for code, words in sites.items():
        for fact in story.facts(words):
            yield onset(record, code, fact.day)
