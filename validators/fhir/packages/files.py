"""Lists the files of a package's archive or folder, within limits. Packages are untrusted."""

import gzip
import os
import tarfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO, Any

MAX_BYTES = 2**30
"""Of the whole package, unpacked."""
MAX_FILE_BYTES = 256 * 2**20
"""Of one file, and of an archive as it is packed."""
MAX_FILES = 100_000

MANIFEST = "package.json"

Json = dict[str, Any]

_PASSED_OVER = frozenset({"example", "examples", "node_modules", "__macosx"})


class PackageError(ValueError):
    """A package cannot be read or compiled. The message names the file or resource."""


@contextmanager
def naming(place: Path | str) -> Iterator[None]:
    """Turn a failure to read into an error that names the file."""
    try:
        yield
    except (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise PackageError(f"{place}: not a package archive (.tgz): {error}") from None
    except OSError as error:
        raise PackageError(f"{error.filename or place}: {error.strerror}") from None


def read_limited(path: Path | str) -> bytes:
    with naming(path), open(path, "rb") as file:  # noqa: PTH123 (a Path costs more than the read)
        _check_size(str(path), os.fstat(file.fileno()).st_size, MAX_FILE_BYTES)
        return file.read()


def folder_files(folder: Path) -> dict[str, str]:
    """Return the paths of the XML and JSON files by their names below the folder, in order."""
    found: dict[str, str] = {}
    is_package = (folder / MANIFEST).exists()
    pending, count, size = [("", str(folder))], 0, 0
    with naming(folder):
        while pending:
            prefix, path = pending.pop()
            with os.scandir(path) as entries:
                for entry in entries:
                    _check_count(str(folder), count := count + 1)
                    if entry.is_dir(follow_symlinks=False):
                        if _is_entered(entry.name):
                            pending.append((f"{prefix}{entry.name}/", entry.path))
                    elif _is_read(entry.name) and entry.is_file():
                        if is_package and entry.is_symlink():
                            raise PackageError(f"{entry.path}: a package may hold no link")
                        _check_size(str(folder), size := size + entry.stat().st_size, MAX_BYTES)
                        found[prefix + entry.name] = entry.path
    return dict(sorted(found.items()))


def archive_files(archive: IO[bytes], name: str) -> Iterator[tuple[str, bytes]]:
    """Yield the files that `folder_files` would find in the unpacked archive."""
    for path, content in archive_members(archive, name):
        parts = path.parts[1:] if path.parts[0] == "package" else path.parts
        if parts and all(map(_is_entered, parts[:-1])) and _is_read(parts[-1]):
            yield "/".join(parts), content


def archive_members(archive: IO[bytes], name: str) -> Iterator[tuple[PurePosixPath, bytes]]:
    """Yield every file of a `.tgz`. Refuse one with a link, or a path that leaves its folder."""
    with (
        naming(name),
        _Unpacked(archive, name) as stream,
        tarfile.open(fileobj=stream, mode="r:") as members,
    ):
        for count, member in enumerate(members, 1):
            _check_count(name, count)
            _check_size(name, member.offset_data + member.size, MAX_BYTES)
            place = f"{name}: {member.name[:200]}"
            on_windows = PureWindowsPath(member.name)
            if on_windows.anchor or ".." in on_windows.parts or "\0" in member.name:
                raise PackageError(f"{place}: the path leaves the package's folder")
            if member.isdir():
                continue
            if not member.isfile() or member.issparse() or not on_windows.parts:
                raise PackageError(f"{place}: a package may hold no link or special file")
            _check_size(place, member.size, MAX_FILE_BYTES)
            if content := members.extractfile(member):
                yield PurePosixPath(member.name), content.read()


class _Unpacked(gzip.GzipFile):
    """Limits what `tarfile` reads before it shows a member, such as a name of any length."""

    def __init__(self, archive: IO[bytes], name: str) -> None:
        super().__init__(fileobj=archive, mode="rb")
        self._place = name

    def read(self, size: int | None = -1) -> bytes:
        if size is None or size < 0:
            raise tarfile.ReadError("a size is negative")
        _check_size(self._place, size, MAX_FILE_BYTES)
        _check_size(self._place, self.tell() + size, MAX_BYTES)
        return super().read(size)


def _is_entered(folder_name: str) -> bool:
    return not folder_name.startswith(".") and folder_name.lower() not in _PASSED_OVER


def _is_read(file_name: str) -> bool:
    # The index starts with a dot, and so does what macOS adds to an archive.
    return not file_name.startswith(".") and file_name.lower().endswith((".json", ".xml"))


def _check_size(place: str, size: int, limit: int) -> None:
    if size > limit:
        raise PackageError(f"{place}: larger than the limit of {limit // 2**20} MiB")


def _check_count(place: str, count: int) -> None:
    if count > MAX_FILES:
        raise PackageError(f"{place}: more than the limit of {MAX_FILES:,} files")
