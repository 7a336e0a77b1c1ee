"""Invasive ventilation that ended 3 days or more after it began."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, procedure
    from .events import event, period
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    story = Narrative(record)
    for fact in story.facts("(?:气管|经口|重新|再次)插管|插管.{0,4}(?:通气|呼吸机)"):
        start, end = story.course(fact, "拔管|拔除|[撤脱]机|脱[离开]")
        if end and "拔" not in fact.text:
            yield procedure(
                record, event("invasive-ventilation"), performedPeriod=period(start, end)
            )
