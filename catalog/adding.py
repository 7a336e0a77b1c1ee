"""Adds files to a catalogue so that it gains all of a series' new cases or none.

The files are drafted in a hidden folder. A new series then appears by one rename. In a series that
exists, a list of the new names stands until the last file has arrived. The loader passes over
those names, and the next addition removes them.
"""

import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json

_DRAFTS = ".unfinished"
_NAMES = "names.json"


def add_files(
    root: Path,
    files: Mapping[Path, str],
    check: Callable[[Path, Path], None] = lambda path, draft: None,
) -> None:
    """Create the files, each in a folder directly below `root`. Nothing is overwritten.

    `check` gets each file's path and its draft before any file appears, and may raise.
    """
    by_folder: dict[Path, list[Path]] = {}
    for path in files:
        by_folder.setdefault(path.parent, []).append(path)
    if not files:
        return
    path = root
    try:
        root.mkdir(parents=True, exist_ok=True)
        with _alone_in(root), ExitStack() as undo:
            _discard(root)
            undo.callback(_discard, root)
            drafts = {folder: _drafts_for(folder) for folder in by_folder}
            for path, text in files.items():
                if os.path.lexists(path):
                    raise InputError(f"{path}: File exists. Nothing was written.")
                drafts[path.parent].mkdir(parents=True, exist_ok=True)
                with (drafts[path.parent] / path.name).open("xb") as file:
                    file.write(text.encode())
            for path in files:
                check(path, drafts[path.parent] / path.name)
            for path, own in by_folder.items():
                _move_in(drafts[path], path, [file.name for file in own])
            for path in by_folder:
                (path / _DRAFTS / _NAMES).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Nothing was written.") from None


def unfinished_names(folder: Path) -> set[str]:
    """Return the files that an addition has moved into the folder without coming to its end."""
    names = folder / _DRAFTS / _NAMES
    if not names.is_file():
        return set()
    drafts = names.with_name(folder.name)
    return {name for name in read_json(names) if not (drafts / name).exists()}


def discard_unfinished(root: Path) -> None:
    """Remove what an addition that was killed has left in the catalogue."""
    try:
        if root.is_dir():
            with _alone_in(root):
                _discard(root)
    except OSError as error:
        raise InputError(f"{error.filename or root}: {error.strerror}") from None


def _drafts_for(folder: Path) -> Path:
    # A linked folder may lie on another disk, and renaming does not cross disks.
    return (folder if folder.is_dir() else folder.parent) / _DRAFTS / folder.name


def _move_in(drafts: Path, folder: Path, names: list[str]) -> None:
    if not drafts.is_relative_to(folder):
        drafts.rename(folder)
        return
    listed = drafts.with_name(f"{_NAMES}.new")
    listed.write_text(json.dumps(names), "utf-8")
    listed.rename(drafts.with_name(_NAMES))
    for name in names:
        (drafts / name).rename(folder / name)


def _discard(root: Path) -> None:
    for folder in (root, *root.iterdir()):
        if not os.path.isdir(folder / _DRAFTS):  # noqa: PTH112 (Path's raises without permission)
            continue
        names = unfinished_names(folder)
        for path in [path for path in folder.iterdir() if path.name in names]:
            path.unlink()
        # The list goes first: without their drafts, its other names would count as moved.
        (folder / _DRAFTS / _NAMES).unlink(missing_ok=True)
        shutil.rmtree(folder / _DRAFTS)


@contextmanager
def _alone_in(root: Path) -> Iterator[None]:
    """Wait for any other addition, so that its drafts are not taken for leftovers."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            descriptor = os.open(root, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            with suppress(OSError):  # Some network file systems lock no folders.
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
