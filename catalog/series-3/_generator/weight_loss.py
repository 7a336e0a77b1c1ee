"""Weight lost before admission."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import KILOGRAMS, MASS, NUMBER, number
    from .bundle import Json, local, observation, quantity
    from .reading import COMPLAINTS, Record


def resources(record: Record) -> Iterator[Json]:
    lost = rf"(?:体重[^,]{{0,6}}?(?:下降|减轻|减少)|消?瘦)[了约达近]*({NUMBER})\s*({MASS})"
    change = rf"体重[由从]({NUMBER})\s*(?:{MASS})?[降减掉][至到]({NUMBER})\s*({MASS})"
    losses = [
        number(fact.match[1]) * KILOGRAMS[fact.match[2]] for fact in record.facts(lost, COMPLAINTS)
    ]
    for fact in record.facts(change, COMPLAINTS):
        before, after, unit = fact.match.groups()
        losses.append((number(before) - number(after)) * KILOGRAMS[unit])
    if losses:
        yield observation(
            record,
            local("weight-change", "weight-loss"),
            profile="weight-loss",
            valueQuantity=quantity(max(losses), "kg"),
        )
