"""Reads the records that servers start from, such as a Synthea export."""

import hashlib
import json
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from pathlib import Path
from types import MappingProxyType

from clinsuite.fhir_server import conditions
from clinsuite.fhir_server.layers import SharedStore
from clinsuite.fhir_server.record_files import (
    SUFFIXES,
    Found,
    RecordsError,
    content_of,
    documents_in,
    suffix_of,
)
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import ID, Key, Resource, texts_in, with_references

__all__ = ["Records", "RecordsError", "read_records"]

MAX_RESOURCES = 200_000
MAX_BYTES = 512 * 2**20

_lock = threading.Lock()


class Records:
    """Records never change, so any number of servers share them and their search indexes."""

    def __init__(self, resources: Mapping[Key, Resource]) -> None:
        self.store = SharedStore({key: _versioned(each) for key, each in resources.items()})

    @property
    def resources(self) -> Mapping[Key, Resource]:
        return MappingProxyType(self.store.resources)

    @cached_property
    def digest(self) -> str:
        """Return a hash of the resources and their order, which is that of search results."""
        hashed = hashlib.sha256()
        for resource in self.resources.values():
            hashed.update(json.dumps(resource, sort_keys=True).encode())
        return hashed.hexdigest()


def read_records(paths: Sequence[Path]) -> Records:
    """Read files and folders. The same object comes back for as long as the files are unchanged."""
    try:
        stats = {file: file.stat() for path in paths for file in _files(path.resolve())}
    except OSError as error:
        raise RecordsError(f"{error.filename}: {error.strerror}") from None
    state = tuple((file, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for file, s in stats.items())
    with _lock:
        return _read(state)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [
        file
        for file in sorted(path.rglob("*"), key=Path.as_posix)
        if suffix_of(file) in SUFFIXES
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if not files:
        raise RecordsError(f"{path}: the folder has no file ending in {', '.join(SUFFIXES)}")
    return files


@lru_cache(maxsize=16)
def _read(state: tuple[tuple[Path, int, int, int], ...]) -> Records:
    resources: dict[Key, Resource] = {}
    places: dict[Key, str] = {}
    aliases: dict[str, str] = {}
    for document in _documents([file for file, *_ in state]):
        keyed = [(_key(found), found) for found in document]
        own = {found.full_url: str(key) for key, found in keyed if found.full_url}
        aliases.update(own)
        for key, found in keyed:
            resource = _linked(found.place, found.resource, own) | {"id": key.id}
            if resources.setdefault(key, resource) != resource:
                raise RecordsError(f"{found.place}: {key} is also in {places[key]}, and differs")
            places.setdefault(key, found.place)
        if len(resources) > MAX_RESOURCES:
            limit = f"{MAX_RESOURCES:,} resources"
            raise RecordsError(f"{document[-1].place}: the records have more than {limit}")
    _link_files(resources, places, aliases)
    return Records(resources)


def _documents(files: list[Path]) -> Iterator[list[Found]]:
    left = MAX_BYTES
    for file in files:
        content = content_of(file, left)
        if (left := left - len(content)) < 0:
            raise RecordsError(f"{file}: the records are larger than {MAX_BYTES // 2**20} MiB")
        yield from documents_in(file, content)


def _key(found: Found) -> Key:
    """Return the resource's key. One without an id is named after its `fullUrl` or its content."""
    id = found.resource.get("id")
    if id is None and not ID.fullmatch(id := re.split("[:/]", found.full_url)[-1]):
        id = hashlib.sha256(json.dumps(found.resource, sort_keys=True).encode()).hexdigest()[:16]
    if not isinstance(id, str) or not ID.fullmatch(id):
        raise RecordsError(f"{found.place}: the id {id!r:.80} is not 1 to 64 of A-Z a-z 0-9 - .")
    return Key(found.resource["resourceType"], id)


def _linked(place: str, resource: Resource, aliases: Mapping[str, str]) -> Resource:
    try:
        linked: Resource = with_references(resource, lambda to: aliases.get(to, to))
    except Refusal as refusal:
        raise RecordsError(f"{place}: {refusal}") from None
    return linked


def _link_files(
    resources: dict[Key, Resource], places: Mapping[Key, str], aliases: dict[str, str]
) -> None:
    """Resolve the references that lead out of their Bundle, by `fullUrl` or by a search."""
    search = partial(conditions.matches_of, SharedStore(resources))
    for key, resource in resources.items():
        references = [text for name, text in texts_in(resource) if name == "reference"]
        for reference in references:
            if reference in aliases:
                continue
            if type := conditions.searched_type(reference):
                try:
                    matches = search(type, reference)
                except Refusal as refusal:
                    raise RecordsError(f"{places[key]}: {refusal}") from None
            elif reference.startswith(("urn:uuid:", "urn:oid:")):
                matches = []
            else:
                continue
            if len(matches) != 1:
                count = f"{len(matches)} resources" if matches else "nothing; is a file missing?"
                raise RecordsError(f"{places[key]}: {reference!r:.200} refers to {count}")
            aliases[reference] = str(matches[0])
        if any(reference in aliases for reference in references):
            resources[key] = _linked(places[key], resource, aliases)


def _versioned(resource: Resource) -> Resource:
    meta = given if isinstance(given := resource.get("meta"), dict) else {}
    if isinstance(version := meta.get("versionId"), str) and re.fullmatch(
        "[1-9][0-9]{0,17}", version
    ):
        return resource
    return resource | {"meta": meta | {"versionId": "1"}}
