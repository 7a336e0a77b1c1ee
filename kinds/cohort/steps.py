"""Runs the steps of one criterion: generate, load, query and compare."""

import os
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.urls import check_server_url
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.remote import RemoteServerError, remote_store
from clinsuite.fhir_server.server import FHIR_BASE, PORT, TERMINOLOGY_BASE, FhirServer
from clinsuite.fhir_server.store import Store
from clinsuite.judges.core import Context, Host
from clinsuite.kinds.cohort.case import CONTEST_NOW
from clinsuite.kinds.cohort.criterion import Criterion
from clinsuite.kinds.cohort.fhir_app import fhir_app
from clinsuite.kinds.cohort.invalid_fhir import InvalidFhir
from clinsuite.kinds.cohort.matches import matches
from clinsuite.kinds.cohort.near_misses import near_misses
from clinsuite.kinds.cohort.outcome import Outcome, Step
from clinsuite.sandbox import model_endpoint, stopping
from clinsuite.sandbox.errors import CodeFailed, InfrastructureFault
from clinsuite.sandbox.limits import LIMITS, Limits
from clinsuite.sandbox.process import Sandbox, sandboxed
from clinsuite.sandbox.proxy import FailedRequest
from clinsuite.sandbox.web import App
from clinsuite.validators.evidence import Evidence, evidence

QUERY_SECONDS_PER_PATIENT = 0.2
MAX_FOUND = 100_000
MAX_CONCURRENT = 2 * (os.cpu_count() or 1)
"""Each criterion may take `LIMITS.memory`, however many threads a caller has."""

_RUNNING = threading.BoundedSemaphore(MAX_CONCURRENT)
_PROBE = f"""
import requests
def get_data_from_fhir_database(base):
    return requests.get("{FHIR_BASE}/Patient/probe").json()["id"]
"""


@dataclass(frozen=True)
class ReadyBundles:
    """The task lets a submission hand in these Bundles in place of the code that makes them."""

    bundles: Sequence[object]


Entry = str | ReadyBundles | Evidence
"""An entry is a generator's code, its result, or the reason why there is neither."""


def check_set_up(context: Context) -> None:
    """Raise InputError unless the sandbox works and the user's servers can be meant."""
    check_server_url("--fhir-server", context.fhir_server)
    check_server_url("--sandbox-model", context.sandbox_model)
    with _faults_as_errors():
        apps = {PORT: fhir_app(FhirServer(Store(CONTEST_NOW), ["probe"]))}
        with sandboxed(_PROBE, apps, CONTEST_NOW) as sandbox:
            try:
                sandbox.load("probe.py")
                sandbox.call("query", FHIR_BASE)
            except CodeFailed as failure:
                raise InfrastructureFault(f"The sandbox cannot run code here: {failure}") from None
        if context.fhir_server:
            with remote_store(context.fhir_server, CONTEST_NOW) as store:
                store.check()


def observe(criterion: Criterion, entry: Entry, host: Host) -> Outcome:
    """Run the entry and the criterion's query. The outcome does not depend on the gold labels.

    A fault that is not the code's raises InputError, so that no zero is stored for it. So does
    setting `host.stop`, by which a caller in another thread ends the sandboxes.
    """
    if isinstance(entry, str) and not entry.strip():
        entry = evidence("cohort.no_code")
    if isinstance(entry, Evidence):
        return Outcome(failed_step="generate", cause=entry)
    with _RUNNING, _faults_as_errors():
        stopping.check(host.stop)
        with _store(criterion, host.context) as store:
            return _Steps(criterion, FhirServer(store, criterion.patients), host).run(entry)


class _Steps:
    def __init__(self, criterion: Criterion, server: FhirServer, host: Host) -> None:
        self._stop = host.stop
        self._criterion = criterion
        self._server = server
        self._outcome = Outcome()
        self._invalid = InvalidFhir()
        self._step: Step = "generate"
        self._model = None
        if host.ask_model:
            name = urlsplit(host.context.sandbox_model or "").fragment
            self._model = model_endpoint.ModelEndpoint(
                host.ask_model, len(criterion.patients), name
            )

    def run(self, entry: str | ReadyBundles) -> Outcome:
        outcome, criterion = self._outcome, self._criterion
        found: list[str] = []
        try:
            if isinstance(entry, str):
                self._generate(entry)
            else:
                for bundle in entry.bundles:
                    stopping.check(self._stop)
                    self._load(bundle)
            found = self._query()
        except CodeFailed as failure:
            outcome.failed_step, outcome.cause = self._step, failure.cause
            outcome.traceback = failure.traceback
        outcome.found = found
        outcome.matches = matches(self._server, found)
        outcome.resources = len(self._server.store.resources) - len(criterion.patients)
        outcome.invalid_fhir = self._invalid.issues
        if self._step == "query":
            outcome.near_misses = near_misses(self._server, criterion.service_code, bool(found))
        if model := self._model:
            outcome.model_calls, outcome.model_tokens = model.calls, model.tokens
            waits = model.waits()
            outcome.model_seconds, outcome.longest_wait = sum(waits), max(waits, default=0)
            if model.ran_out:
                used_up = evidence(
                    "cohort.model_limit", calls=model.max_calls, tokens=model.max_tokens
                )
                outcome.warnings.append(used_up)
        return outcome

    def _generate(self, code: str) -> None:
        apps: dict[int, App] = {model_endpoint.PORT: self._model} if self._model else {}
        with self._sandbox(code, apps, LIMITS) as sandbox:
            try:
                sandbox.load("generator.py")
                for id, reports in self._criterion.patients.items():
                    self._step, self._outcome.patient = "generate", id
                    self._load(sandbox.call("generate", TERMINOLOGY_BASE, id, reports))
            finally:
                self._outcome.output = sandbox.output
                # Generators swallow errors too, and then write nothing.
                for port, failed in sandbox.failed_requests.items():
                    self._warn_of(port, failed)

    def _warn_of(self, port: int, failed: FailedRequest) -> None:
        warning = evidence("cohort.request_failed", port=port, **failed._asdict())
        self._outcome.warnings.append(warning)

    def _load(self, bundle: object) -> None:
        self._step = "load"
        try:
            response = self._server.load(bundle)
        except Refusal as refusal:
            raise CodeFailed(evidence("cohort.not_loaded", problem=refusal)) from None
        # A batch is answered with success even where its entries fail.
        for entry in response.get("entry", ()):
            if refused := entry["response"].get("outcome"):
                problem = refused["issue"][0]["diagnostics"]
                raise CodeFailed(evidence("cohort.not_loaded", problem=problem))
        if "entry" in response:
            self._invalid.add(bundle)

    def _query(self) -> list[str]:
        self._step, self._outcome.patient = "query", ""
        self._server.begin_query()
        seconds = LIMITS.cpu_seconds + QUERY_SECONDS_PER_PATIENT * len(self._criterion.patients)
        limits = replace(LIMITS, cpu_seconds=seconds)
        with self._sandbox(self._criterion.service_code, {}, limits) as sandbox:
            try:
                sandbox.load("service.py")
                rows = sandbox.call("query", FHIR_BASE)
            finally:
                self._outcome.query_output = sandbox.output
                if problem := self._server.first_refusal:
                    self._outcome.warnings.append(evidence("cohort.refused", problem=problem))
        if problem and not rows:
            raise CodeFailed(evidence("cohort.nobody_after_refusal"))
        if not rows and (not_found := sandbox.failed_requests.get(PORT)):
            self._warn_of(PORT, not_found)
        return _patients_in(rows, self._criterion.patients)

    @contextmanager
    def _sandbox(self, code: str, apps: dict[int, App], limits: Limits) -> Iterator[Sandbox]:
        apps = {PORT: fhir_app(self._server), **apps}
        with sandboxed(code, apps, self._criterion.now, limits, self._stop) as sandbox:
            try:
                yield sandbox
            finally:
                for address in sandbox.refused:
                    wants_model = address.endswith(f":{model_endpoint.PORT}") and not self._model
                    key = "cohort.no_model" if wants_model else "cohort.address_refused"
                    self._outcome.warnings.append(evidence(key, address=address))


def _patients_in(rows: object, patients: Mapping[str, object]) -> list[str]:
    """Return the ids found, in the order of the patients, and then those that are nobody's."""
    rows = [] if rows is None else rows
    if not isinstance(rows, list) or len(rows) > MAX_FOUND:
        raise CodeFailed(evidence("cohort.not_rows", value=repr(rows)))
    found = {}
    for row in rows:
        given = (row.get("pxid"), row.get("id")) if isinstance(row, dict) else (row,)
        ids = [str(id).removeprefix("Patient/") for id in given if type(id) in (str, int)]
        if not ids:
            raise CodeFailed(evidence("cohort.not_rows", value=repr([row])))
        found[next((id for id in ids if id in patients), ids[-1][:200])] = True
    return [id for id in patients if id in found] + [id for id in found if id not in patients]


def _store(criterion: Criterion, context: Context) -> AbstractContextManager[Store]:
    if context.fhir_server:
        return remote_store(context.fhir_server, criterion.now)
    return nullcontext(Store(criterion.now))


@contextmanager
def _faults_as_errors() -> Iterator[None]:
    try:
        yield
    except (InfrastructureFault, RemoteServerError) as fault:
        raise InputError(str(fault)) from None
