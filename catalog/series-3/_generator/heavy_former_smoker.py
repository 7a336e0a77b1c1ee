"""20 pack-years, and no smoking in the 365 days before admission."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import number
    from .bundle import Json, observation, quantity
    from .events import event, index_stay
    from .narrative import COUNT, Narrative, span
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    yield index_stay(record)
    clauses = [clause for clause in Narrative(record).clauses if "烟" in clause.sentence]
    text = ",".join(clause.text for clause in clauses)
    daily = re.search(rf"(?:每[天日]|一天)[^,]{{0,4}}?({COUNT})(包半|包|支)", text)
    years = re.search(rf"(?:[吸抽][了过烟]|烟龄|共)[^,]{{0,3}}?({COUNT})[多余]?年", text)
    if daily and years:
        packs = number(daily[1]) / (20 if daily[2] == "支" else 1) + (daily[2] == "包半") / 2
        amount = quantity(packs * number(years[1]), "{PackYears}")
        yield observation(record, event("pack-years"), valueQuantity=amount)
    stop = next((clause for clause in clauses if clause.affirms("戒(?!酒)")), None)
    if stop and not any(clause.affirms("复吸|又[抽吸]") for clause in clauses):
        lasted = span(stop.text.partition("戒")[2])
        day = record.admitted - lasted if lasted else stop.day
        yield observation(record, event("quit-smoking"), effectiveDateTime=str(day))
