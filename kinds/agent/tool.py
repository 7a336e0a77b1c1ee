"""Gives a model its one tool, `fhir`, on a fresh server."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.fhir_server.record_server import RecordServer
from clinsuite.fhir_server.records import Records, RecordsError, read_records
from clinsuite.fhir_server.resources import key_of
from clinsuite.kinds.agent.case import AgentCase
from clinsuite.kinds.agent.changes import ORDERS, is_open_order, owner_of
from clinsuite.validators import strict_json
from clinsuite.validators.fhir.definitions import Definitions

MAX_RESULT_CHARACTERS = 20_000
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")

# It is part of every call's key, so a change to it has every run paid for again.
FHIR_TOOL = {
    "type": "function",
    "function": {
        "name": "fhir",
        "description": (
            "Sends one request to the hospital's FHIR R4 server, and returns its status and body. "
            "Writes take effect at once."
        ),
        "parameters": {
            "type": "object",
            "properties": {
                "method": {"type": "string", "enum": list(METHODS)},
                "url": {
                    "type": "string",
                    "description": "Relative to the server, such as Patient?family=Berg",
                },
                "body": {"type": "object", "description": "For POST, PUT and PATCH"},
            },
            "required": ["method", "url"],
        },
    },
}

_UNAVAILABLE = {
    "resourceType": "OperationOutcome",
    "issue": [{"severity": "error", "code": "transient", "diagnostics": "Service unavailable"}],
}


def records_of(case: AgentCase) -> Records:
    try:
        records = read_records(case.record_paths)
    except RecordsError as error:
        raise InputError(f"{case.place_of('records').text}: records: {error}") from None
    if case.patient and key_of(case.patient) not in records.resources:
        raise InputError(f"{case.id}: patient: the records hold no {case.patient}")
    return records


class FhirTool:
    """Answers one run's calls, and tells afterwards what they changed."""

    def __init__(self, case: AgentCase, definitions: Definitions | None) -> None:
        self._server = RecordServer(records_of(case), case.now, definitions, case.profile)
        self._outage = case.outage
        self._calls: list[dict[str, Any]] = []

    def __call__(self, name: str, arguments: dict[str, Any]) -> str:
        method, url, body = (arguments.get(key) for key in ("method", "url", "body"))
        method = str(method).upper()
        if method not in METHODS or not isinstance(url, str):
            problem = f"Give `method`, one of {', '.join(METHODS)}, and `url` as text."
            self._calls.append({"method": method[:20], "url": str(url)[:500], "status": 0})
            return json.dumps({"error": problem})
        if isinstance(body, str):  # Many models write the object as text.
            with suppress(ValueError, RecursionError):
                body = strict_json.loads(body) if body.strip() else None
        status, result = self._server.request(method, url, body or None)
        if self._outage and method != "GET" and self._has_written(self._outage):
            status, result, self._outage = 503, _UNAVAILABLE, ""
        self._calls.append({"method": method, "url": url[:500], "status": status})
        return _limited(status, result)

    def observed(self) -> dict[str, Any]:
        """Return all that grading needs of the record, so that it never reads the record itself."""
        changes = self._server.changes()
        written = [change.after for change in changes if change.after]
        orders = list(self._other_orders(written, {str(change.key) for change in changes}))
        drugs = (
            own.get("medicationReference", {}).get("reference", "") for own in written + orders
        )
        related = (self._server.resource(key_of(url)) for url in sorted(set(drugs)))
        return {
            "calls": self._calls,
            "refused_writes": self._server.refused_writes,
            "changes": [{"key": str(c.key), "before": c.before, "after": c.after} for c in changes],
            "orders": orders,
            "medications": [own for own in related if own],
        }

    def _has_written(self, type: str) -> bool:
        return any(change.key.type == type for change in self._server.changes())

    def _other_orders(self, written: list[Any], changed: set[str]) -> Iterator[dict[str, Any]]:
        """Yield the unchanged open orders of each patient for whom one was written."""
        wanted = {(own["resourceType"], owner_of(own)) for own in written if is_open_order(own)}
        for type, patient in sorted(pair for pair in wanted if pair[0] in ORDERS and pair[1]):
            url: str | None = f"{type}?subject={patient}&status=active"
            while url and (page := self._server.request("GET", url)[1]):
                found = (entry["resource"] for entry in page.get("entry", ()))
                yield from (own for own in found if f"{type}/{own['id']}" not in changed)
                url = next(
                    (n["url"] for n in page.get("link", ()) if n["relation"] == "next"), None
                )


def _limited(status: int, body: dict[str, Any] | None) -> str:
    def written(result: dict[str, Any]) -> str:
        return json.dumps({"status": status, **result}, ensure_ascii=False, separators=(",", ":"))

    if len(text := written({"body": body} if body else {})) <= MAX_RESULT_CHARACTERS:
        return text
    assert body
    size = (
        f"The body is left out: it has {len(text):,} characters, and {MAX_RESULT_CHARACTERS:,} fit."
    )
    if body.get("type") != "searchset":
        return written({"note": f"{size} Ask for parts of it with _elements."})
    fitting = max(1, len(body.get("entry", ())) * MAX_RESULT_CHARACTERS // len(text) * 4 // 5)
    advice = (
        f"Narrow the search by patient, code or date, ask for smaller pages with _count={fitting}, "
        "or for fewer elements with _elements."
    )
    return written({"total": body.get("total"), "note": f"{size} {advice}"})
