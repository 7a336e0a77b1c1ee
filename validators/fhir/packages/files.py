"""Reads the resources of a FHIR package from its archive or folder. Nothing is unpacked to disk."""

import gzip
import json
import tarfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any

from clinsuite.validators import strict_json

MAX_BYTES = 2**30
"""Of the whole package, unpacked."""
MAX_FILE_BYTES = 64 * 2**20

Json = dict[str, Any]

_COMPILED = ("StructureDefinition", "ValueSet", "CodeSystem", "SearchParameter")


class PackageError(ValueError):
    """A package cannot be read or compiled. The message names the file or resource."""


def read_package(path: Path) -> list[Json]:
    """Return the definitions in a `.tgz` or a folder. Subfolders, such as examples, stay out."""
    try:
        if path.is_dir():
            return _definitions(_folder_files(path), str(path))
        with path.open("rb") as file:
            return read_archive(file, str(path))
    except OSError as error:
        raise PackageError(f"{error.filename or path}: {error.strerror}") from None


def read_archive(file: IO[bytes], name: str) -> list[Json]:
    """Return the definitions in an open `.tgz`, which messages call `name`."""
    try:
        return _definitions(_archive_files(file, name), name)
    except (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise PackageError(f"{name}: not a package archive (.tgz): {error}") from None


def _folder_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    inner = folder / "package"
    for path in sorted((inner if inner.is_dir() else folder).glob("*.json")):
        with path.open("rb") as file:
            yield path.name, file.read(MAX_FILE_BYTES + 1)


def _archive_files(file: IO[bytes], name: str) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=file, mode="r:gz") as archive:
        for member in archive:
            if member.offset_data + member.size > MAX_BYTES:
                raise PackageError(f"{name}: larger than the limit of {MAX_BYTES // 2**20} MiB")
            path = PurePosixPath(member.name)
            is_wanted = member.isfile() and len(path.parts) == 2 and path.suffix == ".json"
            if is_wanted and (content := archive.extractfile(member)):
                yield path.name, content.read(MAX_FILE_BYTES + 1)


def _definitions(files: Iterable[tuple[str, bytes]], package: str) -> list[Json]:
    found = []
    for name, content in files:
        if name.startswith("."):  # the index, and what macOS adds to an archive
            continue
        place = f"{package}: {name}"
        if len(content) > MAX_FILE_BYTES:
            raise PackageError(f"{place}: larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
        try:
            resource = strict_json.loads(content)
        except json.JSONDecodeError as error:
            raise PackageError(f"{place}:{error.lineno}: not JSON: {error.msg}") from None
        except ValueError as error:
            raise PackageError(f"{place}: not JSON: {error}") from None
        if isinstance(resource, dict) and resource.get("resourceType") in _COMPILED:
            found.append(resource)
    return found
