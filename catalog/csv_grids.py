"""Reads a CSV file under each separator that it may have."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import MAX_FILE_BYTES, read_text
from clinsuite.catalog.grids import (
    HEADER_WITHIN_ROWS,
    Area,
    Cell,
    Line,
    error_value,
    too_many_rows,
)

_SEPARATORS = ",;\t|"
_LINE = re.compile(r".*\n|.+")
_FILLED_LINE = re.compile(r"\S.*")
# What Excel saves for an error cell, in English and German.
_ERRORS = {
    *("#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!"),
    *("#NV", "#ZAHL!", "#BEZUG!", "#WERT!", "#ÜBERLAUF!", "#KALK!"),
}


def csv_grids(path: Path, encoding: str | None) -> Iterator["CsvGrid"]:
    """Yield the likeliest reading first. Only the right one has the header."""
    text = read_text(path, encoding=encoding)
    csv.field_size_limit(MAX_FILE_BYTES)
    head = [line[0] for line in islice(_FILLED_LINE.finditer(text), HEADER_WITHIN_ROWS)] or [""]
    for separator in sorted(_SEPARATORS, key=head[0].count, reverse=True):
        if separator == "," or any(separator in line for line in head):
            yield CsvGrid(path, text, separator)


@dataclass(frozen=True)
class CsvGrid:
    path: Path
    text: str
    separator: str

    def head(self) -> Iterator[Line]:
        try:
            for number, cells in islice(self._rows(), HEADER_WITHIN_ROWS):
                yield _line(number, cells)
        except InputError:
            return  # The separator may be the wrong one.

    def body(self, header: Line, max_rows: int) -> tuple[list[Line], Sequence[Area]]:
        rows = self._rows()
        width = next(len(cells) for number, cells in rows if number == header.number)
        below = list(islice(rows, max_rows + 1))
        if len(below) > max_rows:
            raise too_many_rows(self.path, max_rows)
        for number, cells in below:
            if any(map(str.strip, cells[width:])):
                raise InputError(
                    f"{self.place(number)}: more cells than the header has columns. "
                    "Put quotes around text that holds the separator."
                )
        return [_line(number, cells) for number, cells in below], ()

    def place(self, row: int) -> str:
        return f"{self.path}, row {row}"

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        lines = (line[0] for line in _LINE.finditer(self.text))
        if re.match(r"(?i)sep=.\n", self.text):
            next(lines)  # Excel obeys this line and does not show it.
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)
        number = 0
        try:
            for number, cells in enumerate(reader, start=1):
                if any(map(str.strip, cells)):
                    yield number, cells
        except csv.Error as error:
            place = self.place(number + 1)
            raise InputError(f"{place}: a quote is out of place ({error})") from None


def _line(number: int, texts: list[str]) -> Line:
    cells: dict[int, Cell] = {
        column: error_value(text) if text in _ERRORS else text
        for column, text in enumerate(map(str.strip, texts))
        if text
    }
    return Line(number, cells)
