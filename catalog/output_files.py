"""Writes files whole or not at all, and for their owner only where they may hold patient text."""

import errno
import os
import secrets
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from clinsuite.catalog.errors import InputError

RESULTS_FOLDER = "results"
_OPEN_FILES = Path("/proc/self/fd")


@contextmanager
def whole_file(path: Path, *, private: bool = True, sync: bool = True) -> Iterator[BinaryIO]:
    """Yield a draft that takes the file's place once the block has ended without an error.

    A private file, and each folder made for it, is for its owner only. Any other file keeps the
    permissions that it had. Links are followed, and a device or a pipe is written directly.
    Without `sync` the file may not outlast a power cut, which suits what can be made again.
    """
    try:
        if is_stream(path):
            with path.open("ab") as stream:
                yield stream
            return
        if private:
            make_folder(path.parent)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
        with _draft_of(Path(os.path.realpath(path)), private, sync) as draft:
            yield draft
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror or error})") from None


def make_folder(path: Path) -> None:
    """Create the missing folders for their owner only, and keep `results` out of git."""
    path = path.absolute()
    try:
        for folder in (*reversed(path.parents), path):
            missing = not folder.is_dir()
            if missing:
                folder.mkdir(mode=0o700, exist_ok=True)
            if folder.name == RESULTS_FOLDER and (missing or _is_default_results(folder)):
                _ignore_in_git(folder)
    except FileExistsError as error:
        raise InputError(f"{error.filename}: is a file, where a folder is needed") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be created ({error.strerror})") from None


def check_replaceable(path: Path, kind: str, is_of_kind: Callable[[Path], bool]) -> None:
    """Raise InputError if the path holds anything but a file of this kind.

    A file that `is_of_kind` cannot parse is of another kind.
    """
    with suppress(InputError, OSError, ValueError, RecursionError):
        if not holds_data(path) or is_of_kind(path):
            return
    raise InputError(
        f"{path} exists and is not {kind}, so it is left as it is. "
        "Move it, or name another file with --out."
    )


def holds_data(path: Path) -> bool:
    """Return whether writing to the path would replace something."""
    is_file = os.path.isfile(path)  # noqa: PTH113 (Path's raises on long names)
    return is_file and not is_stream(path) and path.stat().st_size > 0


def is_part_of_store(path: Path, store: Path) -> bool:
    """Return whether the path names the store or a file that SQLite keeps beside it."""
    own = os.path.realpath(store)
    return os.path.realpath(path) in (own, f"{own}-wal", f"{own}-shm", f"{own}-journal")


def is_stream(path: Path) -> bool:
    """Return whether the path names a device, a pipe or an open file such as /dev/stdout."""
    # Where output is redirected, /dev/stdout leads to an ordinary file.
    folder = os.path.realpath(path.parent)
    if folder in ("/dev", "/dev/fd", os.path.realpath(_OPEN_FILES)):
        return os.path.lexists(path)
    try:
        mode = path.stat().st_mode
    except OSError:
        return False
    return not stat.S_ISREG(mode) and not stat.S_ISDIR(mode)


def _is_default_results(folder: Path) -> bool:
    return folder.parent.samefile(Path()) or folder.with_name("suite.toml").is_file()


def _ignore_in_git(folder: Path) -> None:
    rules = folder / ".gitignore"
    if not os.path.lexists(rules) and os.access(folder, os.W_OK):
        with _draft_of(rules, private=True, sync=True) as draft:
            draft.write(b"*\n")


@contextmanager
def _draft_of(target: Path, private: bool, sync: bool) -> Iterator[BinaryIO]:
    if target.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    # Renaming would pass over the file's own write protection.
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    mode = 0o600 if private else 0o666
    name = target.with_name(f".clinsuite-{secrets.token_hex(8)}.tmp")
    unnamed = _open_unnamed(target.parent, mode)
    try:
        with unnamed or open(name, "xb", opener=lambda p, flags: os.open(p, flags, mode)) as draft:
            yield draft
            draft.flush()
            if sync:
                os.fsync(draft.fileno())
            if unnamed:
                # Only with a descriptor does Python call linkat, which follows the link.
                descriptor = draft.fileno()
                os.link(_OPEN_FILES / str(descriptor), name, src_dir_fd=descriptor)
        if not private and target.exists():
            name.chmod(target.stat().st_mode)
        name.replace(target)
    finally:
        with suppress(OSError):
            name.unlink()


def _open_unnamed(folder: Path, mode: int) -> BinaryIO | None:
    """Return a file that even kill -9 does not leave behind, or None if the system has none."""
    if hasattr(os, "O_TMPFILE") and _OPEN_FILES.is_dir():
        with suppress(OSError):
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_WRONLY, mode), "wb")
    return None
