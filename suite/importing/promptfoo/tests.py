"""Finds a configuration's tests, wherever they are written."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from clinsuite.importing.drafts import Imported, Unconvertible
from clinsuite.importing.promptfoo.assertions import from_cell
from clinsuite.importing.promptfoo.files import Folder, TemplateFile, is_reference
from clinsuite.importing.rows import JSON_LINES, TABLES, Entry, json_rows, table_rows

MAX_FILES_DEEP = 10
EXPECTED_COLUMNS = (["_expected"], ["_expected1"], ["_expected_1"])
"""A table's column names keep one of the two underscores."""


@dataclass(frozen=True)
class Test:
    place: str
    fields: Any
    base: Path
    """This is the folder of the test's file."""


class TestReader:
    def __init__(
        self, folder: Folder, variables: Collection[str], result: Imported, encoding: str | None
    ) -> None:
        self._folder, self._encoding = folder, encoding
        self._layouts = [*EXPECTED_COLUMNS, *([name] for name in sorted(variables))]
        self._result = result
        self._open: list[Path] = []

    def listed(self, entries: object, path: Path, label: str = "test") -> Iterator[Test]:
        """Yield the tests under a `tests` key, which holds tests and names of files with tests."""
        for number, entry in enumerate(as_list(entries), start=1):
            place = f"{path}, {label} {number}"
            if isinstance(entry, dict) and "path" in entry:
                entry = entry["path"]
            if not isinstance(entry, str):
                yield Test(place, _in_own_file(entry) if self._open else entry, path.parent)
                continue
            with self._result.converting(place):
                for file in self._folder.paths(entry, path.parent):
                    with self._result.converting(place):
                        yield from self.in_file(file)

    def in_file(self, path: Path) -> Iterator[Test]:
        suffix = path.suffix.lower()
        if suffix in TABLES:
            rows = table_rows(path, self._layouts, self._result, self._encoding)
            if rows is None:
                raise Unconvertible(f"{path}: no header row with `__expected` or a variable")
            if any(cells.get("_prefix") or cells.get("_suffix") for _, cells in rows):
                self._result.remark(
                    f"{path}: cells are trimmed, so no space separates a `__prefix` or `__suffix` "
                    "from the prompt. Give them in YAML to keep one."
                )
            yield from from_rows(rows, path)
        elif suffix in JSON_LINES:
            for place, value in json_rows(path, self._encoding):
                yield Test(place, _in_own_file(value), path.parent)
        elif path.resolve() in self._open or len(self._open) >= MAX_FILES_DEEP:
            raise Unconvertible(f"{path}: files of tests name each other in a circle")
        else:
            self._open.append(path.resolve())
            try:
                yield from self.listed(self._folder.data(path), path)
            finally:
                self._open.pop()


def from_rows(rows: Sequence[Entry], path: Path) -> Iterator[Test]:
    for place, cells in rows:
        test: dict[str, Any] = {"vars": {}, "assert": [], "options": {}, "metadata": {}}
        thresholds = {}
        for name, cell in cells.items():
            if not name.startswith("_"):
                test["vars"][name] = cell
            elif not cell:
                continue
            elif name.startswith("_expected"):
                test["assert"].append(from_cell(cell))
            elif name in ("_prefix", "_suffix"):
                test["options"][name[1:]] = cell
            elif name == "_threshold":
                test["threshold"] = _number(cell)
            elif key := re.fullmatch(r"_config:_expected([0-9]{0,9}):threshold", name):
                thresholds[int(key[1] or 1)] = _number(cell)
            elif key := re.fullmatch(r"_metadata:(.+?)(\[\])?", name):
                test["metadata"][key[1]] = cell.split(",") if key[2] else cell
            else:
                test[name[1:]] = cell
        for number, assertion in enumerate(test["assert"], start=1):
            assertion["threshold"] = thresholds.get(number)
        yield Test(place, test, path.parent)


def _number(cell: str) -> float | str:
    try:
        return float(cell)
    except ValueError:
        return cell


def _in_own_file(entry: Any, depth: int = 2) -> Any:
    """Mark the files that give the values of a test's assertions, and of those in its sets."""
    if not isinstance(entry, dict):
        return entry
    if is_reference(entry.get("value")):
        return entry | {"value": TemplateFile(entry["value"])}
    if depth and isinstance(entry.get("assert"), list):
        return entry | {"assert": [_in_own_file(each, depth - 1) for each in entry["assert"]]}
    return entry


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
