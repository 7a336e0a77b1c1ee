"""Tells from a file's name and keys what it holds."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.sheets import MAX_WORKBOOK_ROWS
from clinsuite.catalog.tables import Row, column_name
from clinsuite.importing.drafts import MAX_CASES, Imported, ImportOptions
from clinsuite.importing.facts.sheets import fact_rows
from clinsuite.importing.headings import HEADINGS, field_of
from clinsuite.importing.promptfoo.config import CONFIG_KEYS
from clinsuite.importing.rows import (
    JSON_LINES,
    TABLES,
    Entry,
    json_rows,
    remark_on_sheets,
    sheet_count,
    sheet_rows,
)

ANSWER_COLUMNS = ("answer", "output", "response")

Format = Literal["rows", "promptfoo", "notes", "answers"]


class Source(NamedTuple):
    path: Path
    format: Format
    rows: list[Entry]
    """They are left empty for promptfoo, whose reader follows several files."""
    result: Imported
    fact_rows: Sequence[Row] = ()
    """They come from a workbook's further sheets."""


def open_source(path: Path, options: ImportOptions | None = None) -> Source:
    result, options = Imported(), options or ImportOptions()
    suffix = path.suffix.lower()
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    if suffix not in {".yaml", ".yml", ".json", *JSON_LINES, *TABLES}:
        raise InputError(f"{path}: expected a .csv, .tsv, .xlsx, .jsonl, .json or .yaml file")
    if options.prompt is not None or suffix in {".yaml", ".yml"}:
        return Source(path, "promptfoo", [], result)
    if suffix in TABLES:
        aliases = dict.fromkeys(HEADINGS["language"].split(", "), "language")
        headers = (
            (lambda keys: _format_of(keys) == "answers", MAX_WORKBOOK_ROWS),
            # A title such as "Aufgabe" may stand alone above the header.
            (lambda keys: len(keys) > 1 and _is_header(keys), MAX_CASES),
            (_is_header, MAX_CASES),
        )
        rows = sheet_rows(path, headers, aliases, options, result)
    else:
        rows = json_rows(path, options.encoding)
    if not rows:
        raise InputError(f"{path}: holds no rows" if rows == [] else _unknown(path))
    keys = {column_name(key) for _, row in rows if isinstance(row, dict) for key in row}
    if "record_id" in keys and not _has_prompt(keys) and suffix not in TABLES:
        is_prediction = keys <= {"record_id", "record_type", "problems"}
        return Source(path, "answers" if is_prediction else "notes", rows, result)
    if (format := _format_of(keys)) is None:
        raise InputError(_unknown(path))
    if format == "rows" and len(rows) > MAX_CASES:
        raise InputError(f"{rows[MAX_CASES].place}: more than the limit of {MAX_CASES:,} cases")
    if format == "promptfoo":
        return Source(path, format, [], Imported())
    has_sheets = format == "rows" and sheet_count(path) > 1
    facts, tables = fact_rows(path, options.language) if has_sheets else ([], 0)
    remark_on_sheets(path, result, tables)
    return Source(path, format, rows, result, facts)


def _format_of(keys: Collection[str]) -> Format | None:
    promptfoo = {"vars", "assert", *map(column_name, CONFIG_KEYS)}
    if any(key in promptfoo or key.startswith("_expected") for key in keys):
        return "promptfoo"
    has_answers = "case" in keys and any(name in keys for name in ANSWER_COLUMNS)
    if has_answers and ("model" in keys or not _has_prompt(keys)):
        return "answers"
    return "rows" if _has_prompt(keys) else None


def _is_header(keys: set[str]) -> bool:
    return _format_of(keys) is not None


def _has_prompt(keys: Collection[str]) -> bool:
    return any(field_of(key) in ("prompt", "instruction") for key in keys)


def _unknown(path: Path) -> str:
    return (
        f"{path}: found no column or key that says what it holds. Cases need `prompt`, answers "
        "`case` and `answer`, admission notes `record_id`, promptfoo tests `__expected` or `vars`. "
        "A table of facts is a further sheet in the workbook of its cases."
    )
