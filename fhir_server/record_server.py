"""Serves one run's copy of the records, validates each write, and tells what has changed."""

import logging
import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import datetime, timezone
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import quote

from clinsuite.fhir_server.admission import Admission
from clinsuite.fhir_server.calls import Call, call_in, call_of, is_write, json_of
from clinsuite.fhir_server.capabilities import capabilities
from clinsuite.fhir_server.layers import VersionedStore
from clinsuite.fhir_server.messages import Request, Response, json_response
from clinsuite.fhir_server.queries import parameters_in
from clinsuite.fhir_server.reads import read
from clinsuite.fhir_server.records import Records
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import BASE_PATH, Key, Resource
from clinsuite.fhir_server.search import check_format
from clinsuite.fhir_server.transaction import Results, entries_of, naming, write
from clinsuite.fhir_server.writes import entry_of
from clinsuite.validators.fhir.definitions import Definitions, base_r4

BASE_URL = f"http://localhost{BASE_PATH}"
MAX_ENTRIES = 500


class Change(NamedTuple):
    key: Key
    before: Resource | None
    """It is None for a resource that was created."""
    after: Resource | None
    """It is None for a resource that was deleted."""


class _Answer(NamedTuple):
    status: int
    body: Resource | None = None
    location: str = ""


class RecordServer:
    def __init__(
        self,
        records: Records,
        now: datetime,
        definitions: Definitions | None = None,
        profiles: Sequence[str] = (),
    ) -> None:
        if (offset := now.utcoffset()) is None:
            raise ValueError("the server's clock needs a time zone")
        # The shared periods are kept by time zone, and not every kind of zone is hashable.
        now = now if isinstance(now.tzinfo, Hashable) else now.replace(tzinfo=timezone(offset))
        self._store = VersionedStore(records.store, now)
        self._admission = Admission(definitions or base_r4(), profiles)
        self._lock = threading.Lock()
        self.refused_writes = 0
        """A refused transaction counts once, and a batch once for each refused entry."""

    def request(self, method: str, url: str, body: object = None) -> tuple[int, Resource | None]:
        """Return the status and the body of the response, which the caller must not change."""
        with self._lock:
            answer = self._answer(
                lambda: call_of(method, url, json_of(body), BASE_URL),
                is_write(method, url),
                BASE_URL,
            )
        return answer.status, answer.body

    def __call__(self, request: Request) -> Response:
        base = f"http://{quote(request.host, safe=':[]', errors='replace')}{BASE_PATH}"

        def call() -> Call:
            if not f"{request.path}/".startswith(f"{BASE_PATH}/"):
                raise Refusal(f"nothing is served at {request.path}", 404)
            url = f"{base}{request.path.removeprefix(BASE_PATH)}?{request.query}"
            if request.path.endswith("/_search"):
                form = parameters_in(request.body.decode(errors="replace"))
                body = {name: [value for n, value in form if n == name] for name, _ in form}
            else:
                body = json_of(request.body)
            return call_of(request.method, url, body, base)._replace(
                if_none_exist=request.if_none_exist, if_match=request.if_match
            )

        with self._lock:
            answer = self._answer(call, is_write(request.method, request.path), base)
        if answer.body is None:
            return Response(answer.status)
        headers = {"Location": f"{base}/{answer.location}"} if answer.location else {}
        if "meta" in answer.body:
            headers["ETag"] = _etag(answer.body)
        return json_response(answer.status, answer.body, **headers)

    def resource(self, key: Key) -> Resource | None:
        """Return the resource as it is now, or None if it is not there."""
        return self._store.resources.get(key)

    def changes(self) -> list[Change]:
        """Return how the records differ from those at the start, apart from `meta`."""
        changes = (
            Change(key, self._store.shared.resources.get(key), versions[-1])
            for key, versions in self._store.written.items()
        )
        return [each for each in changes if _content(each.before) != _content(each.after)]

    def _answer(self, make_call: Callable[[], Call], writes: bool, base: str) -> _Answer:
        try:
            call = make_call()
            if (call.method, call.steps) == ("POST", []):
                check_format(call.parameters)
                entries = entries_of(call.body)
                writes = any(map(_entry_writes, entries))
                return _Answer(200, self._bundle(call.body["type"], entries, base))
            return self._transact({None: call}, base)[None]
        except Refusal as refusal:
            self.refused_writes += writes
            return _Answer(refusal.status, refusal.outcome(advise=True))
        except Exception:
            # This is our fault, so it is no refused write. The store has undone the request.
            logging.getLogger(__name__).exception("The record server failed on a request")
            return _Answer(500, Refusal("the server failed on this request", 500).outcome())

    def _bundle(self, type: str, entries: list[Any], base: str) -> Resource:
        if len(entries) > MAX_ENTRIES:
            raise Refusal(f"the Bundle has more than {MAX_ENTRIES} entries", 413)
        if type == "batch":
            answers = [self._batch_entry(entry, base) for entry in entries]
        else:
            calls: dict[int | None, Call] = {}
            for number, entry in enumerate(entries):
                with naming(number):
                    calls[number] = call_in(entry, base)
            answers = list(self._transact(calls, base).values())
        bundle = {"resourceType": "Bundle", "type": f"{type}-response"}
        return bundle | ({"entry": list(map(_response_entry, answers))} if answers else {})

    def _batch_entry(self, entry: object, base: str) -> _Answer:
        def call() -> Call:
            if not (found := call_in(entry, base)).steps:
                raise Refusal("the url of an entry needs a resource type")
            return found

        return self._answer(call, _entry_writes(entry), base)

    def _transact(self, calls: Mapping[int | None, Call], base: str) -> dict[int | None, _Answer]:
        """Carry out all calls or none. The reads come last, and see the writes."""
        store, entries = self._store, {}
        answers = dict.fromkeys(calls, _Answer(204))
        conditions = set()
        for number, call in calls.items():
            with naming(number):
                if call.method != "GET" and (entry := entry_of(store, call, base)):
                    entries[number] = entry
                if call.method == "PUT" and call.parameters:
                    if (condition := (*call.steps, *sorted(call.parameters))) in conditions:
                        raise Refusal("an earlier entry updates by the same condition")
                    conditions.add(condition)

        def finish(results: Results) -> None:
            for number, (key, status) in sorted(results.items(), key=lambda each: each[0] or 0):
                if (method := entries[number].method) == "DELETE":
                    continue
                if method == "PUT" or status.startswith("201"):
                    with naming(number):
                        self._admission.check(store, key)
                resource = store.resources[key]
                location = f"{key}/_history/{resource['meta']['versionId']}"
                answers[number] = _Answer(int(status[:3]), resource, location)
            for number, call in calls.items():
                if call.method == "GET":
                    with naming(number):
                        answers[number] = _Answer(200, self._read(call, base))

        write(store, entries, check=finish)
        return answers

    def _read(self, call: Call, base: str) -> Resource:
        if call.steps == ["metadata"]:
            check_format([pair for pair in call.parameters if pair[0] not in ("mode", "_summary")])
            return capabilities(self._store, self._admission, base)
        return read(self._store, call, base)


def _entry_writes(entry: object) -> bool:
    request = entry.get("request") if isinstance(entry, dict) else None
    return not isinstance(request, dict) or is_write(request.get("method"), request.get("url"))


def _content(resource: Resource | None) -> Resource | None:
    return resource and resource | {"meta": None}


def _etag(resource: Resource) -> str:
    return f'W/"{resource["meta"]["versionId"]}"'


def _response_entry(answer: _Answer) -> dict[str, Any]:
    response: dict[str, Any] = {"status": f"{answer.status} {HTTPStatus(answer.status).phrase}"}
    if answer.status >= 400:
        return {"response": response | {"outcome": answer.body}}
    if answer.location and answer.body:
        response |= {"location": answer.location, "etag": _etag(answer.body)}
    return ({"resource": answer.body} if answer.body else {}) | {"response": response}
