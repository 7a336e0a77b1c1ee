"""Years since the patient stopped smoking."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import NUMBER, age, date_in, number
    from .bundle import Json, local, quantity
    from .reading import Record
    from .smoking import has_quit, smoking_history, smoking_status


def resources(record: Record) -> Iterator[Json]:
    history = smoking_history(record)
    if has_quit(history) and (years := years_since_quitting(record, history)) is not None:
        since = {
            "code": local("smoking-cessation", "years-since-quitting"),
            "valueQuantity": quantity(round(years, 2), "a"),
        }
        yield smoking_status(record, profile="former-smoker", component=[since])


def years_since_quitting(record: Record, history: str) -> float | None:
    if span := re.search(rf"戒[烟断掉除了]?[,已有至今]*({NUMBER})个?(年|月)(半?)", history):
        return (number(span[1]) + 0.5 * bool(span[3])) / (12 if span[2] == "月" else 1)
    if (then := re.search(rf"({NUMBER})岁时?戒", history)) and (now := age(record)):
        return now - number(then[1])
    stopped = date_in(history[: history.rindex("戒")], record.admitted)
    return (record.admitted - stopped).days / 365 if stopped else None
