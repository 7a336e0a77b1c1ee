"""Writes all entries or none. It loads invalid FHIR, and refuses only what no server could use."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from clinsuite.fhir_server import conditions
from clinsuite.fhir_server.parameters import check_type
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import (
    Key,
    Resource,
    is_usable_id,
    key_of,
    relative,
    with_references,
)
from clinsuite.fhir_server.store import Store

_METHODS = ("DELETE", "POST", "PUT")

Results = dict[int | None, tuple[Key, str]]
"""Each entry's number has its key and HTTP status. A request outside a Bundle has no number."""


def entries_of(bundle: object) -> list[Any]:
    if not isinstance(bundle, dict) or bundle.get("resourceType") != "Bundle":
        raise Refusal(f"expected an object with resourceType Bundle, not {bundle!r:.80}")
    if bundle.get("type") not in ("transaction", "batch"):
        raise Refusal(f"the Bundle's type is {bundle.get('type')!r}, not 'transaction'")
    entries = bundle.get("entry") or []
    if not isinstance(entries, list):
        raise Refusal("Bundle.entry is not a list")
    return entries


class Entry(NamedTuple):
    method: str
    key: Key
    resource: Resource
    full_url: object
    if_none_exist: object


def transact(
    store: Store, entries: list[Any], read_only: Collection[str], *, alone: bool = False
) -> list[tuple[Key, str]]:
    """Return what each entry came to: its resource's key and an HTTP status.

    An entry that is `alone`, as in a batch, can have no conditional references.
    """
    parsed = []
    for number, entry in enumerate(entries):
        with naming(number):
            parsed.append(_parsed(entry))
    results = write(store, dict(enumerate(parsed)), read_only, alone=alone)
    return [results[number] for number in range(len(parsed))]


def write(
    store: Store,
    entries: Mapping[int | None, Entry],
    read_only: Collection[str] = (),
    *,
    alone: bool = False,
    check: Callable[[Results], None] = lambda results: None,
) -> Results:
    """Apply the entries, which are given by number. `check` sees the outcome, and may refuse it."""
    plan = _Plan(store, read_only)
    results = {}
    with store.transaction():
        for number, entry in entries.items():
            with naming(number):
                plan.reserve(entry)
        # R4 fixes this order, so that the outcome does not depend on that of the entries.
        for number, entry in sorted(entries.items(), key=lambda each: _step(each[1])):
            with naming(number):
                results[number] = plan.apply(entry)
        plan.follow_new_ids()
        if not alone:
            conditions.resolve_references(store, plan.written)
        check(results)
    return results


def _step(entry: Entry) -> tuple[int, bool]:
    return _METHODS.index(entry.method), bool(entry.if_none_exist)


@contextmanager
def naming(number: int | None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise refusal if number is None else refusal.within(f"entry[{number}]") from None


def _parsed(entry: object) -> Entry:
    request = entry.get("request") if isinstance(entry, dict) else None
    if not isinstance(entry, dict) or not isinstance(request, dict):
        raise Refusal("a transaction's entry needs a request with method and url")
    method, url = str(request.get("method")).upper(), request.get("url")
    if method not in _METHODS or not isinstance(url, str):
        raise Refusal("request needs a url and the method POST, PUT or DELETE")
    if "?" in url or "ifMatch" in request:
        raise Refusal(f"a conditional {method} is not supported")
    if "://" in relative(url):
        raise Refusal(f"request.url is {url!r}, not of the form Type or Type/id")
    key = key_of(unquote(relative(url)).lstrip("/"))
    check_type(key.type)
    if method != "POST" and not is_usable_id(key.id):
        raise Refusal(f"{method} needs a url of the form Type/id, not {url!r}")
    if method == "DELETE":
        return Entry(method, key, {}, None, None)
    resource = entry.get("resource")
    found = resource.get("resourceType") if isinstance(resource, dict) else None
    if not isinstance(resource, dict) or found != key.type:
        raise Refusal(f"request.url is {url!r}, but the resourceType is {found!r}")
    if method == "PUT" and resource.get("id", key.id) != key.id:
        raise Refusal(f"request.url is {url!r}, but the id is {resource['id']!r}")
    condition = request.get("ifNoneExist") if method == "POST" else None
    return Entry(method, key, resource, entry.get("fullUrl"), condition)


class _Plan:
    def __init__(self, store: Store, read_only: Collection[str]) -> None:
        self._store = store
        self._read_only = read_only
        self._reserved: set[Key] = set()
        self._aliases: dict[str, str] = {}
        self.written: dict[Key, Resource] = {}
        """This holds each resource as the client gave it."""

    def reserve(self, entry: Entry) -> None:
        """Keep the id of a PUT or DELETE from being given to a POST."""
        if entry.method == "POST":
            return
        if entry.key in self._reserved:
            raise Refusal(f"{entry.key} is written twice")
        self._reserved.add(entry.key)
        if entry.method == "PUT":
            self._name(entry, entry.key)

    def apply(self, entry: Entry) -> tuple[Key, str]:
        key, condition = entry.key, entry.if_none_exist
        if condition and (found := conditions.existing(self._store, key.type, condition)):
            self._name(entry, found)
            return found, "200 OK"
        if key.type in self._read_only:
            unmatched = f", and none matches ifNoneExist {condition!r:.200}" if condition else ""
            raise Refusal(f"{key.type} is read-only{unmatched}", 403)
        if entry.method == "DELETE":
            self._store.put(key, None)
            return key, "204 No Content"
        if entry.method == "POST":
            key = self._store.new_key(key.type, entry.resource.get("id"), self._reserved)
            self._name(entry, key)
        status = "200 OK" if key in self._store.resources else "201 Created"
        self.written[key] = entry.resource
        self._put(key)
        return key, status

    def follow_new_ids(self) -> None:
        """Point references at the entries that got their id after the referring one was stored."""
        for key in self.written:
            self._put(key)

    def _name(self, entry: Entry, key: Key) -> None:
        for alias in (entry.full_url, f"{key.type}/{entry.resource.get('id')}"):
            if not self._store.strict or alias not in ("", f"{key.type}/"):
                self._aliases.setdefault(str(alias), str(key))

    def _put(self, key: Key) -> None:
        resource = with_references(self.written[key], lambda to: self._aliases.get(to, to))
        meta = resource.get("meta")
        updated = self._store.stamp(key)
        resource |= {"id": key.id, "meta": (meta if isinstance(meta, dict) else {}) | updated}
        self._store.put(key, resource)


def response_entry(key: Key, status: str) -> dict[str, Any]:
    return {"response": {"status": status, "location": quote(str(key), errors="replace")}}
