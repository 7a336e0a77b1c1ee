"""Child-Pugh classes, stated or from the points."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, local, observation, written
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for fact in record.facts(r"Child(?:-Pugh)?[评分级为: ]*(?:([ABC])|(\d+)分)"):
        stated, points = fact.match.groups()
        code = stated or "ABC"[(int(points) > 6) + (int(points) > 9)]
        yield observation(
            record,
            local("child-pugh", "class"),
            profile="child-pugh-class",
            valueCodeableConcept=local("child-pugh", code),
            effectiveDateTime=written(fact),
        )
