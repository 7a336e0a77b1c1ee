"""Writes, all or nothing. Only what no server could act on is refused; invalid FHIR is loaded."""

from collections.abc import Collection
from typing import Any
from urllib.parse import quote, unquote

from clinsuite.sandbox.fhir import criteria
from clinsuite.sandbox.fhir.parameters import check_type
from clinsuite.sandbox.fhir.refusal import Refusal
from clinsuite.sandbox.fhir.resources import (
    Key,
    Resource,
    is_usable_id,
    key_of,
    relative,
    with_references,
)
from clinsuite.sandbox.fhir.store import Store
from clinsuite.sandbox.web import parameters_of


def entries_of(bundle: object) -> list[Any]:
    if not isinstance(bundle, dict) or bundle.get("resourceType") != "Bundle":
        raise Refusal(f"expected an object with resourceType Bundle, not {bundle!r:.80}")
    if bundle.get("type") not in ("transaction", "batch"):
        raise Refusal(f"the Bundle's type is {bundle.get('type')!r}, not 'transaction'")
    entries = bundle.get("entry") or []
    if not isinstance(entries, list):
        raise Refusal("Bundle.entry is not a list")
    return entries


def transact(store: Store, entries: list[Any], read_only: Collection[str]) -> list[tuple[Key, str]]:
    """What each entry came to: its resource's key and an HTTP status."""
    plan = _Plan(store, read_only)
    results = []
    for number, entry in enumerate(entries):
        try:
            results.append(plan.add(entry))
        except Refusal as refusal:
            raise Refusal(f"entry[{number}]: {refusal}", refusal.status) from None
    store.write({key: plan.stored(key) for key in plan.changes})
    return results


class _Plan:
    def __init__(self, store: Store, read_only: Collection[str]) -> None:
        self._store = store
        self._read_only = read_only
        self._aliases: dict[str, str] = {}
        self.changes: dict[Key, Resource | None] = {}

    def add(self, entry: object) -> tuple[Key, str]:
        request = entry.get("request") if isinstance(entry, dict) else None
        if not isinstance(entry, dict) or not isinstance(request, dict):
            raise Refusal("a transaction's entry needs a request with method and url")
        method, url = str(request.get("method")).upper(), request.get("url")
        if method not in {"POST", "PUT", "DELETE"} or not isinstance(url, str):
            raise Refusal("request needs a url and the method POST, PUT or DELETE")
        if "?" in url or "ifMatch" in request:
            raise Refusal(f"a conditional {method} is not supported")
        if "://" in relative(url):
            raise Refusal(f"request.url is {url!r}, not of the form Type or Type/id")
        key = key_of(unquote(relative(url)).lstrip("/"))
        if key.type in self._read_only:
            raise Refusal(f"{key.type} is read-only", 403)
        check_type(key.type)
        if method != "POST" and not is_usable_id(key.id):
            raise Refusal(f"{method} needs a url of the form Type/id, not {url!r}")
        if method != "POST" and key in self.changes:
            raise Refusal(f"{key} is written twice")
        if method == "DELETE":
            self.changes[key] = None
            return key, "204 No Content"
        resource = entry.get("resource")
        found = resource.get("resourceType") if isinstance(resource, dict) else None
        if not isinstance(resource, dict) or found != key.type:
            raise Refusal(f"request.url is {url!r}, but the resourceType is {found!r}")
        if method == "PUT" and resource.get("id", key.id) != key.id:
            raise Refusal(f"request.url is {url!r}, but the id is {resource['id']!r}")
        existing = self._existing(key.type, request.get("ifNoneExist"))
        if method == "POST":
            key = existing or self._new_key(key.type, resource.get("id"))
        if not existing:
            self.changes[key] = resource
        for alias in (entry.get("fullUrl"), f"{key.type}/{resource.get('id')}"):
            self._aliases.setdefault(str(alias), str(key))
        return key, "200 OK" if key in self._store.resources else "201 Created"

    def stored(self, key: Key) -> Resource | None:
        if (given := self.changes[key]) is None:
            return None
        resource: Resource = with_references(given, lambda to: self._aliases.get(to, to))
        meta = resource.get("meta")
        updated = {"lastUpdated": self._store.now.isoformat()}
        return resource | {"id": key.id, "meta": (meta if isinstance(meta, dict) else {}) | updated}

    def _new_key(self, type: str, wanted: object) -> Key:
        """The client's id while it is free: `obs-1` of one patient must not replace another's."""
        key = Key(type, str(wanted) if is_usable_id(wanted) else "")
        number = self._store.writes + len(self.changes)
        while not key.id or key in self.changes or key in self._store.resources:
            key, number = Key(type, f"auto-{number}"), number + 1
        return key

    def _existing(self, type: str, condition: object) -> Key | None:
        if not condition:
            return None
        ids = criteria.select(self._store, type, parameters_of(str(condition).rpartition("?")[2]))
        if len(ids) > 1:
            raise Refusal("ifNoneExist matches more than one resource", 412)
        return Key(type, ids[0]) if ids else None


def response_entry(key: Key, status: str) -> dict[str, Any]:
    return {"response": {"status": status, "location": quote(str(key), errors="replace")}}
