"""The rows of a table or a JSON file, whichever of the known layouts it has."""

import re
import zipfile
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json, read_json_lines
from clinsuite.catalog.tables import column_name, read_table
from clinsuite.importing.drafts import Imported, Unconvertible

TABLES = {".csv", ".tsv", ".xlsx", ".xlsm"}
JSON_LINES = {".jsonl", ".ndjson"}


class Entry(NamedTuple):
    place: str
    value: Any


def table_rows(
    path: Path, layouts: Sequence[Collection[str]], result: Imported
) -> list[Entry] | None:
    """Below the header of the first layout, a set of columns, that the file has."""
    for required in layouts:
        try:
            rows = read_table(path, required)
        except InputError as error:
            if str(error).startswith(f"{path}: no header row"):
                continue
            raise
        if (sheets := _sheet_count(path)) > 1:
            result.remark(f"{path}: of its {sheets} sheets, only the first with a header was read")
        return [Entry(row.place, row.cells) for row in rows]
    return None


def json_rows(path: Path) -> list[Entry]:
    if path.suffix.lower() in JSON_LINES:
        return [Entry(f"{path}, line {line}", value) for line, value in read_json_lines(path)]
    values = read_json(path)
    if not isinstance(values, list):
        return [Entry(str(path), values)]
    return [Entry(f"{path}, entry {number}", value) for number, value in enumerate(values, 1)]


def cells_of(value: object, aliases: Mapping[str, str]) -> dict[str, Any]:
    """By column name. An alias stands for its column only where that column is absent."""
    if not isinstance(value, dict):
        raise Unconvertible("expected a JSON object")
    cells = {column_name(key): cell for key, cell in value.items()}
    if len(cells) < len(value):
        raise Unconvertible("two keys differ only in letter case or spacing")
    for alias, name in aliases.items():
        if alias in cells and name not in cells:
            cells[name] = cells.pop(alias)
    return cells


def _sheet_count(path: Path) -> int:
    if not path.suffix.lower().startswith(".xls"):
        return 1
    with zipfile.ZipFile(path) as workbook:
        names = workbook.namelist()
    return sum(bool(re.fullmatch(r"xl/worksheets/[^/]+\.xml", name)) for name in names)
