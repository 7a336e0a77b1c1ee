"""The store's file: its permissions, damage, copies and older formats."""

import os
import shutil
import sqlite3
import stat
import subprocess
from contextlib import closing

import pytest

from clinsuite import InputError, Suite
from clinsuite.store.store import Store
from support.cli import COMMAND
from support.workspace import PLAIN


@pytest.fixture
def path(workspace):
    workspace.add_case(body=PLAIN)
    workspace.run(repeats=30)
    return workspace.folder / "store.sqlite"


def test_a_new_store_is_private_and_stays_out_of_git(tmp_path):
    with Store.open(tmp_path / "results/results.sqlite"):
        files = list((tmp_path / "results").iterdir())
        assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}
    assert len(files) == 4 and (tmp_path / "results/.gitignore").read_text() == "*\n"


def test_a_named_store_that_is_missing_leaves_the_report_alone(workspace, path):
    before = (overview := workspace.suite().report()).read_bytes()
    with pytest.raises(InputError, match=r"typo\.sqlite: no such store"):
        Suite(workspace.folder / "suite.toml", store=path.with_name("typo.sqlite")).report()
    assert overview.read_bytes() == before and not path.with_name("typo.sqlite").exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data.replace(b'"status"', b'"sta\0us"'),
        lambda data: data.replace(b"Aspirin 100", b"Aspirin\xff100"),
    ],
)
def test_a_damaged_store_says_how_to_save_the_rest(workspace, path, damage):
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(InputError, match=r"(?s)the store is damaged.*suite salvage"):
        list(workspace.suite().export())
    assert path.read_bytes() == damaged


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_after_a_salvage_only_what_was_lost_is_asked_again(workspace, is_cut_short):
    workspace.add_case(body=PLAIN)
    workspace.server.models["m"] = lambda request: f"Aspirin no. {request.number} " + "x" * 3000
    workspace.run(repeats=30)
    data = (path := workspace.folder / "store.sqlite").read_bytes()
    start = data.index(b"Aspirin no. 25 ") // 4096 * 4096
    path.write_bytes(data[:start] + (b"" if is_cut_short else bytes(4096) + data[start + 4096 :]))

    saved = workspace.suite().salvage(path.with_name("saved.sqlite"))
    path.with_name("saved.sqlite").replace(path)
    workspace.run(repeats=30)
    assert 15 <= saved < 30 and len(workspace.server.requests) == 60 - saved
    assert [run.grade.label for run in workspace.runs()] == ["correct"] * 30


def test_a_copy_gets_its_journal_mode_back(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM INTO ?", (str(copy := path.with_name("copy.sqlite")),))
    Store.open(copy).close()
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


@pytest.mark.parametrize("is_open", [False, True])
def test_a_store_on_a_read_only_disk_is_read_and_graded_again(workspace, path, is_open):
    if not shutil.which("bwrap") and not os.environ.get("CI"):
        pytest.skip("needs bubblewrap")
    workspace.add_case(body=PLAIN.replace("contains: Aspirin", "contains: Heparin"))
    folder = workspace.folder
    read_only = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", folder, folder, "--chdir", folder]

    def run(*arguments):
        return subprocess.run([*read_only, *COMMAND, *arguments], capture_output=True, text=True)

    with Store.open(path if is_open else folder / "other.sqlite"):
        export, judge = run("export"), run("judge")
    assert export.stdout.count('"label": "wrong"') == 30, export.stderr
    assert judge.returncode == 2 and "read-only" in judge.stderr
