"""Pleural effusion on imaging."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, local, observation
    from .reading import DENIED_BEFORE, Record


def resources(record: Record) -> Iterator[Json]:
    for mention in record.mentions("胸水|胸膜?腔[^,]{0,8}?(?:积液|液性暗区)"):
        if mention.sentence.in_stay and not mention.planned:
            absent = mention.denied or DENIED_BEFORE.search(mention.match[0])
            yield observation(
                record,
                local("chest-imaging", "pleural-effusion"),
                profile="chest-imaging-finding",
                valueCodeableConcept=local("chest-imaging", "absent" if absent else "present"),
            )
