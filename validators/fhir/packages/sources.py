"""A source of definitions: an archive, a folder or one file. It is parsed only if it is new."""

import hashlib
import io
import json
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from clinsuite.validators.fhir.definitions import base_r4
from clinsuite.validators.fhir.packages import files, resources
from clinsuite.validators.fhir.packages.files import MANIFEST, Json, PackageError
from clinsuite.validators.fhir.packages.memo import digest_of, kept
from clinsuite.validators.fhir.packages.resources import COMPILED, Contents
from clinsuite.validators.fhir.terminology import read_code_system

_ARCHIVES = (".tgz", ".tar.gz")
_OTHER_CORES = {
    "hl7.fhir.r2.core": "1.0.2",
    "hl7.fhir.r3.core": "3.0.2",
    "hl7.fhir.r4b.core": "4.3.0",
    "hl7.fhir.r5.core": "5.0.0",
}


class Source:
    def __init__(
        self, place: str, bytes_hash: str, read: Callable[[], Contents], is_file: bool = False
    ) -> None:
        self.place, self._read = place, read
        summary = kept(["source", str(is_file), bytes_hash], lambda: _summary(self.contents))
        self.name: str = summary["name"]
        """It is empty for loose resources, which are no package."""
        self.version: str = summary["version"]
        self.dependencies: dict[str, str] = summary["dependencies"]
        self.fhir_versions: list[str] = summary["fhir_versions"]
        self.digest: str = summary["digest"]
        """A hash of the definitions, whatever their files' names, times and layout."""
        self.problems: list[str] = summary["problems"]
        self.count: int = summary["count"]
        self.is_one_resource = is_file and self.count == 1

    @cached_property
    def contents(self) -> Contents:
        return self._read()

    @property
    def is_r4(self) -> bool:
        return not self.fhir_versions or any(v.startswith("4.0") for v in self.fhir_versions)


def sources_at(path: Path) -> list[Source]:
    """Return the source at a path. Each archive at the top of a loose folder is one more."""
    with files.naming(path):
        if not path.is_dir():
            return [_file_source(path)]
        source = folder_source(path)
        others = [] if source.name else [_file_source(each) for each in archives_in(path)]
    if source.name or source.count or others:
        return [source, *others]
    cause = source.problems[0] if source.problems else f"holds no {_any_definition()}"
    raise PackageError(f"{path}: {cause}")


def archives_in(folder: Path) -> list[Path]:
    found = (path for path in folder.glob("[!.]*") if path.name.lower().endswith(_ARCHIVES))
    return sorted(path for path in found if path.is_file())


def folder_source(folder: Path) -> Source:
    root = resources.package_root(folder)
    found = files.folder_files(root).items()
    content = (part for name, path in found for part in (name, files.read_limited(path)))
    return Source(str(root), digest_of(content), partial(resources.read_folder, root))


def archive_source(archive: bytes, place: str) -> Source:
    def read() -> Contents:
        contents = resources.read_files(files.archive_files(io.BytesIO(archive), place), place)
        if not (contents.manifest or contents.definitions):
            cause = f"holds neither a {MANIFEST} nor a {_any_definition()}"
            raise PackageError(f"{place}: {min(contents.problems, default=cause)}")
        return contents

    return Source(place, digest_of([archive]), read)


def _file_source(path: Path) -> Source:
    if not path.is_file():
        raise PackageError(f"{path}: not a regular file")
    with path.open("rb") as file:
        if file.read(2) == b"\x1f\x8b" or path.name.lower().endswith(_ARCHIVES):
            return archive_source(files.read_limited(path), str(path))
        file.seek(0)
        bytes_hash = hashlib.file_digest(file, "sha256").hexdigest()
    return Source(str(path), bytes_hash, partial(_read_file, path), is_file=True)


def _read_file(path: Path) -> Contents:
    if code_system := read_code_system(path):
        return Contents(definitions=[code_system])
    if path.suffix.lower() in (".zip", ".csv"):
        raise PackageError(f"{path}: holds neither a classification in ClaML nor LOINC's table")
    value = resources.parse(files.read_limited(path), str(path))
    if found := list(resources.definitions_in(value, str(path))):
        return Contents(definitions=found)
    type_name = str(value.get("resourceType")) if isinstance(value, dict) else ""
    is_resource = type_name in base_r4().resource_types
    if is_resource and base_r4().structure(type_name).fields.keys() >= {"url", "publisher"}:
        return Contents(problems=[f"validation does not use a resource of type {type_name}"])
    found_instead = f", but a resource of type {type_name}" if is_resource else ""
    raise PackageError(f"{path}: holds no {_any_definition()}{found_instead}")


def _any_definition() -> str:
    return f"{', '.join(COMPILED[:-1])} or {COMPILED[-1]}"


def _summary(contents: Contents) -> Json:
    manifest = contents.manifest
    stated = manifest.get("dependencies")
    needs = {str(k): str(v) for k, v in stated.items()} if isinstance(stated, dict) else {}
    versions = _texts(manifest.get("fhirVersions") or manifest.get("fhir-version-list"))
    if not versions and "hl7.fhir.r4.core" not in needs:
        versions = [version for name, version in _OTHER_CORES.items() if name in needs]
    hashes = {digest_of([json.dumps(each, sort_keys=True)]) for each in contents.definitions}
    return {
        "name": str(manifest.get("name") or "").lower(),
        "version": str(manifest.get("version") or ""),
        "dependencies": needs,
        "fhir_versions": versions,
        "digest": digest_of(sorted(hashes)),
        "problems": contents.problems,
        "count": len(hashes),
    }


def _texts(value: Any) -> list[str]:
    return list(map(str, value if isinstance(value, list) else filter(None, [value])))
