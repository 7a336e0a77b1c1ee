"""Dated operations before this admission."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import date_in
    from .bundle import SNOMED, Json, admission, concept, procedure
    from .reading import BEFORE_ADMISSION, Record


def resources(record: Record) -> Iterator[Json]:
    yield admission(record)
    operation = "切除|摘除|根治术|置换术|修补术|内固定|移植术|搭桥|剖宫产|减灭术"
    for fact in record.facts(operation, BEFORE_ADMISSION):
        if day := date_in(fact.sentence.text[: fact.match.start()], record.admitted):
            yield procedure(
                record,
                {"text": fact.clause},
                category=concept(SNOMED, "387713003"),
                performedDateTime=day.isoformat(),
            )
