"""Opens the store's SQLite file safely, and brings it to the current format."""

import json
import os
import shlex
import sqlite3
import stat
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.output_files import make_folder
from clinsuite.store.migrations import MIGRATIONS

APPLICATION_ID = 0x434C494E  # "CLIN"
LOCK_WAIT_SECONDS = 60

_DAMAGE = ("Could not decode to UTF-8", "no such table", "no such column")


def store_error(path: Path, error: sqlite3.Error | OSError) -> InputError:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith("SQLITE_CORRUPT") or str(error).startswith(_DAMAGE):
        return damaged(path, error)
    if name == "SQLITE_NOTADB":
        return InputError(f"{path}: not a results store, or one whose first bytes are damaged")
    return InputError(
        f"{path}: cannot use the store ({error}). Check free space and permissions; "
        "what it holds is kept, and the same command goes on from there."
    )


def damaged(path: Path, cause: object) -> InputError:
    saved = shlex.quote(str(path.with_name(f"{path.stem}-saved.sqlite")))
    return InputError(
        f"{path}: the store is damaged ({cause}). Go back to a copy, or save what is left with: "
        f"suite salvage {saved} --store {shlex.quote(str(path))}"
    )


def connect(path: Path, create: bool) -> sqlite3.Connection:
    """Open the store. Without `create`, it may be absent, which reads as empty, or read-only."""
    try:
        if create:
            make_folder(path.parent)
            if not path.exists():
                path.touch(0o600)  # SQLite gives its log the same permissions
            if not _is_writable(path):
                raise InputError(f"{path}: the store is read-only. It can be read, not added to.")
        in_place = path.exists() and _is_writable(path)
        # With no name, SQLite makes a private database that ends with the connection.
        database = sqlite3.connect(
            path if in_place else "",
            timeout=LOCK_WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,  # The viewer opens it, and hands it to another thread.
        )
        try:
            if path.exists() and not in_place:
                # The copy can be migrated and graded again like any store.
                with closing(read_only(path)) as original:
                    original.backup(database)
            version = _version(database, path)
            if in_place:
                _use_write_ahead_log(database)
            if version < len(MIGRATIONS):
                _migrate(database, path, with_backup=in_place)
            # With a write-ahead log, a commit survives a killed process without an fsync.
            database.execute("PRAGMA synchronous = NORMAL")
            # The same few pages are written again and again: copy them over seldom.
            database.execute("PRAGMA wal_autocheckpoint = 8000")
        except BaseException:
            database.close()
            raise
    except (sqlite3.Error, OSError) as error:
        raise store_error(path, error) from None
    except json.JSONDecodeError:
        raise damaged(path, "a grade cannot be read") from None
    return database


def _is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)


def read_only(path: Path) -> sqlite3.Connection:
    # Without a log, SQLite would try to create one beside the file.
    has_log = Path(f"{path.resolve()}-wal").exists()
    address = f"{path.resolve().as_uri()}?{'mode=ro' if has_log else 'immutable=1'}"
    return sqlite3.connect(address, uri=True, timeout=LOCK_WAIT_SECONDS)


def _version(database: sqlite3.Connection, path: Path) -> int:
    application, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or tables):
        raise InputError(f"{path}: another program's database, not a results store")
    if version > len(MIGRATIONS):
        raise InputError(
            f"{path}: written by a newer release of clinsuite (store format {version}; this one "
            f"reads up to {len(MIGRATIONS)}). Upgrade clinsuite. The file is unchanged."
        )
    return int(version)


def _use_write_ahead_log(database: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock by itself when two processes create one store.
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            database.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _migrate(database: sqlite3.Connection, path: Path, with_backup: bool) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        version = _version(database, path)  # another process may have been first
        if with_backup and 0 < version < len(MIGRATIONS):
            _back_up(path, version)
            _make_private(path)
        for migrate in MIGRATIONS[version:]:
            migrate(database)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _make_private(path: Path) -> None:
    """Close an older store to others, as it now gets whole prompts.

    A group that may write keeps its access.
    """
    mode = path.stat().st_mode
    for file in (path, *(Path(f"{path.resolve()}-{end}") for end in ("wal", "shm"))):
        with suppress(OSError):  # It may be absent, or another user's.
            file.chmod(mode & (0o770 if mode & stat.S_IWGRP else 0o700))


def _back_up(path: Path, version: int) -> None:
    """Save a copy of the store that the older release can read. No file is replaced."""
    names = (f"{path.name}.format-{version}{f'.{n}' if n > 1 else ''}.bak" for n in count(1))
    backup = next(free for free in map(path.with_name, names) if not os.path.lexists(free))
    draft = path.with_name(f".{backup.name}.partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with closing(sqlite3.connect(path)) as original, closing(sqlite3.connect(draft)) as copy:
            original.backup(copy)
        draft.replace(backup)
    finally:
        draft.unlink(missing_ok=True)
