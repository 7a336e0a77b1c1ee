"""Diabetes for 5 years, and insulin at admission."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .events import index_stay, medication, onset
    from .narrative import Narrative, span
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    yield index_stay(record)
    story = Narrative(record)
    for fact in story.facts("(?<!妊娠期)糖尿病|血糖高"):
        lasted = span(re.split("糖尿病|血糖高", fact.text)[-1])
        yield onset(record, "E14.9", record.admitted - lasted if lasted else fact.day)
    for fact in story.facts("胰岛素|诺和[灵锐]|优泌[乐林]|来得时"):
        if re.search("史|资料", fact.topic) and not re.search("停用|临时|妊娠", fact.sentence):
            yield medication(record, "A10A", "active")
