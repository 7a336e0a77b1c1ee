"""A recurrence on days 1 to 365 after a curative resection."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, condition, procedure
    from .events import event
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    story = Narrative(record)
    for resection in story.facts("根治术|根治性.{0,4}切除|减灭术|肺叶切除")[:1]:
        yield procedure(record, event("curative-resection"), performedDateTime=str(resection.day))
        later = [fact.day for fact in story.facts("复发(?!风险)|转移") if fact.day > resection.day]
        if later:
            yield condition(record, event("recurrence"), onsetDateTime=str(min(later)))
