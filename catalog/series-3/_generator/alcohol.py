"""Grams of alcohol a day, of those who still drink daily."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import NUMBER, number
    from .bundle import Json, local, observation, quantity
    from .reading import Record


STRENGTHS = {"白酒": 50, "黄酒": 15, "红酒": 12, "葡萄酒": 12, "啤酒": 4}
MILLILITRES = {"ml": 1, "毫升": 1, "两": 50, "斤": 500, "瓶": 500}


def resources(record: Record) -> Iterator[Json]:
    if record.facts("已戒酒|戒酒已?" + NUMBER, "史"):
        return
    grams = 0.0
    for drink in record.facts("|".join(STRENGTHS), "史"):
        amount = re.search(rf"({NUMBER})\s*({'|'.join(MILLILITRES)})(半?)", drink.clause)
        if amount and re.search("每[天日晚]", drink.sentence.text):
            volume = (number(amount[1]) + 0.5 * bool(amount[3])) * MILLILITRES[amount[2]]
            stated = re.search(r"(\d+)度", drink.clause)
            grams += volume * (int(stated[1]) if stated else STRENGTHS[drink.match[0]]) / 100 * 0.8
    if grams:
        yield observation(
            record,
            local("alcohol", "daily-ethanol"),
            profile="alcohol-intake",
            valueQuantity=quantity(round(grams, 1), "g/d"),
        )
