"""NYHA classes."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import GRADE, grade
    from .bundle import LOINC, Json, concept, local, observation, written
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for fact in record.facts(rf"(?:NYHA|心功能)[分级为: ]*({GRADE})级"):
        if "Killip" not in fact.clause:
            code = ("I", "II", "III", "IV")[grade(fact.match[1]) - 1]
            yield observation(
                record,
                concept(LOINC, "88020-3"),
                profile="nyha-class",
                valueCodeableConcept=local("nyha", code),
                effectiveDateTime=written(fact),
            )
