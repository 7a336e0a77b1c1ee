"""Reads and builds the contest's message Bundle, which has one Library for each criterion.

To be valid R4, a built one has `http://` before the contest's event system. Either form is read.
"""

import base64
import json
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json
from clinsuite.catalog.hashing import normalise
from clinsuite.kinds.cohort.invalid_fhir import InvalidFhir
from clinsuite.kinds.cohort.steps import Entry, ReadyBundles
from clinsuite.validators.evidence import evidence

PREFIX = "cnwqk"
# The contest's own samples leave out the scheme, which is not valid FHIR.
EVENT = {"system": "http://chip2025.cn.medcodegpt.www", "code": "library-publish"}
LIBRARY_TYPE = {
    "system": "http://terminology.hl7.org/CodeSystem/library-type",
    "code": "logic-library",
}


@dataclass(frozen=True)
class Submission:
    entries: dict[str, Entry]
    """By the Library's name, in lower case."""
    warnings: list[str]

    def entry_for(self, profile_id: str) -> Entry:
        name = PREFIX + profile_id
        return self.entries.get(name.lower(), evidence("cohort.not_submitted", name=name))


def read_submission(path: Path) -> Submission:
    bundle = read_json(path)
    if not isinstance(bundle, dict) or bundle.get("resourceType") != "Bundle":
        raise InputError(f"{path}: not a FHIR Bundle. `suite cohort pack` builds a submission.")
    entries: dict[str, Entry] = {}
    for number, entry in enumerate(bundle["entry"] if _is_list(bundle.get("entry")) else ()):
        library = entry.get("resource") if isinstance(entry, dict) else None
        if isinstance(library, dict) and library.get("resourceType") == "Library":
            name = str(library.get("name") or f"(no name, entry[{number}])").strip().lower()
            content = _content(library.get("content"))
            if entries.setdefault(name, content) != content:
                raise InputError(f"{path}, entry[{number}]: a second, different Library {name}")
    if not entries and bundle.get("type") != "message":
        raise InputError(f"{path}: not a Bundle of type message with a Library for each criterion")
    invalid = InvalidFhir()
    if _is_list(bundle.get("entry")):
        invalid.add(bundle)
    return Submission(entries, [f"Not valid R4: {issue.text('en')}" for issue in invalid.issues])


def message_bundle(generators: Mapping[str, str], team: str) -> dict[str, Any]:
    """Return the message Bundle for these generators, which are given by profile id."""
    # fhir.resources has no R4. These elements are the same in R4B.
    from fhir.resources.R4B.bundle import Bundle

    libraries = [_entry(_library(PREFIX + id, code)) for id, code in generators.items()]
    header = {
        "resourceType": "MessageHeader",
        "eventCoding": EVENT,
        "source": {"name": team, "software": "clinsuite", "endpoint": "urn:clinsuite:cohort-pack"},
        "focus": [{"reference": library["fullUrl"]} for library in libraries],
    }
    bundle = {
        "type": "message",
        "timestamp": datetime.now(UTC).replace(microsecond=0),
        "entry": [_entry(header), *libraries],
    }
    built: dict[str, Any] = json.loads(Bundle.model_validate(bundle).model_dump_json())
    return built


def _is_list(value: object) -> bool:
    return isinstance(value, list) and bool(value)


def _content(attachments: Any) -> Entry:
    first = attachments[0] if _is_list(attachments) else attachments
    if not isinstance(first, dict) or not first.get("data"):
        return ""
    try:
        data = base64.b64decode("".join(str(first["data"]).split()), validate=True)
    except ValueError:
        return evidence("cohort.unreadable_library", problem="content[0].data is not base64.")
    try:
        text = normalise(data.decode())
        if "json" not in str(first.get("contentType")).lower():
            return text
        ready = json.loads(text)
    except (ValueError, RecursionError) as error:
        return evidence("cohort.unreadable_library", problem=f"{error}.")
    return ReadyBundles(ready if isinstance(ready, list) else [ready])


def _library(name: str, code: str) -> dict[str, Any]:
    content = {"contentType": "text/x-python", "title": f"{name}.py"}
    data = {"data": base64.b64encode(code.encode()).decode()} if code else {}
    return {
        "resourceType": "Library",
        "name": name,
        "status": "active",
        "type": {"coding": [LIBRARY_TYPE]},
        "content": [content | data],
    }


def _entry(resource: dict[str, Any]) -> dict[str, Any]:
    id = uuid.uuid4()
    return {"fullUrl": id.urn, "resource": resource | {"id": str(id)}}
