"""The embedded FHIR server on a loopback port, for clients outside a sandbox."""

import socketserver
import threading
from contextlib import contextmanager

from clinsuite.fhir_server.resources import BASE_PATH
from clinsuite.fhir_server.server import FhirServer
from clinsuite.fhir_server.store import Store
from clinsuite.kinds.cohort.case import CONTEST_NOW
from clinsuite.kinds.cohort.fhir_app import fhir_app
from clinsuite.sandbox.web import serve


def fhir_server(*patients):
    return FhirServer(Store(CONTEST_NOW), patients)


def transaction(*resources, **request):
    entries = [
        {"resource": r, "request": {"method": "POST", "url": r["resourceType"], **request}}
        for r in resources
    ]
    return {"resourceType": "Bundle", "type": "transaction", "entry": entries}


@contextmanager
def listening(app):
    """Yields the FHIR base URL."""

    def handle(connection, *_):
        serve(connection, fhir_app(app) if isinstance(app, FhirServer) else app)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), handle) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}{BASE_PATH}"
        finally:
            server.shutdown()
