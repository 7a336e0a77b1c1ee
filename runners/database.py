"""The store's SQLite file: opening it safely, and its numbered migrations."""

import sqlite3
import time
from pathlib import Path

from clinsuite.catalog.errors import InputError

APPLICATION_ID = 0x434C494E  # "CLIN"
LOCK_WAIT_SECONDS = 60

# The file's `user_version` counts the migrations applied. Append; never edit a released one.
MIGRATIONS = (
    """
    CREATE TABLE contestants (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        key TEXT NOT NULL,
        settings TEXT NOT NULL,
        last_use INTEGER NOT NULL,
        UNIQUE (name, key)
    );
    CREATE TABLE replies (
        key TEXT PRIMARY KEY,
        text TEXT NOT NULL,
        reasoning TEXT NOT NULL,
        truncated INTEGER NOT NULL,
        calls INTEGER NOT NULL,
        input_tokens INTEGER,
        output_tokens INTEGER,
        seconds REAL NOT NULL,
        cost REAL,
        received_at TEXT NOT NULL,
        version TEXT NOT NULL
    );
    CREATE TABLE grades (
        key TEXT PRIMARY KEY,
        rubric_hash TEXT NOT NULL,
        status TEXT NOT NULL,
        grade TEXT NOT NULL
    );
    CREATE TABLE runs (
        case_id TEXT NOT NULL,
        request_hash TEXT NOT NULL,
        contestant INTEGER NOT NULL REFERENCES contestants,
        repeat INTEGER NOT NULL,
        answer_key TEXT REFERENCES replies,
        error TEXT NOT NULL DEFAULT '',
        grade_key TEXT REFERENCES grades,
        PRIMARY KEY (case_id, request_hash, contestant, repeat)
    ) WITHOUT ROWID;
    CREATE TABLE overrides (
        case_id TEXT NOT NULL,
        answer_key TEXT NOT NULL REFERENCES replies,
        label TEXT NOT NULL,
        reason TEXT NOT NULL,
        author TEXT NOT NULL,
        PRIMARY KEY (case_id, answer_key)
    ) WITHOUT ROWID;
    CREATE TABLE exams (
        key TEXT PRIMARY KEY,
        result TEXT NOT NULL
    )
    """,
)


def store_error(path: Path, error: sqlite3.Error | OSError) -> InputError:
    if getattr(error, "sqlite_errorname", "") == "SQLITE_NOTADB":
        return InputError(f"{path}: not a results store")
    return InputError(
        f"{path}: cannot use the store ({error}). Check free space and permissions; "
        "what it holds is kept, and the same command goes on from there."
    )


def connect(path: Path, create: bool) -> sqlite3.Connection:
    """Without `create`, a file that is absent reads as an empty store."""
    try:
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        target = path if create or path.exists() else ":memory:"
        database = sqlite3.connect(target, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        try:
            if _version(database, path) < len(MIGRATIONS):
                _use_write_ahead_log(database)
                _migrate(database, path)
            # With a write-ahead log, a commit survives a killed process without an fsync.
            database.execute("PRAGMA synchronous = NORMAL")
            # The same few pages are written again and again: copy them over seldom.
            database.execute("PRAGMA wal_autocheckpoint = 8000")
        except BaseException:
            database.close()
            raise
    except (sqlite3.Error, OSError) as error:
        raise store_error(path, error) from None
    return database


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


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[_version(database, path) :]:
            for statement in migration.split(";"):
                database.execute(statement)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
