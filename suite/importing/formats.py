"""Tells from a file's name and keys what it holds."""

from pathlib import Path
from typing import Literal, NamedTuple

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.tables import column_name
from clinsuite.importing.drafts import Imported
from clinsuite.importing.promptfoo.config import CONFIG_KEYS
from clinsuite.importing.promptfoo.tests import EXPECTED_COLUMNS
from clinsuite.importing.rows import JSON_LINES, TABLES, Entry, json_rows, table_rows
from clinsuite.importing.table_cases import PROMPT_COLUMNS

ANSWER_COLUMNS = ("answer", "output", "response")

Format = Literal["rows", "promptfoo", "notes", "answers"]


class Source(NamedTuple):
    path: Path
    format: Format
    rows: list[Entry]
    """Empty for promptfoo, whose reader follows several files."""
    result: Imported


def open_source(path: Path, has_template: bool = False) -> Source:
    result = Imported()
    suffix = path.suffix.lower()
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    if suffix not in {".yaml", ".yml", ".json", *JSON_LINES, *TABLES}:
        raise InputError(f"{path}: expected a .csv, .tsv, .xlsx, .jsonl, .json or .yaml file")
    if has_template or suffix in {".yaml", ".yml"}:
        return Source(path, "promptfoo", [], result)
    layouts = [
        *EXPECTED_COLUMNS,
        *(["case", name] for name in ANSWER_COLUMNS),
        *([name] for name in PROMPT_COLUMNS),
    ]
    rows = table_rows(path, layouts, result) if suffix in TABLES else json_rows(path)
    if rows == []:
        raise InputError(f"{path}: holds no rows")
    keys = {column_name(key) for _, row in rows or () if isinstance(row, dict) for key in row}
    has_prompt = not keys.isdisjoint(PROMPT_COLUMNS)
    if "record_id" in keys and not has_prompt and suffix not in TABLES:
        is_prediction = keys <= {"record_id", "record_type", "problems"}
        return Source(path, "answers" if is_prediction else "notes", rows or [], result)
    if keys & {"vars", "assert", *map(column_name, CONFIG_KEYS)} or any(
        key.startswith("_expected") for key in keys
    ):
        return Source(path, "promptfoo", [], Imported())
    has_answers = "case" in keys and not keys.isdisjoint(ANSWER_COLUMNS)
    if has_answers and ("model" in keys or not has_prompt):
        return Source(path, "answers", rows or [], result)
    if has_prompt:
        return Source(path, "rows", rows or [], result)
    raise InputError(
        f"{path}: found no column or key that says what it holds. Cases need `prompt`, answers "
        "`case` and `answer`, admission notes `record_id`, promptfoo tests `__expected` or `vars`."
    )
