"""Reads the table of a template, from CSV, xlsx or JSON Lines."""

import json
import re
from pathlib import Path
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json_lines
from clinsuite.catalog.grids import too_many_rows
from clinsuite.catalog.tables import MAX_ROWS, Row, column_name, read_table

_JSON_LINES = {".jsonl", ".ndjson"}
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_rows(path: Path, encoding: str | None, language: str) -> list[Row]:
    """Return at least one row. Each has a cell for every column, among them `id`."""
    if path.suffix.lower() == ".json":
        raise InputError(f"{path}: rows in JSON need one object a line, in a file named .jsonl")
    try:
        if path.suffix.lower() in _JSON_LINES:
            rows = _json_rows(path, encoding)
        else:
            rows = read_table(
                path, ["id"], encoding=encoding, language=language, keep_unreadable=True
            )
    except InputError as error:
        raise InputError(str(error).replace("--encoding", "`rows_encoding`")) from None
    if not rows:
        raise InputError(f"{path}: there are no rows")
    if "id" not in rows[0].headings:
        raise InputError(f"{path}: no line has the key id, which names its case")
    return rows


def _json_rows(path: Path, encoding: str | None) -> list[Row]:
    rows: list[Row] = []
    headings: dict[str, str] = {}
    for line, record in read_json_lines(path, encoding):
        if len(rows) == MAX_ROWS:
            raise too_many_rows(path, MAX_ROWS)
        row = Row(f"{path}, line {line}", _Cells(), headings=headings)
        if not isinstance(record, dict):
            raise InputError(f"{row.place}: expected a JSON object")
        for key, value in record.items():
            if (name := column_name(key)) in row.cells:
                raise InputError(f"{row.place}: the column {name} occurs twice")
            headings.setdefault(name, key)
            row.cells[name] = text = _text(value)
            if _SURROGATE.search(text):
                row.unreadable[name] = "half of a surrogate pair, which is not text"
            elif isinstance(value, float):
                row.numbers[name] = value
        rows.append(row)
    return rows


class _Cells(dict[str, str]):
    """Reads a key that only other lines have as an empty cell."""

    def __missing__(self, name: str) -> str:
        return ""


def _text(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "\n".join(value)
    if isinstance(value, str):
        return value.replace("\r\n", "\n").replace("\r", "\n").strip()
    return "" if value is None else json.dumps(value, ensure_ascii=False)
