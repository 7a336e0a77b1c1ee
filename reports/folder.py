"""Manages the report's folder. Only files that a report wrote are ever replaced or removed."""

import sys
from collections.abc import Collection
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.output_files import make_folder, whole_file
from clinsuite.reports.places import FOLDERS
from clinsuite.store.reader import StoreReader

FILTERED_FOLDER = "filtered"

_OVERVIEWS = ("README.md", "index.html")
_FILTERED = b"<!-- A filtered report -->\n"
# Windows reports these permissions on every file.
_OTHERS = 0 if sys.platform == "win32" else 0o077


class Folder:
    """Writes a report's files, and ends each with a mark that holds the file's name.

    A copy of a page under another name is therefore the user's.
    """

    def __init__(self, root: Path, is_filtered: bool = False) -> None:
        self.root, self._is_filtered = root, is_filtered
        self.written: set[str] = set()

    def claim(self, name: str) -> bytes | None:
        """Return the file's content, or None. Raise InputError if no report wrote the file."""
        path = self.root / name
        try:
            content = path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise _unwritable(path, error) from None
        if _mark(name) not in content:
            raise InputError(
                f"{path}: this file is not from a report, so it is left as it is. "
                "Move it, or choose another folder with --out."
            )
        return content

    def holds_results(self) -> bool:
        """Return whether an earlier report in this folder has a page of some model."""
        pages = (path for path in (self.root / "models").glob("*") if path.is_file())
        try:
            return any(_mark(f"models/{path.name}") in path.read_bytes() for path in pages)
        except OSError as error:
            raise _unwritable(self.root, error) from None

    def holds_full_report(self) -> bool:
        """Return whether a report without filters, in either format, lies in this folder."""
        for name in (name for name in _OVERVIEWS if (self.root / name).is_file()):
            try:
                content = (self.root / name).read_bytes()
            except OSError as error:
                raise _unwritable(self.root, error) from None
            if _mark(name) in content and _FILTERED not in content:
                return True
        return False

    def write(self, name: str, text: str) -> None:
        if not self.written:
            make_folder(self.root)
        self.written.add(name)
        mark = _FILTERED * (self._is_filtered and name in _OVERVIEWS) + _mark(name)
        content = text.rstrip("\n").encode("utf-8", "replace") + b"\n\n" + mark + b"\n"
        path = self.root / name
        if self.claim(name) == content and not path.stat().st_mode & _OTHERS:
            return
        # A page cut short by a crash would lack its mark, and block every later report.
        with whole_file(path, sync=False) as file:
            file.write(content)

    def remove_outdated(self, suffixes: Collection[str]) -> None:
        """Remove earlier pages. A filtered report also removes those of the other format."""
        paths = [path for folder in FOLDERS for path in (self.root / folder).glob("*")]
        if self._is_filtered:
            paths += (self.root / name for name in _OVERVIEWS)
        else:
            paths = [path for path in paths if path.suffix in suffixes]
        for path in paths:
            name = path.relative_to(self.root).as_posix()
            if name in self.written or not path.is_file():
                continue
            try:
                if _mark(name) in path.read_bytes():
                    path.unlink()
            except FileNotFoundError:
                continue  # A report written at the same time was first.
            except OSError as error:
                raise _unwritable(path, error) from None


def remove_report(out: Path) -> bool:
    """Remove the pages of the full and the filtered report. Return whether they held results."""
    folders = [Folder(root, is_filtered=True) for root in (out, out / FILTERED_FOLDER)]
    with_results = [folder for folder in folders if folder.holds_results()]
    for folder in with_results:
        folder.remove_outdated(())
    return bool(with_results)


def keep_report(store: StoreReader, out: Path) -> None:
    """Raise InputError if the report of an empty store would replace one with results."""
    if not store.contestants() and Folder(out).holds_results():
        raise InputError(
            f"{store.path} is missing or has no results, so the report in {out} is left as it is. "
            "Name its store with --store, or another folder with --out."
        )


def _mark(name: str) -> bytes:
    text = f"Written by clinsuite, and replaced by the next report: {name}"
    return (f"/* {text} */" if name.endswith((".css", ".js")) else f"<!-- {text} -->").encode()


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"{path}: cannot write the report: {error.strerror}")
