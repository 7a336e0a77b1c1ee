"""Describes the cells of a CSV file or a sheet, before any row is known to be the header."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from clinsuite.catalog.errors import InputError

HEADER_WITHIN_ROWS = 30


class Formatted(NamedTuple):
    """Holds a workbook's value whose text depends on a number format or the reader's language."""

    value: float | bool | str
    format: str | int = 0
    """This is the format's code, or the number of a built-in format."""
    date1904: bool = False


class Unreadable(NamedTuple):
    cause: str


Cell = str | Formatted | Unreadable


class Line(NamedTuple):
    """Holds a row that is not empty. Rows count from 1, as in a spreadsheet, and columns from 0."""

    number: int
    cells: dict[int, Cell]
    hidden: bool = False


class Area(NamedTuple):
    """Describes a range of merged cells. Each bound belongs to it."""

    top: int
    left: int
    bottom: int
    right: int


class Grid(Protocol):
    def head(self) -> Iterator[Line]:
        """Yield the first rows, among which the header is sought."""

    def body(self, header: Line, max_rows: int) -> tuple[list[Line], Sequence[Area]]:
        """Return the rows below the header, and the merged cells."""

    def place(self, row: int) -> str:
        """Return how a message names the row."""


def error_value(text: str) -> Unreadable:
    return Unreadable(f"the error {text}")


def too_many_rows(path: Path, max_rows: int) -> InputError:
    return InputError(f"{path}: more than the limit of {max_rows:,} rows. Split the file.")
