"""Bundled series are read only when needed, and their cache never changes a result."""

import os
import pickle

import pytest

from clinsuite import RunRequest, Selection, Suite
from clinsuite.catalog import loader, series_cache
from clinsuite.catalog.bundled import Bundled
from support.catalogs import put, put_case


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/clinsuite/series"


@pytest.fixture
def read(monkeypatch):
    folders, load = set(), loader.load_source

    def noting(path, files):
        folders.add(path.parent.name)
        return load(path, files)

    monkeypatch.setattr(loader, "load_source", noting)
    return folders


def test_a_command_reads_only_its_series(workspace, tmp_path, monkeypatch, read):
    (empty := tmp_path / "empty").mkdir()
    monkeypatch.chdir(empty)
    selection = Selection(2, limit=1)
    Suite().lint(selection)
    Suite(api_base=workspace.server.url).run(selection, RunRequest(["openai/m"]))
    Suite().show(Suite().cases(selection)[0].id)
    assert len(list(Suite().export(selection))) == 1 and Suite().report().is_file()
    assert read == {"series-2"}


def test_the_bundled_cases_are_the_same_from_the_cache(read):
    whole = loader.load_catalog()
    assert Bundled().series_by_id == {id.casefold(): c.series for id, c in whole.cases.items()}
    assert Bundled().catalog() == whole
    read.clear()
    assert Bundled().catalog() == whole and not read


def test_a_stale_damaged_or_unwritable_cache_is_passed_over(tmp_path, cache):
    root = tmp_path / "cases"
    prompt = put_case(root, prompt="one").with_suffix(".txt")
    assert Bundled(root).catalog().case("A").prompt == "one"
    (entry,) = cache.iterdir()
    before = prompt.stat()
    put_case(root, prompt="two")
    os.utime(prompt, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert Bundled(root).catalog().case("A").prompt == "two"
    entry.write_bytes(entry.read_bytes().replace(b"two", b"owt"))
    assert Bundled(root).catalog().case("A").prompt == "two"
    foreign = pickle.dumps(print)
    checksum = series_cache._checksum(series_cache.SeriesCache(root)._state, foreign)
    entry.write_bytes(checksum + b"\n" + foreign)
    assert Bundled(root).catalog().case("A").prompt == "two"
    entry.unlink()
    cache.rmdir()
    put(cache, "a file where the folder should be")
    assert Bundled(root).catalog().case("A").prompt == "two"


def test_own_cases_in_a_checkout_are_not_kept(tmp_path, cache):
    put_case(tmp_path / "cases")
    put_case(tmp_path / "cases", id="Mine", series=101)
    assert list(Bundled(tmp_path / "cases").catalog([101]).cases) == ["Mine"]
    assert not cache.exists()
