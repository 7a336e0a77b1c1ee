"""Changes the files of a catalogue so that it gains the whole change or none of it.

New files are drafted in a hidden folder beside their place, and a journal lists them while they are
moved in. Whoever finds a journal moves everything back before reading the catalogue.
"""

import json
import os
import shutil
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json

REPLACED = "_replaced"
"""This folder beside a case holds its files once an update has set them aside."""

_HIDDEN = ".unfinished"
_JOURNAL = ".unfinished.json"


def change_files(
    root: Path,
    files: Mapping[Path, str],
    check: Callable[[Path, Path], None] = lambda path, draft: None,
    remove: Collection[Path] = (),
    set_aside: Collection[Path] = (),
) -> None:
    """Create the files, delete those in `remove` and move those in `set_aside` to REPLACED.

    No other file is overwritten. `check` gets each new file's path and its draft before any file
    appears, and may raise.
    """
    leaving = {*remove, *set_aside}
    if not (files or leaving):
        return
    path = root
    try:
        root.mkdir(parents=True, exist_ok=True)
        with _alone_in(root), ExitStack() as undo:
            _undo(root)
            undo.callback(_undo, root)
            for path in files:
                if os.path.lexists(path) and path not in leaving:
                    raise InputError(f"{path}: File exists. Nothing was written.")
            folders = {file.parent for file in (*files, *leaving)}
            journal = {
                "folders": {_below(root, folder): folder.is_dir() for folder in folders},
                "added": [],
                "leaving": [_below(root, file) for file in leaving],
            }
            _write_journal(path := root, journal)
            for path in folders:
                for side in ("new", "old"):
                    (path / _HIDDEN / side).mkdir(parents=True, exist_ok=True)
            for path, text in files.items():
                with _draft(path).open("wb") as file:
                    file.write(text.encode())
            for path in files:
                check(path, _draft(path))
            for path in leaving:
                path.rename(_earlier(path))
            _write_journal(path := root, journal | {"added": [_below(root, f) for f in files]})
            for path in files:
                _draft(path).rename(path)
            for path in set_aside:
                (path.parent / REPLACED).mkdir(exist_ok=True)
                shutil.copyfile(_earlier(path), path.parent / REPLACED / path.name)
            (root / _JOURNAL).unlink()
            for folder in folders:
                shutil.rmtree(folder / _HIDDEN, ignore_errors=True)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Nothing was written.") from None


def undo_unfinished(root: Path) -> None:
    """Wait for a change that is under way, and take back one that was killed."""
    try:
        if os.path.lexists(root / _JOURNAL):
            with _alone_in(root):
                _undo(root)
    except OSError as error:
        raise InputError(
            f"{root}: an import was interrupted, and cannot be taken back ({error.strerror}). "
            "Give any command once as a user who may write there."
        ) from None


def _draft(path: Path) -> Path:
    # A linked folder may lie on another disk, and renaming does not cross disks.
    return path.parent / _HIDDEN / "new" / path.name


def _earlier(path: Path) -> Path:
    return path.parent / _HIDDEN / "old" / path.name


def _below(root: Path, path: Path) -> str:
    return path.relative_to(root).as_posix()


def _write_journal(root: Path, journal: Mapping[str, object]) -> None:
    draft = root / f"{_JOURNAL}.new"
    draft.write_text(json.dumps(journal), "utf-8")
    draft.rename(root / _JOURNAL)


def _undo(root: Path) -> None:
    (root / f"{_JOURNAL}.new").unlink(missing_ok=True)
    if not (root / _JOURNAL).is_file():
        return
    journal = read_json(root / _JOURNAL)
    names = [Path(name) for key in ("folders", "added", "leaving") for name in journal[key]]
    if any(name.is_absolute() or ".." in name.parts for name in names):
        raise InputError(f"{root / _JOURNAL}: names a file outside the catalogue. Delete it.")
    for path in (root / name for name in journal["added"]):
        if _draft(path).parent.is_dir() and not _draft(path).exists():
            path.rename(_draft(path))
    for path in (root / name for name in journal["leaving"]):
        if os.path.lexists(_earlier(path)):
            _earlier(path).rename(path)
    (root / _JOURNAL).unlink()
    for name, existed in journal["folders"].items():
        shutil.rmtree(root / name / _HIDDEN, ignore_errors=True)
        if not existed:
            with suppress(OSError):
                (root / name).rmdir()


@contextmanager
def _alone_in(root: Path) -> Iterator[None]:
    """Wait for any other change, so that its drafts are not taken for leftovers."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            descriptor = os.open(root, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            with suppress(OSError):  # Some network file systems lock no folders.
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
