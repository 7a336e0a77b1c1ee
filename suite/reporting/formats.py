"""Chooses the format of an export."""

from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.reports.export import WRITERS

_FORMAT_OF_SUFFIX = {".csv": "csv", ".xml": "junit", ".xlsx": "xlsx"}


def export_format(out: Path | None, format: str | None) -> str:
    """Return a key of `WRITERS`. Raise InputError if the format does not suit the file."""
    by_suffix = _FORMAT_OF_SUFFIX.get(out.suffix.lower()) if out else None
    name = (format or by_suffix or "jsonl").lower()
    if name not in WRITERS:
        raise InputError(f"Unknown export format {format!r}. Known: {', '.join(WRITERS)}.")
    if name == "xlsx" and not out:
        raise InputError("A workbook needs a file: --out runs.xlsx.")
    if by_suffix == "xlsx" and name != "xlsx":
        raise InputError(f"{out} names a workbook, not {name}. Name another file with --out.")
    if out and out.suffix.lower() in {".xls", ".xlsm", ".ods"}:
        raise InputError(f"{out}: the only kind of workbook written is .xlsx.")
    return name
