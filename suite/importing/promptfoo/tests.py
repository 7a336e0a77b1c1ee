"""Finds a configuration's tests, wherever they are written."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from clinsuite.importing.drafts import Imported, Unconvertible
from clinsuite.importing.promptfoo.assertions import from_cell
from clinsuite.importing.promptfoo.files import Folder, read_data
from clinsuite.importing.rows import JSON_LINES, TABLES, Entry, json_rows, table_rows

MAX_FILES_DEEP = 10
EXPECTED_COLUMNS = (["_expected"], ["_expected1"], ["_expected_1"])
"""A table's column names keep one of the two underscores."""


@dataclass(frozen=True)
class Test:
    place: str
    fields: Any
    base: Path
    """The folder of its file."""


class TestReader:
    def __init__(self, folder: Folder, variables: Collection[str], result: Imported) -> None:
        self._folder = folder
        self._layouts = [*EXPECTED_COLUMNS, *([name] for name in sorted(variables))]
        self._result = result
        self._open: list[Path] = []

    def listed(self, entries: object, path: Path, label: str = "test") -> Iterator[Test]:
        """Of a `tests` key: tests, and names of files with tests."""
        for number, entry in enumerate(as_list(entries), start=1):
            place = f"{path}, {label} {number}"
            if isinstance(entry, dict) and "path" in entry:
                entry = entry["path"]
            if not isinstance(entry, str):
                yield Test(place, entry, path.parent)
                continue
            with self._result.converting(place):
                for file in self._folder.paths(entry, path.parent):
                    with self._result.converting(place):
                        yield from self.in_file(file)

    def in_file(self, path: Path) -> Iterator[Test]:
        suffix = path.suffix.lower()
        if suffix in TABLES:
            rows = table_rows(path, self._layouts, self._result)
            if rows is None:
                raise Unconvertible(f"{path}: no header row with `__expected` or a variable")
            yield from from_rows(rows, path)
        elif suffix in JSON_LINES:
            yield from (Test(place, value, path.parent) for place, value in json_rows(path))
        elif path.resolve() in self._open or len(self._open) >= MAX_FILES_DEEP:
            raise Unconvertible(f"{path}: files of tests name each other in a circle")
        else:
            self._open.append(path.resolve())
            try:
                yield from self.listed(read_data(path), path)
            finally:
                self._open.pop()


def from_rows(rows: Sequence[Entry], path: Path) -> Iterator[Test]:
    for place, cells in rows:
        test: dict[str, Any] = {"vars": {}, "assert": [], "options": {}, "metadata": {}}
        for name, cell in cells.items():
            if not name.startswith("_"):
                test["vars"][name] = cell
            elif not cell:
                continue
            elif name.startswith("_expected"):
                test["assert"].append(from_cell(cell))
            elif name in ("_prefix", "_suffix"):
                test["options"][name[1:]] = cell
            elif key := re.fullmatch(r"_metadata:(.+?)(\[\])?", name):
                test["metadata"][key[1]] = cell.split(",") if key[2] else cell
            else:
                test[name[1:]] = cell
        yield Test(place, test, path.parent)


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
