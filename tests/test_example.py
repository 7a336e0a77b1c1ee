"""The shipped example results, and the script that writes them."""

import json
import lzma
import re
import runpy
import signal
import socket
import sqlite3
import subprocess
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
import requests

from clinsuite.example.unpacking import FOLDER, ORIGIN_FILE, STORE_FILE
from clinsuite.store.store import Store
from support.cli import COMMAND, environment, suite
from support.shared import CHECKOUT

ORIGIN = tomllib.loads((FOLDER / ORIGIN_FILE).read_text("utf-8"))
CONTENT = lzma.decompress((FOLDER / STORE_FILE).read_bytes())
write = runpy.run_path(str(CHECKOUT / "scripts/write_example_store.py"))["write"]


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


@pytest.fixture
def store(tmp_path):
    (path := tmp_path / "copy.sqlite").write_bytes(CONTENT)
    return path


def test_the_command_serves_a_private_copy_and_deletes_it(tmp_path):
    (tmp_path / "suite.toml").write_text("not read")
    (temporary := tmp_path / "tmp").mkdir()
    command = [*COMMAND, "view", "--example", "--no-browser", "--json"]
    env = environment({"TMPDIR": str(temporary), "HF_HUB_OFFLINE": "1"})
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE) as process:
        try:
            printed = b""
            while not printed.rstrip().endswith(b"}"):
                printed += next(process.stdout)
            page = requests.get(json.loads(printed)["url"]).text
            (copy,) = temporary.glob("*/results.sqlite")
            assert copy.parent.stat().st_mode & 0o077 == 0
        finally:
            process.send_signal(signal.SIGINT)
    assert '<html lang="de">' in page
    assert all(text in page for text in (ORIGIN["command"], *ORIGIN["revisions"].values()))
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["suite.toml", "tmp"]


def test_it_takes_no_other_store(tmp_path):
    result = suite("view", "--example", "--store", "own.sqlite", cwd=tmp_path, expect=2)
    assert "Leave out --store" in result.stderr


def test_it_names_no_machine():
    assert not re.search(rb"/(root|home|Users|tmp|work)/|\.cache|site-packages", CONTENT)
    assert str(CHECKOUT).encode() not in CONTENT


def test_it_has_today_s_schema_and_only_the_named_weights(store, tmp_path):
    Store.open(new := tmp_path / "new.sqlite").close()
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert execute(store, schema) == execute(new, schema)
    served = execute(store, "SELECT DISTINCT served_model, served_revision FROM calls")
    assert sorted(served) == sorted(ORIGIN["revisions"].items())


def test_the_script_takes_a_store_that_lacks_a_newer_column(store, tmp_path):
    execute(store, "ALTER TABLE runs DROP COLUMN environment")
    write(store, tmp_path)
    assert tomllib.loads((tmp_path / ORIGIN_FILE).read_text("utf-8")) == ORIGIN
    (new := tmp_path / "new.sqlite").write_bytes(
        lzma.decompress((tmp_path / STORE_FILE).read_bytes())
    )
    assert execute(new, "SELECT count(*) FROM grades") == execute(
        store, "SELECT count(*) FROM runs"
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("calls SET served_revision = '' WHERE rowid = 1", "did not come from weights"),
        ("contestants SET name = 'openai/gpt-4o' WHERE id = 1", "stands under the name"),
        ("runs SET request_hash = 'other' WHERE id = 1", "do not fit today's catalogue"),
        (f"calls SET served_file = '{Path.cwd()}/m.gguf'", "names this machine"),
        (f"calls SET served_file = '{socket.gethostname()}'", "names this machine"),
    ],
    ids=["scripted", "renamed", "stale", "path", "host"],
)
def test_the_script_refuses(store, tmp_path, change, message):
    execute(store, f"UPDATE {change}")
    with pytest.raises(SystemExit, match=message):
        write(store, tmp_path)
    assert not (tmp_path / STORE_FILE).exists()
