"""CSV and xlsx tables as people save them: any separator, a title row, empty rows, merged cells."""

import csv
import io
import re
import zipfile
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import MAX_FILE_BYTES, read_bytes, read_text

HEADER_WITHIN_ROWS = 30
MAX_UNPACKED_BYTES = 2**30
_SEPARATORS = ",;\t|"
# A formula, or an error value such as #N/A, its German form #NV, or #DIV/0!.
_NOT_TEXT = re.compile(r"'*(?:\s*[=+\-@]|[\t\r]|#(?i:N/A|NV|[A-ZÜ_/0]+[!?])\Z)")

_Cells = list[tuple[int, list[str]]]


@dataclass(frozen=True)
class Row:
    place: str
    """File and line, for messages."""
    cells: dict[str, str]
    """Trimmed text by column name (see `column_name`); an empty cell is an empty string."""


def column_name(heading: str) -> str:
    """`Rule ID`, `rule-id` and `RULE_ID` all name the column `rule_id`."""
    return re.sub(r"[\s_-]+", "_", heading.strip().casefold())


def protect_cell(text: str) -> str:
    """Return text that a spreadsheet takes for no formula or error. `restore_cell` undoes it."""
    return "'" + text if _NOT_TEXT.match(text) else text


def restore_cell(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_TEXT.match(text) else text


def read_table(
    path: Path, required: Collection[str], aliases: Mapping[str, str] | None = None
) -> list[Row]:
    """The rows below the first row that names every required column.

    `aliases` maps other headings to column names.
    """
    names = {column_name(heading): name for heading, name in (aliases or {}).items()}
    is_workbook = path.suffix.lower() in {".xlsx", ".xlsm"}
    fewest_missing = list(required)
    for rows, fault in _sheets(path) if is_workbook else _readings(path):
        for index, (_, cells) in enumerate(islice(rows, HEADER_WITHIN_ROWS)):
            header = [names.get(name, name) for name in map(column_name, cells)]
            missing = [name for name in required if name not in header]
            if not missing and fault:
                raise InputError(fault)
            if not missing:
                return _records(path, "row" if is_workbook else "line", header, rows[index + 1 :])
            fewest_missing = min(fewest_missing, missing, key=len)
    raise InputError(
        f"{path}: no header row with the column {', '.join(fewest_missing)}. "
        f"Needed: {', '.join(required)}."
    )


def read_sheets(path: Path) -> list[list[list[str]]]:
    """Return the rows that are not empty, for each sheet of a workbook."""
    return [[cells for _, cells in rows] for rows, _ in _sheets(path)]


def _records(path: Path, unit: str, header: list[str], rows: _Cells) -> list[Row]:
    if twice := sorted({name for name in header if name and header.count(name) > 1}):
        raise InputError(f"{path}: the column {', '.join(twice)} occurs twice")
    records = []
    for number, cells in rows:
        place = f"{path}, {unit} {number}"
        if any(cell.strip() for cell in cells[len(header) :]):
            raise InputError(
                f"{place}: more cells than the header has columns. "
                "Put quotes around text that holds the separator."
            )
        padded = [cell.strip() for cell in cells] + [""] * len(header)
        records.append(
            Row(place, {name: cell for name, cell in zip(header, padded, strict=False) if name})
        )
    return records


def _filled(rows: Iterable[tuple[int, list[str]]]) -> _Cells:
    return [(number, cells) for number, cells in rows if any(cell.strip() for cell in cells)]


def _readings(path: Path) -> Iterable[tuple[_Cells, str]]:
    """The file under each separator, up to any fault. Only the right one yields the header."""
    text = read_text(path)
    csv.field_size_limit(MAX_FILE_BYTES)
    head = "\n".join(islice(filter(str.strip, text.split("\n")), HEADER_WITHIN_ROWS))
    first_line = head.partition("\n")[0]
    for separator in sorted(_SEPARATORS, key=first_line.count, reverse=True):
        if separator != "," and separator not in head:
            continue
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        rows, start = [], 1
        try:
            for cells in reader:
                rows.append((start, cells))
                start = reader.line_num + 1
        except csv.Error as error:
            yield _filled(rows), f"{path}, line {start}: a quote is out of place ({error})"
        else:
            yield _filled(rows), ""


def _sheets(path: Path) -> Iterable[tuple[_Cells, str]]:
    import openpyxl

    data = io.BytesIO(read_bytes(path))
    try:
        if sum(part.file_size for part in zipfile.ZipFile(data).infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"{path}: unpacks to more than the limit of 1 GiB")
        workbook = openpyxl.load_workbook(data, data_only=True)
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError) as error:
        raise InputError(f"{path}: not a readable xlsx workbook ({error})") from None
    for sheet in workbook.worksheets:
        grid = [[_cell_text(value) for value in row] for row in sheet.iter_rows(values_only=True)]
        # A cell merged downwards holds for each of its rows.
        for area in sheet.merged_cells.ranges:
            for row in grid[area.min_row : area.max_row]:
                row[area.min_col - 1] = grid[area.min_row - 1][area.min_col - 1]
        yield _filled(enumerate(grid, start=1)), ""


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
