"""Answers the routes that the contest's service code expects on port 3456.

Each record has a read-only Patient whose id is also its identifier, and `/api/empi/mapping` maps
that id to itself. The terminology base is only the start of canonical URLs, and answers with 404.
"""

import json
import threading
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, quote, unquote

from clinsuite.fhir_server.messages import FHIR_JSON, Request, Response, json_response
from clinsuite.fhir_server.parameters import check_type, supported
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import BASE_PATH, Key, Resource
from clinsuite.fhir_server.search import check_format, criteria_among, filled, search
from clinsuite.fhir_server.store import Store
from clinsuite.fhir_server.transaction import entries_of, response_entry, transact
from clinsuite.validators import strict_json
from clinsuite.validators.fhir.definitions import base_r4

PORT = 3456
FHIR_BASE = f"http://localhost:{PORT}{BASE_PATH}"
TERMINOLOGY_BASE = f"http://localhost:{PORT}/api/terminology"
MAPPING_PATH = "/api/empi/mapping"
MAX_CRITERIA_KEPT = 1000


class FhirServer:
    def __init__(self, store: Store, patients: Iterable[str]) -> None:
        self.store = store
        self.read_only: Collection[str] = {"Patient"}
        self.searched: dict[str, dict[tuple[str, str], None]] = {}
        """This holds the criteria of all searches, by resource type."""
        self.returned: set[Key] = set()
        """These resources were read, or were the result of a search."""
        self.first_refusal = ""
        """It is kept because service code tends to swallow errors and report nobody."""
        self._lock = threading.Lock()
        with store.transaction():
            for id in patients:
                store.put(Key("Patient", id), _patient(id))

    def load(self, bundle: object) -> Resource:
        """Apply a transaction or batch and return its response. A Refusal has changed nothing."""
        with self._lock:
            return self._load(bundle)

    def begin_query(self) -> None:
        self.read_only = base_r4().resource_types
        self.searched, self.returned, self.first_refusal = {}, set(), ""

    def __call__(self, request: Request) -> Response:
        with self._lock:
            try:
                return self._route(request)
            except Refusal as refusal:
                if refusal.status != 404:
                    self.first_refusal = self.first_refusal or str(refusal)
                return json_response(refusal.status, refusal.outcome())

    def _route(self, request: Request) -> Response:
        parameters = filled(parse_qsl(request.query))
        if (request.method, request.path) == ("GET", MAPPING_PATH):
            return json_response(200, self._mapping(dict(parameters)), "application/json")
        if not f"{request.path}/".startswith(f"{BASE_PATH}/"):
            raise Refusal(f"nothing is served at {request.path}", 404)
        base = f"http://{quote(request.host, safe=':[]')}{BASE_PATH}"
        steps = [unquote(step) for step in request.path.removeprefix(BASE_PATH).split("/") if step]
        match request.method, steps:
            case "GET", ["metadata"]:
                return Response(200, _capabilities(), {"Content-Type": FHIR_JSON})
            case "GET", [type]:
                found = self._search(type, parameters, base)
            case "POST", [type, "_search"]:
                parameters += filled(parse_qsl(request.body.decode(errors="replace")))
                found = self._search(type, parameters, base)
            case "GET", [type, id] if not id.startswith(("$", "_history", "_search")):
                check_format(parameters)
                found = self._read(Key(type, id))
            case "POST", []:
                check_format(parameters)
                found = self._load(_json(request.body))
            case ("POST", [_]) | ("PUT" | "DELETE", [_, _]):
                check_format(parameters)
                return self._write(request, quote("/".join(steps)), base)
            case _:
                raise Refusal(f"{request.method} {request.path} is not supported", 405)
        return json_response(200, found)

    def _mapping(self, asked: dict[str, str]) -> dict[str, str]:
        """Map a patient's document id to the patient's id, which is the same."""
        return {"targetId": self._read(Key("Patient", asked.get("sourceId", "")))["id"]}

    def _read(self, key: Key) -> Resource:
        if key not in self.store.resources:
            raise Refusal(f"there is no {key}", 404)
        self.returned.add(key)
        return self.store.resources[key]

    def _search(self, type: str, parameters: list[tuple[str, str]], base: str) -> Resource:
        check_type(type)
        bundle = search(self.store, type, parameters, base)
        if len(known := self.searched.setdefault(type, {})) < MAX_CRITERIA_KEPT:
            known.update(dict.fromkeys(criteria_among(parameters)))
        for resource in (entry.get("resource", {}) for entry in bundle.get("entry", ())):
            self.returned.add(Key(resource.get("resourceType", ""), resource.get("id", "")))
        return bundle

    def _load(self, bundle: Any) -> Resource:
        entries = entries_of(bundle)
        if bundle["type"] == "transaction":
            results = [response_entry(*r) for r in transact(self.store, entries, self.read_only)]
        else:
            results = [self._batch_entry(entry) for entry in entries]
        response = {"resourceType": "Bundle", "type": f"{bundle['type']}-response"}
        return response | ({"entry": results} if results else {})

    def _batch_entry(self, entry: object) -> dict[str, Any]:
        try:
            return response_entry(*transact(self.store, [entry], self.read_only, alone=True)[0])
        except Refusal as refusal:
            return {"response": {"status": str(refusal.status), "outcome": refusal.outcome()}}

    def _write(self, request: Request, url: str, base: str) -> Response:
        entry = {
            "request": {"method": request.method, "url": url, "ifNoneExist": request.if_none_exist},
            "resource": _json(request.body) if request.body else None,
        }
        [(key, status)] = transact(self.store, [entry], self.read_only, alone=True)
        if request.method == "DELETE":
            return Response(204)
        location = f"{base}/{quote(str(key))}"
        return json_response(int(status[:3]), self._read(key), Location=location)


def _patient(id: str) -> Resource:
    """Return a Patient without any fact that a criterion could ask for."""
    name = {"text": id, "family": id, "given": [id]}
    return {"resourceType": "Patient", "id": id, "identifier": [{"value": id}], "name": [name]}


def _json(body: bytes) -> Any:
    try:
        return strict_json.loads(body)
    except ValueError as error:
        raise Refusal(f"the body is not JSON ({error})") from None


@cache
def _capabilities() -> bytes:
    def offer(type: str) -> dict[str, Any]:
        writes = [] if type == "Patient" else ["create", "update", "delete"]
        return {
            "type": type,
            "interaction": [{"code": code} for code in ["read", "search-type", *writes]],
            "conditionalCreate": True,
            "searchParam": [{"name": p.code, "type": p.type} for p in supported(type).values()],
        }

    rest = {
        "mode": "server",
        "resource": [offer(type) for type in sorted(base_r4().resource_types)],
        "interaction": [{"code": "transaction"}, {"code": "batch"}],
    }
    statement = {
        "resourceType": "CapabilityStatement",
        "status": "active",
        "date": "2025-11-01",
        "kind": "instance",
        "software": {"name": "clinsuite"},
        "implementation": {"description": "The embedded server of clinsuite"},
        "fhirVersion": "4.0.1",
        "format": ["json"],
        "rest": [rest],
    }
    return json.dumps(statement).encode()
