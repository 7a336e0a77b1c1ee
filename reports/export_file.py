"""Writes an export to its file. Only an earlier export is ever replaced."""

import codecs
import json
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.output_files import check_replaceable, holds_data, whole_file
from clinsuite.catalog.sheets import header_of
from clinsuite.reports.export import FIRST_COLUMNS, JUNIT_START, KEYS, WRITERS, Record

_MAX_LINE_BYTES = 2**28


def write_export(path: Path, records: Iterable[Record], format: str) -> None:
    """Write the records whole or not at all, in one of the formats of `WRITERS`."""
    check_replaceable(path, "an export", _is_export)
    records = iter(records)
    first = list(islice(records, 1))
    if not first and holds_data(path):
        raise InputError(
            f"There are no runs to export, so {path} is left as it is. "
            "Check the folder, --store and the filters."
        )
    with whole_file(path) as file:
        if format == "csv":
            file.write(codecs.BOM_UTF8)  # Without it, Excel misreads umlauts and Chinese.
        WRITERS[format](chain(first, records), file)


def _is_export(path: Path) -> bool:
    """Tell whether the file is an export. One with an added column or key is the user's work."""
    with path.open("rb") as file:
        start = file.read(len(JUNIT_START))
        if start == JUNIT_START:
            return True
        if start.startswith(b"{"):
            file.seek(0)
            lines = iter(lambda: file.readline(_MAX_LINE_BYTES), b"")
            return all(_is_record(json.loads(line)) for line in lines if line.strip())
    return _is_record(dict.fromkeys(header_of(path)))


def _is_record(value: object) -> bool:
    return isinstance(value, dict) and set(FIRST_COLUMNS) <= value.keys() <= KEYS
