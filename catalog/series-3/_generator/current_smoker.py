"""Smoking status at admission."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json
    from .reading import Record
    from .smoking import smoking_status


def resources(record: Record) -> Iterator[Json]:
    if any(record.mentions("烟", "个人史")):
        yield smoking_status(record)
