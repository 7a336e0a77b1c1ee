"""Pregnancy and breastfeeding at admission."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import HL7, LOINC, Json, concept, observation
    from .reading import COMPLAINTS, Record


STATES = {
    "82810-3": r"孕妇|(?:孕|妊娠|停经)\d+(?:\+\d)?周",
    "63895-7": "哺乳期|(?:目前|正在|现|仍|继续)[^,]{0,3}(?:母乳喂养|哺乳)",
}


def resources(record: Record) -> Iterator[Json]:
    ended = record.facts("断奶|回奶|流产|分娩|娩出", COMPLAINTS)
    for code, pattern in STATES.items():
        over = any(("奶" in end.match[0]) == (code == "63895-7") for end in ended)
        if record.facts(pattern, f"{COMPLAINTS}|一般|诊断") and not over:
            yes = concept(f"{HL7}/v2-0136", "Y")
            yield observation(record, concept(LOINC, code), valueCodeableConcept=yes)
