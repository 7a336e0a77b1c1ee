"""The degree of carotid stenoses."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, local, observation, quantity
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for fact in record.facts(r"狭窄[^\d]{0,4}(\d+)%"):
        vessels = re.findall(
            r"..?动脉|冠脉|主干|[降旋]支", fact.sentence.text[: fact.match.start()]
        )
        if vessels and "颈" in vessels[-1]:
            yield observation(
                record,
                local("stenosis", "degree"),
                profile="arterial-stenosis",
                bodySite=local("stenosis", "carotid"),
                valueQuantity=quantity(int(fact.match[1]), "%"),
            )
