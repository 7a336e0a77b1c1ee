"""What a release wrote must open whole. The folders beside this file are never edited."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from clinsuite import RunRequest, Suite
from clinsuite.store.migrations import MIGRATIONS

FORMATS = sorted(Path(__file__).parent.glob("format-*"))


@pytest.mark.parametrize("released", FORMATS, ids=lambda path: path.name)
def test_catalogue_and_store_open_whole_and_nothing_is_asked_again(released, tmp_path):
    folder = shutil.copytree(released, tmp_path / "copy")
    with closing(sqlite3.connect(folder / "store.sqlite")) as database:
        database.executescript((folder / "store.sql").read_text("utf-8"))
    suite = Suite(folder / "suite.toml", out=folder / "report")

    expected = map(json.loads, (folder / "export.jsonl").read_text("utf-8").splitlines())
    for then, now in zip(expected, json.loads(json.dumps(list(suite.export()))), strict=True):
        now["details"] = {key: now["details"][key] for key in then["details"]}
        assert {key: now[key] for key in then} == then
        assert now["messages"] is None or released.name != "format-1"
    assert [row.calls for row in suite.plan(request=RunRequest(repeats=2, trust_judge=True))] == [
        0,
        0,
    ]
    if released != FORMATS[-1]:  # An upgrade makes the store private.
        assert not (folder / "store.sqlite").stat().st_mode & 0o007
    assert "scripted" in suite.report().read_text("utf-8")


def test_every_store_format_has_its_folder():
    assert len(FORMATS) == len(MIGRATIONS)
