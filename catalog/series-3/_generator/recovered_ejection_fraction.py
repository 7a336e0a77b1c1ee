"""A last ejection fraction of 50 % or more, 90 days or more after one of 40 % or less."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import number
    from .bundle import Json
    from .events import results
    from .narrative import COUNT, Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    story = Narrative(record)
    yield from results(record, "10230-1", "%", story.values("射血分数|EF", {"%": 1}))
    for clause in story.clauses:
        if match := re.search(
            rf"(?:射血分数|EF)\D{{0,4}}(?:(0\.\d+)|百分之({COUNT}))", clause.text
        ):
            value = float(match[1]) * 100 if match[1] else number(match[2])
            yield from results(record, "10230-1", "%", iter([(clause.day, round(value))]))
