"""Chronic diseases that several criteria ask for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import ICD10, Json, concept, condition
    from .reading import Record


DISEASES = {
    "E11": r"(?:2|II|二)型糖尿病|糖尿病\((?:2|II|二)型|T2DM",
    "I10": "(?<!妊娠期)(?<![动静门]脉)高血压",
}


def diagnoses(record: Record, *wanted: str) -> Iterator[Json]:
    for code in wanted:
        if record.facts(DISEASES[code]):
            yield condition(record, concept(ICD10, code))
