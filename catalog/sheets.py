"""Writes CSV files and xlsx workbooks in which text stays text."""

import codecs
import csv
import io
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import MAX_FILE_BYTES
from clinsuite.catalog.output_files import whole_file
from clinsuite.catalog.tables import protect_cell, read_sheets

if TYPE_CHECKING:
    from openpyxl import Workbook

MAX_CELL_CHARACTERS = 32_000  # Excel holds 32,767
MAX_WORKBOOK_ROWS = 2**20

# XML cannot hold most of these, and a terminal that shows the file would act on the rest.
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Rows = Iterable[Sequence[object]]


def write_table(
    path: Path,
    header: Sequence[str],
    rows: Rows,
    *,
    widths: Sequence[float] = (),
    choices: Mapping[str, Sequence[str]] | None = None,
) -> None:
    """Write a workbook if the name ends in .xlsx, and CSV otherwise, for the owner only.

    Give the cells as they are: text is protected and cut to Excel's limit here, and `restore_cell`
    undoes the protection. In a workbook, `choices` gives the named columns a drop-down list.
    """
    with whole_file(path) as file:
        if path.suffix.lower() == ".xlsx":
            write_workbook(file, header, rows, widths=widths, choices=choices)
        else:
            file.write(codecs.BOM_UTF8)  # Excel takes CSV for UTF-8 only with it.
            write_csv(file, header, ([_shortened(cell) for cell in row] for row in rows))


def write_csv(file: BinaryIO, header: Sequence[str], rows: Rows) -> None:
    """Write UTF-8 without a BOM. Text keeps its full length."""
    # Unquoted, text after a semicolon is a cell of its own to a German Excel, and may be a formula.
    writer = csv.writer(codecs.getwriter("utf-8")(file), quoting=csv.QUOTE_NONNUMERIC)
    file.write(",".join(header).encode() + b"\r\n")
    writer.writerows([_protected(cell) for cell in row] for row in rows)


def write_workbook(
    file: BinaryIO,
    header: Sequence[str],
    rows: Rows,
    *,
    widths: Sequence[float] = (),
    choices: Mapping[str, Sequence[str]] | None = None,
    wrap: bool = False,
) -> None:
    """Write one sheet with a fixed header row and a filter."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.append(list(header))
    last = 1
    for last, row in enumerate(rows, start=2):
        if last > MAX_WORKBOOK_ROWS:
            raise InputError(f"A workbook holds {MAX_WORKBOOK_ROWS:,} rows. Write CSV instead.")
        sheet.append([_protected(_shortened(value)) for value in row])
    for column, width in enumerate(widths, start=1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    for name, values in (choices or {}).items():
        letter = get_column_letter(header.index(name) + 1)
        drop_down = DataValidation(type="list", formula1=f'"{",".join(values)}"')
        drop_down.add(f"{letter}2:{letter}{max(last, 2)}")
        sheet.add_data_validation(drop_down)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
    for cells in sheet.iter_rows():
        for cell in cells:
            if wrap:
                cell.alignment = Alignment(wrap_text=True, vertical="top")
            if isinstance(cell.value, str):
                # A workbook gives each cell a type, so `#N/A` needs no apostrophe here.
                if cell.value.startswith("'#") and protect_cell(cell.value[1:]) == cell.value:
                    cell.value = cell.value[1:]
                cell.data_type = "s"
    file.write(_packed(workbook))


def header_of(path: Path) -> list[str]:
    """Return the header of a table as it is written here, or nothing for any other table.

    Another table has a further sheet, or cells beyond the header's columns.
    """
    if zipfile.is_zipfile(path):
        sheets = [rows for rows in read_sheets(path) if rows]
        return sheets[0][0] if len(sheets) == 1 and all(sheets[0][0]) else []
    csv.field_size_limit(MAX_FILE_BYTES)
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.reader(file)
        try:
            header = next(rows, [])
            return header if all(len(row) <= len(header) for row in rows) else []
        except csv.Error:
            return []


def _packed(workbook: "Workbook") -> bytes:
    """Return the xlsx file. `Workbook.save` would use a temporary file, which a crash leaves."""
    from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
    from openpyxl.worksheet._writer import WorksheetWriter
    from openpyxl.writer.excel import ExcelWriter

    packed = io.BytesIO()
    archive = zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED)

    class InMemory(ExcelWriter):
        def write_worksheet(self, ws: Any) -> None:
            writer: Any = WorksheetWriter(ws, io.BytesIO())
            writer.write()
            ws._drawing, ws._rels = SpreadsheetDrawing(), writer._rels
            archive.writestr(ws.path[1:], writer.read())
            self.manifest.append(ws)

    InMemory(workbook, archive).save()
    return packed.getvalue()


def _protected(cell: object) -> object:
    return protect_cell(_CONTROL.sub("\ufffd", cell)) if isinstance(cell, str) else cell


def _shortened(cell: object) -> object:
    if not isinstance(cell, str) or len(cell) <= MAX_CELL_CHARACTERS // 2:
        return cell
    # Excel counts UTF-16 units, of which an emoji or a rare Chinese character takes two.
    units = cell.encode("utf-16-le", "surrogatepass")
    if len(units) <= 2 * MAX_CELL_CHARACTERS:
        return cell
    return units[: 2 * MAX_CELL_CHARACTERS].decode("utf-16-le", "ignore") + "…"
