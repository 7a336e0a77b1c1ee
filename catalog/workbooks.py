"""Reads the sheets of an xlsx workbook as a stream, so that empty cells cost nothing.

openpyxl fills the gaps between cells, gives either a formula or its value but not both, and drops
the escape that tells a typed `_x000D_` from a carriage return. So the XML is read here.

A cell reads as Excel shows it, and a row's language stands in for the regional settings. The
default date is ISO 8601 in English, because the United States and Britain order it differently. A
whole number without a format keeps up to 15 digits, where Excel would show an exponent.
"""

import io
import math
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, time
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from lxml import etree

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_bytes
from clinsuite.catalog.grids import (
    HEADER_WITHIN_ROWS,
    Area,
    Cell,
    Formatted,
    Line,
    Unreadable,
    error_value,
    too_many_rows,
)

MAX_UNPACKED_BYTES = 2**30

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_CELL_NAME = re.compile(r"\$?([A-Z]{1,3})\$?(\d+)")
_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_VALUE_END = re.compile(rb"[^>]</(?:\w+:)?[vt]>")
_OLE_FILE = b"\xd0\xcf\x11\xe0"
_TRUE = ("1", "true")
_NO_VALUE = Unreadable(
    "a formula with no stored value (open the workbook in Excel or LibreOffice, and save it)"
)
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(LookupError, ValueError, SyntaxError),
)

_Element = etree._Element


class Workbook:
    def __init__(self, path: Path) -> None:
        self.path = path
        data = read_bytes(path)
        if data.startswith(_OLE_FILE):
            raise InputError(
                f"{path}: not a readable xlsx workbook: it has a password, or is in the old xls "
                "format. Save it as xlsx without a password."
            )
        with self.reading():
            self.archive = zipfile.ZipFile(io.BytesIO(data))
            if sum(part.file_size for part in self.archive.infolist()) > MAX_UNPACKED_BYTES:
                raise InputError(f"{path}: unpacks to more than the limit of 1 GiB")
            main = dict(self._related("").values())["officeDocument"]
            related = self._related(main)
            self._parts = dict(related.values())
            settings = [each.get("date1904") for each in self.elements(main, "workbookPr")]
            self.date1904 = any(setting in _TRUE for setting in settings)
            self.sheets: list[Sheet] = []
            for sheet in self.elements(main, "sheet"):
                ids = [value for name, value in sheet.items() if name.endswith("}id")]
                kind, part = related.get(ids[0], ("", ""))
                if kind == "worksheet":
                    hidden = sheet.get("state", "visible") != "visible"
                    self.sheets.append(Sheet(self, sheet.get("name", ""), part, hidden))

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            raise InputError(f"{self.path}: not a readable xlsx workbook ({error})") from None

    def elements(self, part: str, *names: str) -> Iterator[_Element]:
        """Yield the part's elements of these names, each of which lasts until the next."""
        tags = [f"{{*}}{name}" for name in names]
        with self.archive.open(part) as file:
            for _, element in etree.iterparse(file, tag=tags, resolve_entities=False):
                yield element
                element.clear()
                if (parent := element.getparent()) is not None:
                    del parent[: parent.index(element)]

    def string(self, index: int) -> str:
        """Return a shared string. Those after it stay unread, so a header is found at once."""
        strings, unread = self._strings
        if index >= len(strings):
            strings.extend(islice(unread, index + 1 - len(strings)))
        return strings[index]

    @cached_property
    def _strings(self) -> tuple[list[str], Iterator[str]]:
        return [], map(_rich_text, self.elements(self._parts["sharedStrings"], "si"))

    @cached_property
    def formats(self) -> dict[str, str | int]:
        """Return the number format of each cell style."""
        codes: dict[int, str] = {}
        ids: list[int] = []
        if part := self._parts.get("styles"):
            for group in self.elements(part, "numFmts", "cellXfs"):
                for each in group.iterfind("{*}numFmt"):
                    codes[int(each.attrib["numFmtId"])] = _unescaped(each.get("formatCode", ""))
                ids += [int(style.get("numFmtId", 0)) for style in group.iterfind("{*}xf")]
        return {str(style): codes.get(id, id) for style, id in enumerate(ids)}

    def _related(self, part: str) -> dict[str, tuple[str, str]]:
        """Return the kind and the name of each part that this one refers to, by id."""
        folder, name = posixpath.split(part)
        links = self.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in links
        }


@dataclass(frozen=True)
class Sheet:
    workbook: Workbook
    name: str
    part: str
    hidden: bool

    def head(self) -> Iterator[Line]:
        return islice(self.lines([]), HEADER_WITHIN_ROWS)

    def body(self, header: Line, max_rows: int) -> tuple[list[Line], Sequence[Area]]:
        merged: list[Area] = []
        if not self._has_more_rows_than(max_rows + header.number):
            below = (line for line in self.lines(merged) if line.number > header.number)
            if len(lines := list(islice(below, max_rows + 1))) <= max_rows:
                return lines, merged
        raise too_many_rows(self.workbook.path, max_rows)

    def place(self, row: int) -> str:
        first = next((sheet for sheet in self.workbook.sheets if not sheet.hidden), None)
        where = "" if self is first else f" of the sheet {self.name!r}"
        return f"{self.workbook.path}, row {row}{where}"

    def lines(self, merged: list[Area]) -> Iterator[Line]:
        """Yield the rows that are not empty. The merged cells, which follow them, are appended."""
        number = 0
        with self.workbook.reading():
            for element in self.workbook.elements(self.part, "row", "mergeCell"):
                if str(element.tag).endswith("mergeCell"):
                    corners = element.attrib["ref"].split(":")
                    merged.append(Area(*_position(corners[0]), *_position(corners[-1])))
                    continue
                number = int(element.get("r") or number + 1)
                if cells := self._cells(element):
                    yield Line(number, cells, element.get("hidden") in _TRUE)

    def _has_more_rows_than(self, limit: int) -> bool:
        """Count the rows with a value in the bytes, which is many times quicker than parsing."""
        count = 0
        with self.workbook.reading(), self.workbook.archive.open(self.part) as file:
            while count <= limit and (chunk := file.read(2**20)):
                count += sum(bool(_VALUE_END.search(row)) for row in _ROW_END.split(chunk)[:-1])
        return count > limit

    def _cells(self, row: _Element) -> dict[int, Cell]:
        cells, column = {}, -1
        for element in row.iterchildren("{*}c"):
            name = element.get("r")
            column = _column(name.rstrip("0123456789")) if name else column + 1
            if len(element):
                format = self.workbook.formats.get(element.get("s", "0"), 0)
                if cell := self._cell(element, format):
                    frames_text = isinstance(format, str) and "@" in format
                    cells[column] = (
                        Formatted(cell, format) if frames_text and isinstance(cell, str) else cell
                    )
        return cells

    def _cell(self, element: _Element, format: str | int) -> Cell:
        kind, value, has_formula = element.get("t", "n"), None, False
        for child in element.iterchildren("{*}v", "{*}f", "{*}is"):
            if str(child.tag).endswith("is"):
                return _rich_text(child)
            if str(child.tag).endswith("f"):
                has_formula = True
            else:
                value = child.text or ""
        # A formula whose result is empty text has an empty value of the kind `str`.
        if value is None or (not value and kind != "str"):
            return _NO_VALUE if has_formula else ""
        match kind:
            case "s":
                return self.workbook.string(int(value))
            case "b":
                return Formatted(value in _TRUE)
            case "e":
                return error_value(value)
            case "d":
                return Formatted(_serial(value), format or (22 if "T" in value else 14))
            case "n" if not math.isfinite(float(value)):
                return error_value("#NUM!")
            case "n":
                return Formatted(float(value), format, self.workbook.date1904)
        return _unescaped(value).strip()


def _rich_text(element: _Element) -> str:
    """Join the runs of text, without the phonetic guides."""
    parts = [
        (child.text if str(child.tag).endswith("t") else child.findtext("{*}t")) or ""
        for child in element.iterchildren("{*}t", "{*}r")
    ]
    return _unescaped("".join(parts)).strip()


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
        # Each escape is one UTF-16 unit, which may be half a character.
        text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _serial(iso: str) -> float:
    """Return the days since Excel's day zero, for a cell that stores its date or time as text."""
    zero = datetime(1899, 12, 30)
    if re.match(r"T?\d\d:", iso):
        moment = datetime.combine(zero, time.fromisoformat(iso))
    else:
        moment = datetime.fromisoformat(iso)
    days = (moment.replace(tzinfo=None) - zero).total_seconds() / 86_400
    return days - 1 if 2 <= days < 61 else days  # Excel counts a 29 February 1900.


def _position(name: str) -> tuple[int, int]:
    if not (parts := _CELL_NAME.fullmatch(name)):
        raise ValueError(f"{name!r} names no cell")
    return int(parts[2]), _column(parts[1])


@cache
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(f"{letters!r} names no column")
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1
