"""Pack-years, stated or from amount and duration."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import NUMBER, number
    from .bundle import Json, local, observation, quantity
    from .reading import Record
    from .smoking import smoking_history


def resources(record: Record) -> Iterator[Json]:
    if value := pack_years(smoking_history(record)):
        yield observation(
            record,
            local("tobacco-exposure", "pack-years"),
            profile="tobacco-exposure",
            valueQuantity=quantity(value, "{PackYears}"),
        )


def pack_years(history: str) -> float | None:
    if stated := re.search(rf"({NUMBER})(包年|年支|支年)", history):
        return number(stated[1]) / (1 if stated[2] == "包年" else 20)
    daily = re.search(rf"({NUMBER})(支|根|包)(半?)", history)
    smoked = re.sub(rf"戒[烟断掉除了]?[,已有至今]*{NUMBER}年", "", history)
    years = re.search(rf"(?<!\d)(?!\d{{4}})({NUMBER})余?年(?!前)", smoked)
    if not daily or not years:
        return None
    packs = number(daily[1]) + 0.5 * bool(daily[3]) if daily[2] == "包" else number(daily[1]) / 20
    return packs * number(years[1])
