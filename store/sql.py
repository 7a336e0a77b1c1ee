"""Runs statements on the store's file, and words its errors for the user."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from clinsuite.store.database import LOCK_WAIT_SECONDS, store_error

READER_WAIT_SECONDS = 5


class Sql:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection, self.path = connection, path

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, mode: str = "IMMEDIATE") -> Iterator[None]:
        """Keep all writes inside together. Inside another transaction, this is part of that."""
        if self._connection.in_transaction:
            yield
            return
        try:
            with self._connection:
                self._connection.execute(f"BEGIN {mode}")
                yield
        except sqlite3.Error as error:
            raise store_error(self.path, error) from None

    def execute(self, statement: str, values: Any = ()) -> sqlite3.Cursor:
        try:
            return self._connection.execute(statement, values)
        except sqlite3.Error as error:
            raise store_error(self.path, error) from None

    def execute_each(self, statement: str, rows: Iterable[Any]) -> None:
        with self.transaction():
            self._connection.executemany(statement, rows)

    def rows(self, statement: str, values: Any = ()) -> Iterator[Any]:
        try:
            # `yield from` would close the cursor, which fails once the store is closed.
            for row in self._connection.execute(statement, values):  # noqa: UP028
                yield row
        except sqlite3.Error as error:
            raise store_error(self.path, error) from None

    def scrub(self) -> bool:
        """Rewrite the file without its free pages, and return whether its log was emptied too."""
        self.execute("VACUUM")
        # While this waits for readers, it holds up every writer.
        self.execute(f"PRAGMA busy_timeout = {READER_WAIT_SECONDS * 1000}")
        is_busy, *_ = self.row("PRAGMA wal_checkpoint(TRUNCATE)")
        self.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
        return not is_busy

    def row(self, statement: str, values: Any = ()) -> Any:
        return next(self.rows(statement, values), None)
