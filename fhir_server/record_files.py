"""Reads the resources in one file: a Bundle, NDJSON or a single resource."""

import gzip
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from clinsuite.fhir_server.resources import Resource
from clinsuite.validators import strict_json
from clinsuite.validators.fhir import reading
from clinsuite.validators.fhir.definitions import base_r4
from clinsuite.validators.fhir.validation import as_evidence, read_document
from clinsuite.validators.fhir.writing import as_json

SUFFIXES = (".json", ".ndjson", ".jsonl", ".xml")


class RecordsError(ValueError):
    """The records cannot be used. The message names the file and the place."""


class Found(NamedTuple):
    place: str
    resource: Resource
    full_url: str = ""


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def content_of(path: Path, most: int) -> bytes:
    """Return the file's content, unpacked, up to one byte more than `most`."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            return file.read(most + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise RecordsError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def documents_in(path: Path, content: bytes) -> Iterator[list[Found]]:
    """Yield the resources of each Bundle or line, among which a `fullUrl` holds."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise RecordsError(f"{path}, line {line}: the file is not UTF-8") from None
    if reading.is_xml(text):
        yield list(_resources(str(path), _xml(path, text)))
    elif suffix_of(path) in (".ndjson", ".jsonl"):
        for number, row in enumerate(text.split("\n"), 1):
            if row.strip():
                yield list(_resources(f"{path}, line {number}", _json(path, row, number)))
    else:
        yield list(_resources(str(path), _json(path, text)))


def _json(path: Path, text: str, line: int = 0) -> Any:
    def refuse(name: str) -> None:
        raise ValueError(f"an object has {name!r} twice")

    try:
        return strict_json.loads(text, refuse)
    except json.JSONDecodeError as error:
        advice = "; name NDJSON *.ndjson" if error.msg == "Extra data" and not line else ""
        place = f"{path}, line {line or error.lineno}, column {error.colno}"
        raise RecordsError(f"{place}: not JSON ({error.msg}){advice}") from None
    except ValueError as error:
        raise RecordsError(f"{path}{f', line {line}' * bool(line)}: {error}") from None


def _xml(path: Path, text: str) -> Resource:
    document = read_document(text, base_r4())
    if document.root and not document.unread:
        return as_json(document.root)
    # What cannot be read would be missing from the records.
    fault = as_evidence(document.report.faults[0])
    raise RecordsError(f"{path}, line {fault.line or 1}: {fault.message('en')}")


def _resources(place: str, value: Any, full_url: str = "") -> Iterator[Found]:
    type = value.get("resourceType") if isinstance(value, dict) else None
    if not isinstance(type, str):
        raise RecordsError(f"{place}: expected a resource, which is an object with a resourceType")
    if type not in base_r4().resource_types:
        raise RecordsError(f"{place}: {type!r:.80} is no resource type of FHIR R4")
    if type != "Bundle":
        yield Found(place, value, full_url)
        return
    if not isinstance(entries := value.get("entry", []), list):
        raise RecordsError(f"{place}: Bundle.entry is not a list")
    for number, entry in enumerate(entries):
        members = entry if isinstance(entry, dict) else {}
        if members.get("search") != {"mode": "outcome"}:
            resource, request = members.get("resource"), members.get("request")
            if isinstance(resource, dict) and isinstance(request, dict):
                resource = _with_id_of(request, resource)
            url = str(members.get("fullUrl") or "")
            yield from _resources(f"{place}, entry[{number}]", resource, url)


def _with_id_of(request: dict[str, Any], resource: Resource) -> Resource:
    """Give a resource without an id the one under which its entry would put it."""
    type, _, id = str(request.get("url")).partition("/")
    is_named = request.get("method") == "PUT" and type == resource.get("resourceType")
    return {"id": id} | resource if is_named and id else resource
