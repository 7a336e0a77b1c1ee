"""Progression on two lines of treatment before admission."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, observation
    from .events import event, index_stay
    from .narrative import Narrative
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    yield index_stay(record)
    treated = False
    for clause in Narrative(record).clauses:
        if clause.affirms(
            "化疗|方案|[替非]尼|替康|单抗|紫杉|铂|他滨|比星|佐米|度胺|CHOP|FOLF|GemOx"
        ):
            treated = treated or "辅助" not in clause.sentence
        if treated and clause.affirms("进展|耐药|失效|无效|增大|增多|复发|新的?病灶"):
            treated = False
            yield observation(record, event("progression"), effectiveDateTime=str(clause.day))
