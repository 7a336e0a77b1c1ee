"""Chest pain in the present illness."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, local, observation
    from .reading import COMPLAINTS, Record


def resources(record: Record) -> Iterator[Json]:
    if record.facts("(?:胸(?![闷椎])|心前区)[^,、腹背头]{0,6}痛|心绞痛", COMPLAINTS):
        yield observation(
            record,
            local("symptom", "胸痛"),
            profile="presenting-symptom",
            valueCodeableConcept=local("symptom", "有"),
        )
