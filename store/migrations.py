"""The store's numbered formats. Append a migration; never edit a released one."""

import json
import sqlite3
from collections.abc import Callable

_FORMAT_1 = """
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
"""

_FORMAT_2 = """
    ALTER TABLE runs RENAME TO runs_1;
    ALTER TABLE grades RENAME TO grades_1;
    ALTER TABLE replies RENAME TO replies_1;
    CREATE TABLE replies (
        key TEXT PRIMARY KEY,
        text TEXT NOT NULL,
        reasoning TEXT NOT NULL,
        truncated INTEGER NOT NULL,
        calls INTEGER NOT NULL,
        input_tokens INTEGER,
        output_tokens INTEGER,
        seconds REAL,
        cost REAL,
        received_at TEXT NOT NULL,
        version TEXT NOT NULL,
        withheld INTEGER NOT NULL,
        served_model TEXT NOT NULL,
        served_fingerprint TEXT NOT NULL,
        served_file TEXT NOT NULL,
        served_revision TEXT NOT NULL
    );
    INSERT INTO replies
    SELECT key, text, reasoning, truncated, calls, input_tokens, output_tokens,
        CASE WHEN calls THEN seconds END, cost, received_at, version, 0, '', '', '', ''
    FROM replies_1;
    CREATE TABLE names (
        contestant INTEGER NOT NULL REFERENCES contestants,
        name TEXT NOT NULL,
        PRIMARY KEY (contestant, name)
    ) WITHOUT ROWID;
    CREATE TABLE plans (
        case_id TEXT NOT NULL,
        request_hash TEXT NOT NULL,
        contestant INTEGER NOT NULL REFERENCES contestants,
        repeats INTEGER NOT NULL,
        PRIMARY KEY (case_id, request_hash, contestant)
    ) WITHOUT ROWID;
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        case_id TEXT NOT NULL,
        request_hash TEXT NOT NULL,
        contestant INTEGER NOT NULL REFERENCES contestants,
        repeat INTEGER NOT NULL,
        answer_key TEXT REFERENCES replies,
        served_model TEXT NOT NULL DEFAULT '',
        error TEXT NOT NULL DEFAULT '',
        UNIQUE (case_id, request_hash, contestant, repeat)
    );
    CREATE TABLE grades (
        run INTEGER PRIMARY KEY REFERENCES runs,
        rubric_hash TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        panel TEXT NOT NULL,
        state TEXT NOT NULL,
        grade TEXT NOT NULL
    );
    CREATE TABLE reviews (
        id INTEGER PRIMARY KEY,
        case_id TEXT NOT NULL,
        answer_key TEXT NOT NULL REFERENCES replies,
        rubric_hash TEXT NOT NULL,
        label TEXT,
        reason TEXT NOT NULL,
        author TEXT NOT NULL,
        source TEXT NOT NULL,
        stored_at TEXT
    );
    CREATE INDEX reviews_by_answer ON reviews (answer_key)
"""

# Format 1 knew one model under two names as two contestants, which shared their answers.
_RUNS_OF_FORMAT_1 = """
    SELECT case_id, request_hash, (SELECT min(id) FROM contestants WHERE key = named.key), repeat,
        answer_key, error, rubric_hash, status, grade
    FROM runs_1
    JOIN contestants AS named ON named.id = contestant
    LEFT JOIN grades_1 ON grades_1.key = grade_key
    ORDER BY answer_key IS NULL, status IS NOT 'graded', last_use DESC
"""

_AFTER_THE_RUNS = """
    INSERT INTO reviews (case_id, answer_key, rubric_hash, label, reason, author, source)
    SELECT overrides.case_id, overrides.answer_key, coalesce(max(rubric_hash), ''),
        label, reason, author, ''
    FROM overrides
    LEFT JOIN runs USING (case_id, answer_key)
    LEFT JOIN grades ON run = runs.id
    GROUP BY 1, 2;
    INSERT INTO names
    SELECT (SELECT min(id) FROM contestants WHERE key = named.key), name FROM contestants AS named;
    DELETE FROM contestants WHERE id NOT IN (SELECT contestant FROM names);
    CREATE UNIQUE INDEX contestants_by_key ON contestants (key);
    DROP TABLE overrides;
    DROP TABLE runs_1;
    DROP TABLE grades_1;
    DROP TABLE replies_1
"""


def _to_format_1(database: sqlite3.Connection) -> None:
    _execute(database, _FORMAT_1)


def _to_format_2(database: sqlite3.Connection) -> None:
    _execute(database, _FORMAT_2)
    for *run, rubric_hash, status, grade in database.execute(_RUNS_OF_FORMAT_1):
        added = database.execute(
            "INSERT OR IGNORE INTO runs (case_id, request_hash, contestant, repeat, answer_key, "
            "error) VALUES (?, ?, ?, ?, ?, ?)",
            run,
        )
        if added.rowcount and grade:
            state = status if json.loads(grade)["status"] == status else "vote_missing"
            # With no fingerprint it is graded again, and its verdicts are kept.
            database.execute(
                "INSERT INTO grades VALUES (?, ?, '', '', ?, ?)",
                (added.lastrowid, rubric_hash, state, grade),
            )
    _execute(database, _AFTER_THE_RUNS)


def _execute(database: sqlite3.Connection, script: str) -> None:
    # `executescript` would end the transaction.
    for statement in script.split(";"):
        database.execute(statement)


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (_to_format_1, _to_format_2)
"""A file's `user_version` counts those that were applied to it."""
