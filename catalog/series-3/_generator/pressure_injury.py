"""Pressure injuries and their stages."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import GRADE, grade
    from .bundle import ICD10, Json, concept, condition, local
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for fact in record.facts_in_stay("压力性损伤|压疮|褥疮"):
        if stage := re.search(f"({GRADE})期", fact.clause + fact.rest):
            summary = local("pressure-injury-stage", f"stage-{grade(stage[1])}")
            yield condition(
                record,
                concept(ICD10, "L89"),
                profile="pressure-injury",
                stage=[{"summary": summary}],
            )
