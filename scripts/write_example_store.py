"""Writes the store that `suite view --example` opens, from a store of local models' runs.

    uv run python scripts/write_example_store.py STORE [FOLDER]

The answers are copied into a new store and graded again, so the result has today's schema and
grades. No model is called, and STORE is only read.
"""

import getpass
import json
import lzma
import re
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from clinsuite.catalog.combining import Catalogs
from clinsuite.example.unpacking import ORIGIN_FILE, STORE_FILE
from clinsuite.settings import Settings
from clinsuite.store.store import Store
from clinsuite.stores import catalog_to_report, open_for_reading

TARGET = Path(__file__).resolve().parents[1] / "suite" / "example"
# Grades are made again. Reviews and failures are left out, since they name people and paths.
COPIED = {
    "contestants": "id IN (SELECT contestant FROM source.runs WHERE answer_key IS NOT NULL)",
    "names": "contestant IN (SELECT id FROM main.contestants)",
    "served": "contestant IN (SELECT id FROM main.contestants)",
    "plans": "contestant IN (SELECT id FROM main.contestants)",
    "messages": "true",
    "calls": "true",
    "runs": "answer_key IS NOT NULL",
}
OPTIONS = {"max_tokens": "--max-tokens", "temperature": "--temperature"}


def connect(path, mode="rw"):
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True))


def copy_answers(source, store):
    Store.open(store).close()
    with connect(store) as db, db:
        db.execute("ATTACH ? AS source", [f"{source.resolve().as_uri()}?mode=ro"])
        for table, wanted in COPIED.items():
            new, old = (
                {row[1] for row in db.execute(f"PRAGMA {schema}.table_info({table})")}
                for schema in ("main", "source")
            )
            if not old:
                sys.exit(f"{source} is not a store of format 2: it has no table `{table}`.")
            columns = ", ".join(sorted(new & old))
            rows = f"SELECT {columns} FROM source.{table} WHERE {wanted}"
            db.execute(f"INSERT INTO main.{table} ({columns}) {rows}")


def revisions_of(db):
    """Return each model's commit. Only the embedded runtime notes one, so no script has it."""
    found = db.execute("SELECT DISTINCT served_model, served_revision FROM calls").fetchall()
    for model, revision in found:
        if not re.fullmatch("[0-9a-f]{40}", revision):
            sys.exit(f"An answer of {model or 'a model'} did not come from weights on the hub.")
    answered = """SELECT DISTINCT name, calls.served_model FROM runs
        JOIN contestants ON contestants.id = contestant JOIN calls ON calls.key = answer_key"""
    for name, model in db.execute(answered):
        if name != f"local/{model}":
            sys.exit(f"An answer of {model} stands under the name {name}.")
    if not found or len(dict(found)) < len(found):
        sys.exit("The store must hold answers, and of one revision of each model.")
    return dict(sorted(found))


def command_of(db, series):
    rows = db.execute("SELECT name, settings FROM contestants ORDER BY id")
    models = [(name, json.loads(settings)) for name, settings in rows]
    sampling = models[0][1]["sampling"]
    if sampling.keys() - OPTIONS.keys() or any(
        own["sampling"] != sampling or own["variant"] for _, own in models
    ):
        sys.exit("The models have settings that one command does not give.")
    (repeats,) = db.execute("SELECT max(repeats) FROM plans").fetchone()
    options = [
        *(f"--series {number}" for number in series),
        *(f"{OPTIONS[name]} {value}" for name, value in sampling.items()),
        *([f"--repeats {repeats}"] if repeats > 1 else []),
        *(f"--model {name}" for name, _ in models),
    ]
    return f"suite run {' '.join(options)}"


def grade(store):
    """Grade all answers, and return the numbers of their series."""
    settings = Settings(store=store)
    catalog = catalog_to_report(settings, Catalogs(None))
    with open_for_reading(settings, catalog) as opened:
        if stale := opened.stale(catalog):
            sys.exit(f"The answers to {stale[0].case} do not fit today's catalogue.")
        return sorted({catalog.cases[id].series for id in opened.case_ids()})


def check_anonymous(db, content, folders):
    paths = [f"{folder}/" for folder in folders if folder.name]
    found = [path for path in paths if path.encode() in content]
    # A model may well write "root" or "user", and a grade may quote it.
    quoting = ('INSERT INTO "messages"', 'INSERT INTO "grades"', "CREATE")
    own = "\n".join(line for line in db.iterdump() if not line.startswith(quoting))
    names = (getpass.getuser(), socket.gethostname())
    if found := found + [name for name in names if re.search(rf"\b{re.escape(name)}\b", own)]:
        sys.exit(f"The store names this machine: {', '.join(found)}")


def write(source, target=TARGET):
    if not source.is_file():
        sys.exit(f"{source}: no such store.")
    with TemporaryDirectory() as folder:
        store, packed = Path(folder, "results.sqlite"), Path(folder, "packed.sqlite")
        copy_answers(source, store)
        with connect(store) as db:
            revisions = revisions_of(db)
            command = command_of(db, grade(store))
            db.execute("VACUUM INTO ?", [str(packed)])
            content = packed.read_bytes()
            folders = (Path.home(), Path.cwd(), Path(folder), source.resolve().parent)
            check_anonymous(db, content, (*folders, TARGET.parents[1], Path(sys.prefix)))
            (runs,) = db.execute("SELECT count(*) FROM runs").fetchone()
            (planned,) = db.execute("SELECT sum(repeats) FROM plans").fetchone()
    lines = [
        "# Written by scripts/write_example_store.py.",
        f"command = {json.dumps(command)}",
        "\n[revisions]",
        *(f'{json.dumps(model)} = "{revision}"' for model, revision in revisions.items()),
    ]
    (target / STORE_FILE).write_bytes(lzma.compress(content))
    (target / ORIGIN_FILE).write_text("\n".join(lines) + "\n", "utf-8")
    print(f"{runs} of {planned} planned runs: {command}")


if __name__ == "__main__":
    if len(sys.argv) not in {2, 3}:
        sys.exit(__doc__)
    write(*map(Path, sys.argv[1:]))
