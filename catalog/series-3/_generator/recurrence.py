"""A malignancy that has come back."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import HL7, Json, concept, condition, local
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    relapses = record.facts("复发(?!风险|率|机会)")
    if relapses and record.facts("癌|肉瘤|淋巴瘤|白血病|恶性"):
        yield condition(
            record,
            local("malignancy", "malignant-neoplasm"),
            profile="malignancy-course",
            clinicalStatus=concept(f"{HL7}/condition-clinical", "recurrence"),
        )
