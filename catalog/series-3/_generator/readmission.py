"""An unplanned stay 1 to 30 days after discharge."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .events import index_stay, stay
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    story = Narrative(record)
    yield index_stay(record, story.discharged)
    for fact in story.facts("住院|再入院|住[了进]|收[治入住进回]"):
        if fact.day > story.discharged > record.admitted and not re.search(
            "约|择期|按计划", fact.sentence
        ):
            yield stay(record, "unplanned-stay", fact.day)
