"""Connects the FHIR server to the sandbox, which do not know each other."""

from clinsuite.fhir_server.messages import Request
from clinsuite.fhir_server.server import FhirServer
from clinsuite.sandbox import web


def fhir_app(server: FhirServer) -> web.App:
    """Return an app that passes the requests of sandboxed code to the server."""
    return lambda request: web.Response(*server(Request(**vars(request))))
