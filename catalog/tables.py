"""Reads CSV and xlsx tables as people save them, with title rows, gaps and merged cells.

The header is the first row with the needed columns. A cell merged sideways belongs to its first
column, a row merged over the whole table is a subheading, and the cells under a merged heading are
joined, one a line.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from clinsuite.catalog.csv_grids import csv_grids
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.grids import Area, Cell, Formatted, Grid, Line, Unreadable
from clinsuite.catalog.number_formats import Shown, shown

MAX_ROWS = 100_000
_WORKBOOKS = {".xlsx", ".xlsm"}
_OTHER_WORKBOOKS = {".xls", ".xlsb", ".ods", ".numbers"}
# A formula, or an error value such as #N/A, its German form #NV, or #DIV/0!.
_NOT_TEXT = re.compile(r"'*(?:\s*[=+\-@]|[\t\r]|#(?i:N/A|NV|[A-ZÜ_/0]+[!?])\Z)")

Required = Collection[str] | Callable[[set[str]], bool]


class NoHeader(InputError):
    """No row of the table names the columns that are needed."""


@dataclass(frozen=True)
class Row:
    place: str
    """This names the file and the row, as a spreadsheet numbers it, in messages."""
    cells: dict[str, str]
    """This maps each `column_name` to its trimmed text, which is empty for an unreadable cell."""
    unreadable: dict[str, str] = field(default_factory=dict)
    """This maps a column's name to what stands in place of a value, such as "the error #N/A"."""
    numbers: dict[str, float] = field(default_factory=dict)
    """These are the stored values of a workbook's cells that are numbers, not dates or times."""
    headings: dict[str, str] = field(default_factory=dict)
    """This maps each column's name to its heading as it was typed."""
    hidden: bool = False
    """This says whether the workbook hides the row, as a filter does."""


def column_name(heading: str) -> str:
    """Return the column's name: `Rule ID`, `rule-id` and `RULE_ID` all give `rule_id`."""
    return re.sub(r"[\s_-]+", "_", heading.strip().casefold())


def protect_cell(text: str) -> str:
    """Return text that a spreadsheet takes for no formula or error. `restore_cell` undoes it."""
    return "'" + text if _NOT_TEXT.match(text) else text


def restore_cell(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_TEXT.match(text) else text


def read_table(
    path: Path,
    required: Required,
    aliases: Mapping[str, str] | None = None,
    *,
    encoding: str | None = None,
    language: str | None = None,
    keep_unreadable: bool = False,
    optional: Collection[str] | None = None,
    max_rows: int = MAX_ROWS,
) -> list[Row]:
    """Return the rows below the header, which is the first row that names the required columns.

    `required` may be a function that tells the header by its column names. `aliases` maps other
    headings to column names. A workbook's values read as Excel shows them in the row's own
    `language`, or else in the one given here.

    An unreadable cell is an error unless `keep_unreadable` is set. A caller that names the
    `optional` columns that it reads is spared the errors of all others.
    """
    names = {column_name(heading): name for heading, name in (aliases or {}).items()}
    grid, header, columns = _find_header(path, required, names, encoding)
    headings = {name: _text(header.cells[column]) for column, name in columns.items()}
    if len(headings) < len(columns):
        name = Counter(columns.values()).most_common(1)[0][0]
        typed = [repr(_text(header.cells[at])) for at in columns if columns[at] == name]
        place = grid.place(header.number)
        raise InputError(f"{place}: the column {name} occurs twice, as {' and '.join(typed[:2])}")
    lines, merged = grid.body(header, max_rows)
    lines = _unmerged(lines, merged, header, columns)
    columns = _under_merged_headings(merged, header, columns)
    rows = [_row(grid.place(line.number), line, columns, headings, language) for line in lines]
    if not keep_unreadable:
        read = headings if optional is None or callable(required) else {*required, *optional}
        _refuse_unreadable(rows, read)
    return rows


def read_sheets(path: Path) -> list[list[list[str]]]:
    """Return the rows that are not empty, for each sheet of a workbook, hidden or not."""
    from clinsuite.catalog.workbooks import Workbook

    sheets = []
    for sheet in Workbook(path).sheets:
        rows = [line.cells for line in sheet.lines([])]
        width = max(map(max, rows), default=0) + 1
        sheets.append([[_text(row.get(column, "")) for column in range(width)] for row in rows])
    return sheets


def _find_header(
    path: Path, required: Required, names: Mapping[str, str], encoding: str | None
) -> tuple[Grid, Line, dict[int, str]]:
    grids, hidden = _grids(path, encoding)
    missing = needed = [] if callable(required) else list(required)
    is_header = required if callable(required) else set(needed).issubset
    for grid in grids:
        for line in grid.head():
            columns = _columns(line, names)
            if is_header(present := set(columns.values())):
                return grid, line, columns
            missing = min(missing, [name for name in needed if name not in present], key=len)
    message = f"{path}: no header row"
    if needed:
        message += f" with the column {', '.join(missing)}. Needed: {', '.join(needed)}"
    if hidden:
        message += f". Hidden sheets are not read: {', '.join(map(repr, hidden))}"
    raise NoHeader(message + ".")


def _grids(path: Path, encoding: str | None) -> tuple[Iterable[Grid], list[str]]:
    """Return where the table may be, and the names of the hidden sheets."""
    if (suffix := path.suffix.lower()) in _OTHER_WORKBOOKS:
        raise InputError(f"{path}: {suffix} files are not read. Save it as xlsx or CSV.")
    if suffix not in _WORKBOOKS:
        return csv_grids(path, encoding), []
    from clinsuite.catalog.workbooks import Workbook

    sheets = Workbook(path).sheets
    hidden = [sheet.name for sheet in sheets if sheet.hidden]
    return [sheet for sheet in sheets if not sheet.hidden], hidden


def _columns(line: Line, names: Mapping[str, str]) -> dict[int, str]:
    typed = {column: column_name(_text(cell)) for column, cell in line.cells.items()}
    return {column: names.get(name, name) for column, name in typed.items() if name}


def _unmerged(
    lines: list[Line], merged: Sequence[Area], header: Line, columns: Mapping[int, str]
) -> list[Line]:
    """Give a cell that is merged downwards to each of its rows that has a cell of its own."""
    numbers = [line.number for line in lines]
    first, last = min(columns, default=0), max(columns, default=0)
    subheadings: set[int] = set()
    for area in merged:
        if area.top <= header.number:
            continue
        covered = lines[bisect_left(numbers, area.top) : bisect_right(numbers, area.bottom)]
        if len(columns) > 2 and area.left <= first and area.right >= last:
            subheadings.update(line.number for line in covered)
        elif covered and covered[0].number == area.top:
            cell = covered[0].cells.get(area.left)
            for line in covered:
                # LibreOffice keeps what the merged cells held before, and does not show it.
                for column in [at for at in line.cells if area.left <= at <= area.right]:
                    del line.cells[column]
                if cell:
                    line.cells[area.left] = cell
    return [line for line in lines if line.number not in subheadings]


def _under_merged_headings(
    merged: Sequence[Area], header: Line, columns: Mapping[int, str]
) -> dict[int, str]:
    """Name each column below a heading that is merged over several."""
    spanned = {
        column: columns[area.left]
        for area in merged
        if area.top == header.number and area.left in columns
        for column in range(area.left, area.right + 1)
    }
    return spanned | dict(columns)


def _row(
    place: str,
    line: Line,
    columns: Mapping[int, str],
    headings: dict[str, str],
    language: str | None,
) -> Row:
    row = Row(place, dict.fromkeys(headings, ""), headings=headings, hidden=line.hidden)
    named = [(columns[at], cell) for at, cell in sorted(line.cells.items()) if at in columns]
    language = next((_text(cell) for name, cell in named if name == "language"), "") or language
    for name, cell in named:
        value = _value(cell, language)
        if isinstance(value, Unreadable):
            row.unreadable[name] = value.cause
        elif row.cells[name]:
            row.cells[name] += "\n" + value.text
            row.numbers.pop(name, None)
        else:
            row.cells[name] = value.text
            if value.is_number and isinstance(cell, Formatted):
                row.numbers[name] = float(cell.value)
    return row


def _value(cell: Cell, language: str | None) -> Shown | Unreadable:
    if isinstance(cell, str):
        return Shown(cell)
    return shown(cell, language) if isinstance(cell, Formatted) else cell


def _text(cell: Cell) -> str:
    value = _value(cell, None)
    return "" if isinstance(value, Unreadable) else value.text


def _refuse_unreadable(rows: Iterable[Row], names: Collection[str]) -> None:
    for row in rows:
        for name, cause in row.unreadable.items():
            if name in names:
                raise InputError(f"{row.place}: the column {row.headings[name]} holds {cause}")
