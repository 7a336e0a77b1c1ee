"""Lets the user's own FHIR server store the resources and decide what each search finds.

Sandboxed code never talks to it. Every id and reference is replaced by one that only this run
has, every search is narrowed to this run's tag, and all is deleted at the end.
"""

import hashlib
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests

from clinsuite.catalog.urls import login_in, without_secrets
from clinsuite.fhir_server import matching
from clinsuite.fhir_server.parameters import supported
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import Key, Resource, key_of, texts_in, with_references
from clinsuite.fhir_server.store import Changes, Store
from clinsuite.validators.fhir.definitions import base_r4

TAG_SYSTEM = "urn:clinsuite:run"
TIMEOUT_SECONDS = 120
MAX_PAGES = 10_000
_HEADERS = {
    "Accept": "application/fhir+json",
    "Content-Type": "application/fhir+json",
    "Prefer": "handling=strict",
    "Cache-Control": "no-cache",
}
_REJECTED = (400, 422)
_ACT_ON_THE_SERVER = frozenset({"Subscription", "Bundle", "Binary", "NamingSystem"})


class RemoteServerError(Exception):
    """The user's server failed or cannot be reached, which is no fault of the graded code."""


class _PartlyWritten(Refusal):
    """The server refused an entry, and may have kept the transaction's others."""


@contextmanager
def remote_store(url: str, now: datetime) -> Iterator["RemoteStore"]:
    with requests.Session() as session:
        session.auth = login_in(url)  # type: ignore[assignment]
        store = RemoteStore(url, now, session)
        try:
            yield store
        finally:
            store.clean_up()


class RemoteStore(Store):
    def __init__(self, url: str, now: datetime, session: requests.Session) -> None:
        super().__init__(now)
        self._url = url.rstrip("/")
        self._session = session
        self._run = uuid.uuid4().hex
        self._sent: dict[Key, str] = {}
        """This maps each key on the user's server to the resource's id here."""

    def check(self) -> None:
        version = str(self._ask("GET", f"{self._url}/metadata").get("fhirVersion"))
        if not version.startswith("4."):
            raise self._fault(f"its /metadata names FHIR version {version}, not R4")

    def mirror(self, changes: Changes) -> None:
        for type in {key.type for key in changes}:
            if type in _ACT_ON_THE_SERVER or ("url" in supported(type) and type != "Device"):
                raise Refusal(f"a {type} could change how your own server works", 403)
        # Noted first: a reply may get lost after the server has written.
        new = {there: key.id for key in changes if (there := self._there(key)) not in self._sent}
        self._sent |= new
        try:
            self._transact([self._entry(key, resource) for key, resource in changes.items()])
        except Refusal as refusal:
            if not isinstance(refusal, _PartlyWritten):
                for key in new:
                    del self._sent[key]
            if any(key.type == "Patient" for key in changes):
                raise self._fault(f"it refused to create the patients: {refusal}") from None
            raise

    def matches_elsewhere(self, type: str, criteria: list[tuple[str, str]]) -> set[str]:
        query = [(name, self._value_there(type, name, value)) for name, value in criteria]
        query += [("_tag", f"{TAG_SYSTEM}|{self._run}"), ("_count", "1000")]
        url = f"{self._url}/{type}"
        page = self._page(type, url, params=query)
        found = set()
        for _ in range(MAX_PAGES):
            for entry in page.get("entry", ()):
                id = self._sent.get(Key(type, entry.get("resource", {}).get("id")), "")
                if id in self.ids(type):
                    found.add(id)
            links = [link["url"] for link in page.get("link", ()) if link["relation"] == "next"]
            if not links:
                return found
            url = self._linked(links[0], url, type)
            page = self._page(type, url)
        raise self._fault(f"a search has more than {MAX_PAGES:,} pages")

    def _page(self, type: str, url: str, **content: Any) -> Any:
        try:
            page = self._ask("GET", url, **content)
        except Refusal as refusal:
            raise self._fault(f"it refused a valid search for {type}: {refusal}") from None
        if page.get("resourceType") != "Bundle":
            raise self._fault(f"its answer to a search for {type} is no Bundle")
        return page

    def _linked(self, link: str, current: str, type: str) -> str:
        """Return the link on the user's host, since behind a proxy it often names a wrong one."""
        own, linked = urlsplit(self._url), urlsplit(link)
        if not linked.path and not linked.netloc:
            path = urlsplit(current).path
        elif linked.path.rstrip("/") == "" or linked.path.split("/")[:2] == ["", type]:
            # The server takes its base for the root.
            path = own.path + linked.path.rstrip("/")
        else:
            path = urljoin(f"{own.path}/", linked.path)
        return own._replace(path=path, query=linked.query).geturl()

    def clean_up(self) -> None:
        deletions = [{"request": {"method": "DELETE", "url": str(key)}} for key in self._sent]
        try:
            self._transact(deletions[::-1])
        except (Refusal, RemoteServerError) as error:
            tag = f"{TAG_SYSTEM}|{self._run}"
            raise RemoteServerError(
                f"{error} Resources with the tag {tag} may be left on the FHIR server."
            ) from None

    def _there(self, key: Key) -> Key:
        id = hashlib.sha256(ascii((self._run, key.id)).encode()).hexdigest()[:32]
        return Key(key.type, f"cs-{id}")

    def _reference_there(self, reference: str) -> str:
        if reference.startswith("#"):
            return reference
        key = key_of(reference)
        # Absolute and conditional references could lead to the user's own data.
        is_plain = key.type in base_r4().resource_types
        return str(self._there(key if is_plain else Key("Basic", reference)))

    def _value_there(self, type: str, name: str, value: str) -> str:
        if name.startswith("_has:"):
            _, source, _, inner = name.split(":", 3)
            return self._value_there(source, inner, value)
        link, _, inner = name.partition(".")
        code, _, modifier = link.partition(":")
        parameter = supported(type)[code]
        if inner:
            targets = [modifier] if modifier else parameter.targets or base_r4().resource_types
            target = next(t for t in targets if inner.partition(":")[0] in supported(t))
            return self._value_there(target, inner, value)
        if modifier in {"missing", "identifier"} or (
            code != "_id" and parameter.type != "reference"
        ):
            return value
        return ",".join(
            self._reference_there(part) if "/" in part else self._there(Key("", part)).id
            for part in map(matching.unescaped, matching.split(value, ","))
        )

    def _entry(self, key: Key, resource: Resource | None) -> dict[str, Any]:
        there = self._there(key)
        if resource is None:
            return {"request": {"method": "DELETE", "url": str(there)}}
        meta = resource.get("meta", {})
        tags = meta["tag"] if isinstance(meta.get("tag"), list) else []
        meta = {name: meta[name] for name in ("profile", "source") if name in meta}
        meta["tag"] = [*tags, {"system": TAG_SYSTEM, "code": self._run}]
        copy = with_references(resource, self._reference_there) | {"id": there.id, "meta": meta}
        return {"resource": copy, "request": {"method": "PUT", "url": str(there)}}

    def _transact(self, entries: list[dict[str, Any]]) -> None:
        """Send a transaction and check each entry, as some servers answer 200 if one fails."""
        if not entries:
            return
        bundle = {"resourceType": "Bundle", "type": "transaction", "entry": entries}
        reply = self._ask("POST", self._url, json=bundle)
        results = reply.get("entry", [])
        if reply.get("resourceType") != "Bundle" or not isinstance(results, list):
            said = _said_in(reply) or "no cause given"
            raise self._fault(f"its answer to a transaction is no Bundle ({said})")
        rejected = []
        for entry, result in zip(entries, results, strict=False):
            method, status = entry["request"]["method"], _status_of(result)
            if status // 100 == 2 or (method == "DELETE" and status in (404, 410)):
                continue
            problem = f"a {method} of a {key_of(entry['request']['url']).type} in a transaction "
            problem += f"has the status {status}" if status else "has no status"
            problem += f" ({said})" if (said := _said_in(result)) else ""
            if status not in _REJECTED:
                raise self._fault(problem)
            rejected.append(problem)
        if rejected:
            raise _PartlyWritten(rejected[0])
        if results and len(results) != len(entries):
            raise self._fault(
                f"it answered {len(results)} of a transaction's {len(entries)} entries"
            )

    def _ask(self, method: str, url: str, **content: Any) -> Any:
        try:
            response = self._session.request(
                method,
                url,
                headers=_HEADERS,
                timeout=TIMEOUT_SECONDS,
                allow_redirects=False,
                **content,
            )
        except requests.RequestException as error:
            raise self._fault(f"no answer ({type(error).__name__})") from None
        if response.status_code not in {200, *_REJECTED}:
            raise self._fault(f"HTTP {response.status_code}")
        try:
            body = response.json()
        except ValueError:
            body = None
        if not isinstance(body, dict):
            raise self._fault("its answer is not FHIR JSON")
        if not response.ok:
            raise Refusal(_said_in(body) or f"HTTP {response.status_code}")
        return body

    def _fault(self, problem: str) -> RemoteServerError:
        return RemoteServerError(f"The FHIR server {without_secrets(self._url)}: {problem}.")


def _status_of(entry: object) -> int:
    match entry:
        case {"response": {"status": status}} if code := re.match(r"\s*(\d{3})", str(status)):
            return int(code[1])
    return 0


def _said_in(outcome: object) -> str:
    return "; ".join(text for name, text in texts_in(outcome) if name in {"diagnostics", "text"})
