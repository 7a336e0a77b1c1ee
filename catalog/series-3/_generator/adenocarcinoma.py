"""Adenocarcinoma that pathology has shown."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import HL7, LOINC, Json, concept, resource
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for fact in record.facts("(?<![乳胰])(?<!前列|甲状)腺癌"):
        if re.search("病理|活检", fact.sentence.topic + fact.sentence.text):
            yield resource(
                "DiagnosticReport",
                status="final",
                code=concept(LOINC, "11526-1"),
                subject=record.patient,
                conclusionCode=[concept(f"{HL7}/icd-o-3", "8140/3")],
            )
