"""Reads the definitions in a package's files, which are XML or JSON."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from clinsuite.validators import strict_json
from clinsuite.validators.fhir import reading
from clinsuite.validators.fhir.definitions import base_r4
from clinsuite.validators.fhir.packages import files
from clinsuite.validators.fhir.packages.files import MANIFEST, Json, PackageError
from clinsuite.validators.fhir.report import Fault, Report, UnreadableError
from clinsuite.validators.fhir.validation import as_evidence
from clinsuite.validators.fhir.writing import as_json

COMPILED = ("StructureDefinition", "ValueSet", "CodeSystem", "SearchParameter")

_MENTION = re.compile(rf"""(<|<\w+:|"resourceType"\s*:\s*")({"|".join(COMPILED)})\b""".encode())


@dataclass
class Contents:
    manifest: Json = field(default_factory=dict)
    definitions: list[Json] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Why each file was left out that seems to hold a definition. They start with its name."""


def read_package(path: Path) -> list[Json]:
    """Return the definitions in a `.tgz` or a folder, without its examples."""
    if path.is_dir():
        return read_folder(package_root(path)).definitions
    return read_archive(io.BytesIO(files.read_limited(path)), str(path))


def read_archive(file: IO[bytes], name: str) -> list[Json]:
    """Return the definitions in an open `.tgz`, which messages call `name`."""
    return read_files(files.archive_files(file, name), name).definitions


def package_root(folder: Path) -> Path:
    return folder / "package" if (folder / "package" / MANIFEST).is_file() else folder


def read_folder(folder: Path) -> Contents:
    found = files.folder_files(folder).items()
    return read_files(((name, files.read_limited(path)) for name, path in found), str(folder))


def read_files(found: Iterable[tuple[str, bytes]], package: str) -> Contents:
    """Return what the files hold. One that is faulty is left out, and unrelated ones are too."""
    contents = Contents()
    for name, content in found:
        if name == MANIFEST:
            manifest = parse(content, f"{package}: {name}")
            contents.manifest = manifest if isinstance(manifest, dict) else {}
        elif _MENTION.search(content.replace(b"\0", b"")):  # In UTF-16 too, to name that cause.
            try:
                contents.definitions += list(definitions_in(parse(content, name), name))
            except PackageError as error:
                contents.problems.append(str(error))
    contents.problems.sort()
    return contents


def parse(content: bytes, place: str) -> Any:
    """Return a file's JSON value, or the FHIR resource in its XML as JSON."""
    if not content.strip():
        raise PackageError(f"{place}: the file is empty")
    try:
        text = content.decode("utf-8-sig")
        if not reading.is_xml(text):
            return strict_json.loads(text)
        root = reading.read(text, base_r4(), report := Report())
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PackageError(f"{place}:{line}: not UTF-8. Save the file in that encoding.") from None
    except json.JSONDecodeError as error:
        raise PackageError(f"{place}:{error.lineno}: not JSON: {error.msg}") from None
    except ValueError as error:
        raise PackageError(f"{place}: not JSON: {error}") from None
    except UnreadableError as error:
        raise _at(place, error.fault) from None
    # Such a rule would be lost without a word. Elements of later versions may be passed over.
    for fault in report.faults:
        if fault.key in ("fhir.text-for-value", "fhir.attribute-for-element"):
            raise _at(place, fault)
    return as_json(root)


def definitions_in(value: Any, place: str) -> Iterator[Json]:
    """Yield the resource if it is a definition, or those that it holds if it is a Bundle."""
    if not isinstance(value, dict):
        return
    if (type_name := value.get("resourceType")) in COMPILED:
        if not isinstance(value.get("url"), str):
            raise PackageError(f"{place}: the {type_name} has no url, so nothing can refer to it")
        yield {name: member for name, member in value.items() if name != "text"}
    elif type_name == "Bundle" and isinstance(entries := value.get("entry"), list):
        for resource in (entry.get("resource") for entry in entries if isinstance(entry, dict)):
            if isinstance(resource, dict) and ("url" in resource or "entry" in resource):
                yield from definitions_in(resource, place)


def _at(place: str, fault: Fault) -> PackageError:
    found = as_evidence(fault)
    return PackageError(f"{place}:{found.line or 1}: {found.message('en')}")
