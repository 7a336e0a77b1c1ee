"""What `suite export` and `suite report` replace, and who can read it."""

import shutil
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from lxml import etree

from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import Attempt
from clinsuite.judges.replies import Reply, Served
from clinsuite.reporting.results import export
from clinsuite.reports.export import FIRST_COLUMNS, KEYS, WRITERS, record_of
from clinsuite.reports.export_file import write_export
from clinsuite.reports.folder import keep_report
from clinsuite.reports.site import write_report
from clinsuite.store.store import Store
from support.cli import suite
from support.stored_runs import add_labels, catalog_of

RELEASED = Path(__file__).parents[1] / "released/format-1"


@pytest.fixture
def records(store, ten):
    add_labels(store, ten[:3], "m", ["correct", "open:correct", "call_failed"], answer="#N/A")
    return list(export(ten, store))


@pytest.mark.parametrize("format", WRITERS)
def test_an_export_replaces_an_export_but_not_by_nothing(tmp_path, records, format):
    path = tmp_path / "runs"
    path.touch()
    for _ in range(2):
        write_export(path, records, format)
    written = path.read_bytes()
    with pytest.raises(InputError, match="no runs to export"):
        write_export(path, [], format)
    assert path.read_bytes() == written and path.stat().st_mode & 0o077 == 0


def test_exports_of_the_first_release_are_replaced(tmp_path, records):
    shutil.copy(RELEASED / "export.jsonl", tmp_path / "a")
    (tmp_path / "b").write_text(",".join(FIRST_COLUMNS) + "\r\nx,y\r\n", "utf-8-sig")
    for name in "ab":
        write_export(tmp_path / name, records, "jsonl")
        assert len((tmp_path / name).read_bytes().splitlines()) == 3


@pytest.mark.parametrize(
    "content",
    [
        b'store = "results/results.sqlite"\n',
        b"run,case,model,repeat,label,new_label,reason\nrun-1,A,m,1,wrong,correct,why\n",
        ",".join([*FIRST_COLUMNS, "my_label"]).encode(),
        b'{"case": "A", "model": "m", "answer": "mine"}\n',
        (RELEASED / "export.jsonl").read_bytes() + b"my notes\n",
        b'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="pytest" tests="1"/>',
        b"\xff\xfe\0binary",
        b"PK\x05\x06" + bytes(18),
    ],
    ids=range(8),
)
def test_any_other_file_stays(tmp_path, records, content):
    (tmp_path / "mine").write_bytes(content)
    with pytest.raises(InputError, match="is not an export"):
        write_export(tmp_path / "mine", records, "csv")
    assert (tmp_path / "mine").read_bytes() == content


def test_a_workbook_has_typed_cells_and_stays_once_it_is_annotated(tmp_path, records):
    path = tmp_path / "runs.xlsx"
    write_export(path, records, "xlsx")
    workbook = openpyxl.load_workbook(path)
    sheet = workbook.active
    assert (sheet["F2"].value, sheet["G2"].value, sheet["G2"].data_type) == (1, "#N/A", "s")
    sheet["AZ2"] = "ask Dr Wu"
    workbook.save(path)
    with pytest.raises(InputError, match="is not an export"):
        write_export(path, records, "xlsx")


def test_junit_passes_nothing_without_a_score(tmp_path, records):
    for name, runs, errors in (("some", records, 2), ("none", [], 1)):
        write_export(tmp_path / name, runs, "junit")
        tests = etree.parse(tmp_path / name)
        assert len(tests.findall(".//error")) == int(tests.getroot().get("errors")) == errors


def test_a_record_says_what_answered(store, ten, records):
    answer = Reply("", withheld=True, served=Served("m-2", "fp", "m.gguf", "abc"))
    record = record_of(
        ten[0], replace(next(iter(store.runs(ten))), attempt=Attempt.of(answer)), "en"
    )
    names = ("withheld", "served_model", "fingerprint", "model_file", "revision")
    assert [record[name] for name in names] == [True, "m-2", "fp", "m.gguf", "abc"]
    assert record.keys() == KEYS


def test_an_earlier_report_becomes_private_and_is_kept(tmp_path, monkeypatch, store, ten, records):
    monkeypatch.chdir(tmp_path)
    out = Path("results/report")
    write_report(catalog_of(ten), store, out).path.chmod(0o644)
    Path("results/.gitignore").unlink()
    write_report(catalog_of(ten), store, out)
    assert Path("results/.gitignore").read_text() == "*\n"
    assert {path.stat().st_mode & 0o077 for path in out.rglob("*")} == {0}
    keep_report(store, out)
    with Store.open(Path("absent.sqlite"), create=False) as empty:
        keep_report(empty, Path("elsewhere"))
        with pytest.raises(InputError, match="left as it is"):
            keep_report(empty, out)


@pytest.mark.parametrize("command", [["report"], ["export"], ["cohort", "pack", "--model", "m"]])
def test_a_named_store_that_is_missing_is_exit_2(tmp_path, command):
    result = suite(*command, "--store", "typo.sqlite", "--out", "x", cwd=tmp_path, expect=2)
    assert "typo.sqlite" in result.stderr and not list(tmp_path.iterdir())
