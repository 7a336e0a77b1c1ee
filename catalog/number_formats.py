"""A workbook's value as Excel shows it."""

from typing import NamedTuple

from clinsuite.catalog.grids import Formatted, Unreadable


class Shown(NamedTuple):
    text: str
    is_number: bool


def shown(cell: Formatted, language: str | None) -> Shown | Unreadable:
    if isinstance(cell.value, bool):
        return Shown(str(cell.value).upper(), False)
    return Shown(f"{cell.value:.15g}", True)
