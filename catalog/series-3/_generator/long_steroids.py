"""A course of 28 days of steroids that reached into the 30 days before admission."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .events import index_stay, medication, period
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    yield index_stay(record)
    story = Narrative(record)
    for fact in story.facts("泼尼松|强的松|甲泼尼龙|美卓乐|地塞米松|氢化可的松"):
        if not re.search("每.?周[一吃]|周期|化疗|吸入|外用", fact.text):
            taken = period(*story.course(fact, "停[药用了掉]|[即便]停|减完"))
            yield medication(record, "H02AB", "completed", effectivePeriod=taken)
