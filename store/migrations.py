"""Defines the store's numbered formats. Append a migration; never edit a released one.

`messages` holds each distinct message once, and `calls` each call, whose `scope` ties it to its run
or answer. `runs` holds attempts, `grades` and `violations` their grades, and `reviews` every
override and reviewer's label. `guides` keeps only hashes, so that reading needs no guide's files.
Format 1 kept no messages, and did not note what a judge's call was about, so deleting one of its
runs removes all of its judges' calls.
"""

import json
import sqlite3
from collections.abc import Callable

from clinsuite.store.messages import message_of_text, message_row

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

FORMAT_1_SCOPE = "format 1"
"""The scope of migrated calls, since format 1 did not say what a verdict belongs to."""

# `request` and `messages` list message keys, and are NULL where the messages are not known.
# `scope` ties a call to its run or its answer, so that both can be deleted together.
_FORMAT_2 = """
    ALTER TABLE runs RENAME TO runs_1;
    ALTER TABLE grades RENAME TO grades_1;
    ALTER TABLE contestants ADD COLUMN tag TEXT NOT NULL DEFAULT '';
    CREATE TABLE names (
        contestant INTEGER NOT NULL REFERENCES contestants,
        name TEXT NOT NULL,
        PRIMARY KEY (contestant, name)
    ) WITHOUT ROWID;
    CREATE TABLE served (
        contestant INTEGER NOT NULL REFERENCES contestants,
        model TEXT NOT NULL,
        last_run INTEGER NOT NULL,
        PRIMARY KEY (contestant, model)
    ) WITHOUT ROWID;
    CREATE TABLE plans (
        case_id TEXT NOT NULL,
        request_hash TEXT NOT NULL,
        contestant INTEGER NOT NULL REFERENCES contestants,
        repeats INTEGER NOT NULL,
        PRIMARY KEY (case_id, request_hash, contestant)
    ) WITHOUT ROWID;
    CREATE INDEX plans_by_contestant ON plans (contestant);
    CREATE TABLE messages (
        key TEXT PRIMARY KEY,
        body TEXT NOT NULL
    );
    CREATE TABLE calls (
        key TEXT PRIMARY KEY,
        scope TEXT NOT NULL,
        request TEXT,
        parameters TEXT,
        reply TEXT NOT NULL REFERENCES messages,
        stop TEXT NOT NULL,
        tries INTEGER NOT NULL,
        input_tokens INTEGER,
        output_tokens INTEGER,
        seconds REAL,
        cost REAL,
        served_model TEXT NOT NULL,
        served_fingerprint TEXT NOT NULL,
        served_file TEXT NOT NULL,
        served_revision TEXT NOT NULL,
        received_at TEXT NOT NULL,
        version TEXT NOT NULL
    );
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        case_id TEXT NOT NULL,
        request_hash TEXT NOT NULL,
        contestant INTEGER NOT NULL REFERENCES contestants,
        repeat INTEGER NOT NULL,
        answer_key TEXT REFERENCES calls,
        served_model TEXT NOT NULL DEFAULT '',
        error TEXT NOT NULL DEFAULT '',
        messages TEXT,
        stop TEXT,
        inputs TEXT NOT NULL DEFAULT '',
        environment TEXT NOT NULL DEFAULT '',
        calls INTEGER,
        input_tokens INTEGER,
        output_tokens INTEGER,
        seconds REAL,
        cost REAL,
        observed TEXT,
        UNIQUE (case_id, request_hash, contestant, repeat)
    );
    CREATE INDEX runs_by_contestant ON runs (contestant, case_id);
    CREATE TABLE grades (
        run INTEGER PRIMARY KEY REFERENCES runs,
        rubric_hash TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        panel TEXT NOT NULL,
        state TEXT NOT NULL,
        label TEXT,
        score REAL,
        harmful INTEGER,
        grade TEXT NOT NULL
    );
    CREATE INDEX grades_by_label ON grades (label);
    CREATE INDEX grades_by_harm ON grades (harmful);
    CREATE TABLE violations (
        run INTEGER NOT NULL REFERENCES runs,
        criterion TEXT NOT NULL,
        PRIMARY KEY (run, criterion)
    ) WITHOUT ROWID;
    CREATE INDEX violations_by_criterion ON violations (criterion);
    CREATE TABLE guides (
        case_id TEXT PRIMARY KEY,
        hash TEXT NOT NULL,
        tx TEXT NOT NULL,
        problem TEXT NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE reviews (
        id INTEGER PRIMARY KEY,
        case_id TEXT NOT NULL,
        answer_key TEXT NOT NULL REFERENCES calls,
        rubric_hash TEXT NOT NULL,
        criterion TEXT NOT NULL DEFAULT '',
        label TEXT,
        reason TEXT NOT NULL,
        author TEXT NOT NULL,
        is_override INTEGER NOT NULL DEFAULT 1,
        source TEXT NOT NULL,
        stored_at TEXT,
        harmful INTEGER,
        blind INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX reviews_by_answer ON reviews (answer_key);
    CREATE TABLE sample (
        position INTEGER PRIMARY KEY,
        case_id TEXT NOT NULL,
        answer_key TEXT NOT NULL UNIQUE
    );
    CREATE INDEX runs_by_answer ON runs (answer_key)
"""

# A stamp changes with anything that a contestant's results on a case rest on. It is random, so
# that results which were deleted and made again do not get their old one.
_STAMPS = """
    CREATE TABLE stamps (
        case_id TEXT NOT NULL,
        contestant INTEGER NOT NULL,
        stamp INTEGER NOT NULL,
        PRIMARY KEY (case_id, contestant)
    ) WITHOUT ROWID
"""
_STAMP = (
    "INSERT INTO stamps VALUES (NEW.case_id, NEW.contestant, random()) "
    "ON CONFLICT (case_id, contestant) DO UPDATE SET stamp = random()"
)
_RESTAMP = "UPDATE stamps SET stamp = random() WHERE"
_RESTAMP_RUNS = f"{_RESTAMP} (case_id, contestant) IN (SELECT case_id, contestant FROM runs WHERE"
_IS_OLD = "case_id = OLD.case_id AND contestant = OLD.contestant"
_UNSTAMP = (
    f"{_RESTAMP} {_IS_OLD}; DELETE FROM stamps WHERE {_IS_OLD} "
    f"AND NOT EXISTS (SELECT 1 FROM runs WHERE {_IS_OLD}) "
    f"AND NOT EXISTS (SELECT 1 FROM plans WHERE {_IS_OLD})"
)
_STAMP_TRIGGERS = {
    "run_added AFTER INSERT ON runs": _STAMP,
    "run_changed AFTER UPDATE ON runs": _STAMP,
    "run_deleted AFTER DELETE ON runs": _UNSTAMP,
    "plan_added BEFORE INSERT ON plans WHEN NOT EXISTS (SELECT 1 FROM plans WHERE "
    "(case_id, request_hash, contestant, repeats) = "
    "(NEW.case_id, NEW.request_hash, NEW.contestant, NEW.repeats))": _STAMP,
    "plan_deleted AFTER DELETE ON plans": _UNSTAMP,
    "grade_added AFTER INSERT ON grades": f"{_RESTAMP_RUNS} id = NEW.run)",
    "grade_changed AFTER UPDATE ON grades": f"{_RESTAMP_RUNS} id = NEW.run)",
    "override_added AFTER INSERT ON reviews WHEN NEW.is_override": (
        f"{_RESTAMP_RUNS} answer_key = NEW.answer_key)"
    ),
    "guides_set AFTER INSERT ON guides": f"{_RESTAMP} case_id = NEW.case_id",
}

_REPLIES_OF_FORMAT_1 = """
    SELECT key, text, reasoning, CASE WHEN truncated THEN 'token_limit' ELSE 'finished' END,
        calls, input_tokens, output_tokens, CASE WHEN calls THEN seconds END, cost,
        received_at, version
    FROM replies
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
    UPDATE runs SET (stop, calls, input_tokens, output_tokens, seconds, cost) = (
        SELECT stop, tries, input_tokens, output_tokens, seconds, cost
        FROM calls WHERE key = answer_key
    );
    INSERT INTO served
    SELECT contestant, '', max(id) FROM runs WHERE answer_key IS NOT NULL GROUP BY 1;
    INSERT INTO reviews (case_id, answer_key, rubric_hash, label, reason, author, source)
    SELECT overrides.case_id, overrides.answer_key, coalesce(max(rubric_hash), ''),
        overrides.label, reason, author, ''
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
    DROP TABLE replies
"""


def _to_format_1(database: sqlite3.Connection) -> None:
    _execute(database, _FORMAT_1)


def _to_format_2(database: sqlite3.Connection) -> None:
    _execute(database, _FORMAT_2)
    database.execute(_STAMPS)
    for trigger, statements in _STAMP_TRIGGERS.items():
        database.execute(f"CREATE TRIGGER {trigger} BEGIN {statements}; END")
    for key, text, reasoning, *rest in database.execute(_REPLIES_OF_FORMAT_1):
        message = message_row(message_of_text(text, reasoning))
        database.execute("INSERT OR IGNORE INTO messages VALUES (?, ?)", message)
        database.execute(
            "INSERT INTO calls VALUES "
            "(?, ?, NULL, NULL, ?, ?, ?, ?, ?, ?, ?, '', '', '', '', ?, ?)",
            (key, FORMAT_1_SCOPE, message[0], *rest),
        )
    for *run, rubric_hash, status, text in database.execute(_RUNS_OF_FORMAT_1):
        grade = json.loads(text or "{}")
        # Format 1 kept what a program had done as the details of its grade.
        is_observed = "failed_step" in grade.get("details", ())
        added = database.execute(
            "INSERT OR IGNORE INTO runs (case_id, request_hash, contestant, repeat, answer_key, "
            "error, observed, inputs) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (*run, *((json.dumps(grade["details"]), rubric_hash) if is_observed else (None, ""))),
        )
        if added.rowcount and grade:
            state = status if grade["status"] == status else "vote_missing"
            # With no fingerprint it is graded again, and its verdicts are kept.
            database.execute(
                "INSERT INTO grades VALUES (?, ?, '', '', ?, ?, ?, NULL, ?)",
                (added.lastrowid, rubric_hash, state, grade.get("label"), grade.get("score"), text),
            )
    _execute(database, _AFTER_THE_RUNS)


def _execute(database: sqlite3.Connection, script: str) -> None:
    # `executescript` would end the transaction.
    for statement in script.split(";"):
        database.execute(statement)


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (_to_format_1, _to_format_2)
"""A file's `user_version` counts those that were applied to it."""
