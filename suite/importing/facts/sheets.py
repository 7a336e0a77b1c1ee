"""Reads a workbook's tables of facts, with one fact a row, as `suite facts` writes them."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, cast

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.tables import NoHeader, Row, column_name, read_table, restore_cell
from clinsuite.importing.drafts import Unconvertible
from clinsuite.validators.facts.words import key_of, required_key

if TYPE_CHECKING:
    from clinsuite.validators.facts.model import FactKind

MAX_SHEETS = 100

# The German, English and Chinese heading that is written, and then others that are read.
HEADINGS = {
    "case": ("Fall", "case", "用例", "case id", "Fall-ID", "Testfall", "Testfall-ID"),
    "line": ("Zeile", "line", "行"),
    "kind": ("Fakt", "fact", "事实", "kind"),
    "name": ("Name", "name", "名称", "Bezeichnung"),
}
_ROLES = {column_name(heading): role for role, own in HEADINGS.items() for heading in own}


def is_fact_header(headings: Collection[str]) -> bool:
    return {"kind", "name"} <= {_ROLES.get(column_name(heading)) for heading in headings}


def fact_rows(path: Path, language: str | None) -> tuple[list[Row], int]:
    """Return the rows of all tables of facts in the workbook, and how many tables there are."""
    rows: dict[str, Row] = {}
    tables = 0
    with suppress(NoHeader):
        for skipped in range(MAX_SHEETS):
            table = _table(path, skipped, language)
            # A header that is repeated within a sheet starts no new table.
            if not any(row.place in rows for row in table):
                tables += 1
                rows |= {row.place: row for row in table}
        raise InputError(f"{path}: more than the limit of {MAX_SHEETS} tables of facts")
    return [row for row in rows.values() if not _is_repeated_header(row)], tables


def case_of(row: Row) -> str:
    """Return the id of the row's case."""
    return restore_cell(row.cells.get(_case_column(row), ""))


def facts_in_row(row: Row, language: str) -> Iterator[dict[str, str]]:
    from clinsuite.importing.facts.lines import facts_of, key_of_field

    def refused(column: str, reason: object) -> Unconvertible:
        return Unconvertible(f"{row.place}, the column `{row.headings[column]}`: {reason}")

    columns = {_ROLES[name]: name for name in row.cells if name in _ROLES}
    others = [n for n in row.cells if n not in (*_ROLES, _case_column(row)) and n[0] not in "_#"]
    for column in (columns["kind"], columns["name"], *others):
        if cause := row.unreadable.get(column):
            raise refused(column, f"it holds {cause}")
    name, details = restore_cell(row.cells[columns["name"]]), []
    # Read again with each further cell, so that a fault is laid to its own column.
    column = columns["kind"]
    try:
        kind = cast("FactKind", required_key("kind", row.cells[column]))
        column = columns["name"]
        facts = facts_of(kind, name, [], language)
        for column in others:
            if text := restore_cell(row.cells[column]):
                if not (key := key_of_field(column)):
                    raise ValueError("a fact has no such detail. Start a comment's heading with _")
                details.append((key, text))
                facts = facts_of(kind, name, details, language)
    except ValueError as error:
        raise refused(column, error) from None
    yield from facts


def _table(path: Path, skipped: int, language: str | None) -> list[Row]:
    seen = count()
    return read_table(
        path,
        lambda names: is_fact_header(names) and next(seen) == skipped,
        language=language,
        keep_unreadable=True,
    )


def _case_column(row: Row) -> str:
    """Return the column of the case's id. `ID` is that only where no heading says `case`."""
    named = [name for name in row.cells if _ROLES.get(name) == "case"]
    return next(iter(named or [n for n in row.cells if key_of("detail", n) == "id"]), "")


def _is_repeated_header(row: Row) -> bool:
    if not is_fact_header(row.cells.values()):
        return False
    if any(text and column_name(text) != name for name, text in row.cells.items()):
        raise InputError(f"{row.place}: a table with other columns needs a sheet of its own")
    return True
