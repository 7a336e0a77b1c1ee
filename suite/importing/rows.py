"""Reads the rows of a table or a JSON file, whichever of the known layouts it has."""

import re
import zipfile
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from clinsuite.catalog.files import read_json, read_json_lines
from clinsuite.catalog.grids import Unreadable
from clinsuite.catalog.tables import NoHeader, Row, column_name, read_table
from clinsuite.importing.cells import ShownNumber
from clinsuite.importing.drafts import Imported, ImportOptions, Unconvertible

TABLES = {".csv", ".tsv", ".xlsx", ".xlsm"}
JSON_LINES = {".jsonl", ".ndjson"}


class Entry(NamedTuple):
    place: str
    value: Any


def table_rows(
    path: Path, layouts: Sequence[Collection[str]], result: Imported, encoding: str | None
) -> list[Entry] | None:
    """Return the rows below the header of the first layout (a set of columns) that fits."""
    for required in layouts:
        try:
            rows = read_table(path, required, encoding=encoding)
        except NoHeader:
            continue
        remark_on_sheets(path, result)
        return [Entry(row.place, row.cells) for row in rows]
    return None


def sheet_rows(
    path: Path,
    headers: Sequence[tuple[Callable[[set[str]], bool], int]],
    aliases: Mapping[str, str],
    options: ImportOptions,
    result: Imported,
) -> list[Entry] | None:
    """Return the rows below the first row that one of the tests takes for a header.

    Each test comes with the most rows that such a table may have.

    A workbook's numbers are ShownNumber, and its cells without a value are Unreadable.
    """
    for is_header, max_rows in headers:
        with suppress(NoHeader):
            rows = read_table(
                path,
                is_header,
                aliases,
                encoding=options.encoding,
                language=options.language,
                keep_unreadable=True,
                max_rows=max_rows,
            )
            if any(row.hidden for row in rows):
                result.remark(f"{path}: its hidden rows were read too")
            return [Entry(row.place, _typed_cells(row)) for row in rows]
    return None


def json_rows(path: Path, encoding: str | None = None) -> list[Entry]:
    if path.suffix.lower() in JSON_LINES:
        lines = read_json_lines(path, encoding=encoding)
        return [Entry(f"{path}, line {line}", value) for line, value in lines]
    values = read_json(path, encoding=encoding)
    if not isinstance(values, list):
        return [Entry(str(path), values)]
    return [Entry(f"{path}, entry {number}", value) for number, value in enumerate(values, 1)]


def cells_of(value: object, aliases: Mapping[str, str]) -> dict[str, Any]:
    """Return the cells by column name. An alias counts only where its column is absent."""
    if not isinstance(value, dict):
        raise Unconvertible("expected a JSON object")
    cells = {column_name(key): cell for key, cell in value.items()}
    if len(cells) < len(value):
        raise Unconvertible("two keys differ only in letter case or spacing")
    for alias, name in aliases.items():
        if alias in cells and name not in cells:
            cells[name] = cells.pop(alias)
    return cells


def _typed_cells(row: Row) -> dict[str, object]:
    cells: dict[str, object] = dict(row.cells)
    for name, value in row.numbers.items():
        cells[name] = number = ShownNumber(row.cells[name])
        number.value = value
    return cells | {name: Unreadable(cause) for name, cause in row.unreadable.items()}


def remark_on_sheets(path: Path, result: Imported, fact_tables: int = 0) -> None:
    if (sheets := sheet_count(path)) > 1 + fact_tables:
        others = f", and {fact_tables} with facts" if fact_tables else ""
        result.remark(
            f"{path}: of its {sheets} sheets, only the first visible with a header was read{others}"
        )


def sheet_count(path: Path) -> int:
    if not path.suffix.lower().startswith(".xls"):
        return 1
    with zipfile.ZipFile(path) as workbook:
        names = workbook.namelist()
    return sum(bool(re.fullmatch(r"xl/worksheets/[^/]+\.xml", name)) for name in names)
