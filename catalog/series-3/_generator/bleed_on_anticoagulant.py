"""Gastrointestinal or intracranial bleeding on an oral anticoagulant."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .events import medication, onset, period
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    story = Narrative(record)
    for fact in story.facts("华法林|沙班|达比加群|拜瑞妥|艾乐妥|泰毕全"):
        taken = period(*story.course(fact, "停[药用了掉]"))
        if not re.search("没有[吃服]|未服", fact.sentence):
            yield medication(record, "B01A", "completed", effectivePeriod=taken)
    sites = {
        "K92.2": "消化道大?出血|黑便|[便呕]血|血便",
        "I62.9": "(?:脑|颅内|膜下|下腔).{0,16}(?:[^微]出血|血肿)|脑出血",
    }
    for code, words in sites.items():
        for fact in story.facts(words):
            yield onset(record, code, fact.day)
