"""Copies what can still be read of a damaged store into a new one.

SQLite's own `.recover` needs an extension that common builds of its program lack.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.output_files import make_folder
from clinsuite.judges.grades import Grade
from clinsuite.store.database import APPLICATION_ID, read_only
from clinsuite.store.migrations import MIGRATIONS

_SMALLEST_ROW_BYTES = 64


def salvage(damaged: Path, target: Path) -> None:
    """Write the new store. The damaged one is left as it is."""
    if target.exists():
        raise InputError(f"{target} exists. Name a new file.")
    make_folder(target.parent)
    try:
        target.touch(0o600)
        with closing(read_only(damaged)) as old, closing(sqlite3.connect(target)) as new, new:
            old.execute("PRAGMA writable_schema = ON")  # also opens a file that was cut short
            version = old.execute("PRAGMA user_version").fetchone()[0]
            if old.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise sqlite3.DatabaseError("it is no results store")
            for migrate in MIGRATIONS[:version]:
                migrate(new)
            new.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            new.execute(f"PRAGMA user_version = {version}")
            _copy_tables(old, new, damaged.stat().st_size // _SMALLEST_ROW_BYTES)
            _drop_dangling_rows(new)
    except BaseException as error:
        target.unlink(missing_ok=True)
        if isinstance(error, sqlite3.Error | OSError):
            raise InputError(f"{damaged}: nothing could be saved ({error}).") from None
        raise


def _copy_tables(old: sqlite3.Connection, new: sqlite3.Connection, most_rows: int) -> None:
    tables = new.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'").fetchall()
    for table, definition in tables:
        has_rowid = "WITHOUT ROWID" not in definition
        for row in _by_rowid(old, table, most_rows) if has_rowid else _from_both_ends(old, table):
            with suppress(sqlite3.IntegrityError):
                new.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _by_rowid(old: sqlite3.Connection, table: str, most_rows: int) -> Iterator[Any]:
    """Yield each row from a query of its own, so that a damaged page loses only its own rows."""
    with suppress(sqlite3.DatabaseError):
        most_rows = min(
            most_rows, old.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] or 0
        )
    for rowid in range(1, most_rows + 1):
        with suppress(sqlite3.DatabaseError):
            yield from old.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,)).fetchall()


def _from_both_ends(old: sqlite3.Connection, table: str) -> Iterator[Any]:
    for order in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError):
            yield from old.execute(f"SELECT * FROM {table} ORDER BY 1 {order}")


def _drop_dangling_rows(new: sqlite3.Connection) -> None:
    """Delete unreadable grades, and then every row that refers to a lost one."""
    for rowid, grade in new.execute("SELECT rowid, grade FROM grades").fetchall():
        try:
            Grade.model_validate_json(grade)
        except ValidationError:
            new.execute("DELETE FROM grades WHERE rowid = ?", (rowid,))
    references = new.execute(
        'SELECT name, "from", "table", (SELECT name FROM pragma_table_info("table") WHERE pk) '
        "FROM sqlite_master, pragma_foreign_key_list(name) WHERE type = 'table'"
    ).fetchall()
    before = -1
    while before != new.total_changes:
        before = new.total_changes
        for table, column, parent, key in references:
            new.execute(
                f"DELETE FROM {table} WHERE {column} IS NOT NULL "
                f"AND {column} NOT IN (SELECT {key} FROM {parent})"
            )
