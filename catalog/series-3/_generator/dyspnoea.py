"""Breathlessness in the present illness."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import ICD10, Json, concept, condition
    from .reading import COMPLAINTS, Record


def resources(record: Record) -> Iterator[Json]:
    if record.facts("呼吸(?:困难|费力)|气[促短急喘紧]|喘[憋息]|憋[气喘醒]|喘不上气", COMPLAINTS):
        yield condition(record, concept(ICD10, "R06.0"))
