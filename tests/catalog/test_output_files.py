import csv
import os
import signal
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import replace_file
from clinsuite.catalog.output_files import make_folder, whole_file
from clinsuite.catalog.sheets import write_table
from clinsuite.catalog.tables import read_table, restore_cell


def python(program, cwd):
    return subprocess.run([sys.executable, "-c", program], cwd=cwd, capture_output=True, text=True)


def mode(path):
    return path.stat().st_mode & 0o777


@pytest.mark.parametrize("unnamed_drafts", [True, False])
def test_a_file_is_whole_and_private_or_as_it_was(tmp_path, monkeypatch, unnamed_drafts):
    if not unnamed_drafts:
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    path = tmp_path / "new" / "a"
    with whole_file(path) as file:
        file.write(b"good")
    with pytest.raises(KeyboardInterrupt), whole_file(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"good"]
    assert (mode(path), mode(path.parent)) == (0o600, 0o700)


def test_a_link_and_the_permissions_of_a_shared_file_stay(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch()
    target.chmod(0o664)
    link.symlink_to(target)
    replace_file(link, b"new")
    assert (target.read_bytes(), mode(target), link.is_symlink()) == (b"new", 0o664, True)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has files without a name.")
def test_a_killed_writer_leaves_nothing(tmp_path):
    (tmp_path / "a").write_text("good")
    program = """
import os, pathlib
from clinsuite.catalog.output_files import whole_file
with whole_file(pathlib.Path("a")) as file:
    file.write(b"x" * 100_000)
    os.kill(os.getpid(), 9)
"""
    assert python(program, tmp_path).returncode == -signal.SIGKILL
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_a_table_that_does_not_fit_leaves_the_old_one(tmp_path, name):
    (tmp_path / name).write_text("good")
    program = f"""
import pathlib, resource
from clinsuite import InputError
from clinsuite.catalog.sheets import write_table
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
try:
    write_table(pathlib.Path({name!r}), ["a"], [[str(n)] for n in range(3000)])
except InputError as error:
    print(error)
"""
    result = python(program, tmp_path)
    assert "cannot be written" in result.stdout and not result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


def test_only_our_results_folders_ignore_themselves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("results", "theirs/results", "edited/results"):
        Path(name).mkdir(parents=True)
    Path("edited/suite.toml").touch()
    Path("edited/results/.gitignore").write_text("*.sqlite\n")
    for name in (".", "theirs", "edited", "new"):
        make_folder(Path(name, "results/report"))
    assert {str(path): path.read_text() for path in Path().rglob(".gitignore")} == {
        "results/.gitignore": "*\n",
        "new/results/.gitignore": "*\n",
        "edited/results/.gitignore": "*.sqlite\n",
    }
    with pytest.raises(InputError, match="is a file"):
        make_folder(Path("edited/suite.toml/x"))


TEXTS = ["=1+1", "#N/A", "'#N/A", "#DIV/0!", "# title", "a;=1", "007", "主诉\n二"]


@pytest.mark.parametrize("name", ["a.csv", "a.XLSX"])
def test_text_reads_back_without_controls(tmp_path, name):
    write_table(tmp_path / name, ["a"], [[text] for text in [*TEXTS, "\x1b\x9b\udc00"]])
    rows = read_table(tmp_path / name, ["a"])
    assert [restore_cell(row.cells["a"]) for row in rows] == [*TEXTS, "\ufffd" * 3]


def test_cells_are_text_to_a_spreadsheet(tmp_path):
    rows = [[text, 1.5] for text in [*TEXTS, "😀" * 20_000]]
    write_table(tmp_path / "a.xlsx", ["a", "b"], rows, widths=[30], choices={"b": ["x", "y"]})
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert (sheet["A3"].value, sheet["B3"].value) == ("#N/A", 1.5)
    assert sheet["A10"].value == "😀" * 16_000 + "…"
    assert str(sheet.data_validations.dataValidation[0].sqref) == "B2:B10"
    write_table(tmp_path / "a.csv", ["a", "b"], rows)
    lines = (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()
    assert [row[0] for row in csv.reader(lines[1:3])] == ["'=1+1", "'#N/A"]
    assert lines[6] == '"a;=1",1.5'
