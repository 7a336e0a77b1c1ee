"""An import that dies at any step adds all of its cases or none."""

import errno
import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from clinsuite.importing.cases import import_cases
from clinsuite.importing.drafts import ImportOptions
from support.catalogs import put, put_case
from support.qc import note, write_json

STEPS = ("open", "rename", "unlink", "mkdir")


@pytest.fixture(params=["rows", "notes"])
def source(request, tmp_path):
    if request.param == "notes":
        return write_json(tmp_path / "n.json", [note("x"), note("y")])
    put(tmp_path / "r.csv", "id,prompt,expected\nx,P,1\ny,Q,2\n")
    return tmp_path / "r.csv"


def before_each_step(patch, root, action):
    def watched(original):
        def step(path, *arguments, **options):
            is_read = original.__name__ == "open" and "r" in (*arguments, options.get("mode"))[0]
            if path.is_relative_to(root) and not is_read:
                action()
            return original(path, *arguments, **options)

        return step

    for name in STEPS:
        patch.setattr(Path, name, watched(getattr(Path, name)))


def visible(root):
    return {case.id: case.prompt for case in load_catalog(root).cases.values()}


@pytest.mark.parametrize("series", [None, 1])
def test_a_kill_at_any_step(tmp_path, monkeypatch, source, series):
    """A copy of the catalogue, taken before a step, is what a kill there would leave."""
    root, options, copies = tmp_path / "catalog", ImportOptions(series=series), []
    put_case(root)
    before = visible(root)
    with monkeypatch.context() as patch:
        before_each_step(
            patch, root, lambda: copies.append(shutil.copytree(root, tmp_path / str(len(copies))))
        )
        import_cases(source, root, options)
    after = visible(root)
    unfinished = [copy for copy in copies if visible(copy) != after]
    assert len(unfinished) > 4
    for copy in unfinished:
        assert visible(copy) == before
        result = import_cases(source, copy, options)
        assert (result.cases, result.omissions) == (["x", "y"], [])
        assert visible(copy) == after and not list(copy.rglob(".*"))
    assert set(after) == {"A", "x", "y"}


def test_a_kill_at_any_step_of_an_update(tmp_path, monkeypatch):
    root, copies = tmp_path / "catalog", []
    sheet = put(tmp_path / "r.csv", "id,prompt,expected\nx,P,1\ny,Q,2\n")
    import_cases(sheet, root)
    put(sheet, "id,prompt,expected\nx,R,1\nz,S,2\n")
    with monkeypatch.context() as patch:
        before_each_step(
            patch, root, lambda: copies.append(shutil.copytree(root, tmp_path / str(len(copies))))
        )
        import_cases(sheet, root, ImportOptions(update=True))
    seen = [visible(copy) for copy in copies]
    assert len(seen) > 10 and visible(root) == {"x": "R", "z": "S"}
    assert all(cases in ({"x": "P", "y": "Q"}, visible(root)) for cases in seen)


@pytest.mark.parametrize("series", [None, 1])
def test_a_full_disk_at_any_step(tmp_path, monkeypatch, source, series):
    for failing in range(2, 11):
        root, steps = tmp_path / str(failing), count(1)
        put_case(root)
        before = set(root.rglob("*"))

        def fail(steps=steps, failing=failing):
            if next(steps) == failing:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        with monkeypatch.context() as patch, pytest.raises(InputError, match="Nothing was written"):
            before_each_step(patch, root, fail)
            import_cases(source, root, ImportOptions(series=series))
        assert set(root.rglob("*")) == before
