"""Speaks HTTP/1.1 on one connection, for the servers that sandboxed code reaches."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from socket import socket
from typing import Any

from clinsuite.sandbox.limits import MIB
from clinsuite.validators import strict_json

MAX_BODY_BYTES = 16 * MIB


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: str = ""
    body: bytes = b""
    host: str = "localhost"
    if_none_exist: str = ""


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes = b""
    headers: Mapping[str, str] = field(default_factory=dict)


App = Callable[[Request], Response]


def json_response(status: int, value: object) -> Response:
    headers = {"Content-Type": "application/json; charset=utf-8"}
    return Response(status, json.dumps(value).encode(), headers)


def problem_in(error: Response) -> str:
    """Return what an OperationOutcome or an OpenAI-style error says."""
    with suppress(ValueError, TypeError, LookupError):
        body = strict_json.loads(error.body)
        return str(body["issue"][0]["diagnostics"] if "issue" in body else body["error"]["message"])
    return error.body.decode(errors="replace")


def serve(connection: socket, app: App) -> None:
    """Answer requests until the other side closes the connection."""
    with connection, suppress(OSError):
        _Handler(connection, ("", 0), app)  # type: ignore[arg-type]


def _as_utf8(text: str) -> str:
    """Decode as UTF-8 a request line or header that http.server has read as Latin-1."""
    return text.encode("latin-1").decode(errors="replace")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1
    server: Any

    def _answer(self) -> None:
        length = self.headers.get("Content-Length", "0")
        if "Transfer-Encoding" in self.headers or not length.isdecimal():
            self.send_error(411)
            return
        if len(length) > 9 or int(length) > MAX_BODY_BYTES:
            self.send_error(413)
            return
        path, _, query = _as_utf8(self.path).partition("?")
        host = self.headers.get("Host", "localhost")
        condition = _as_utf8(self.headers.get("If-None-Exist", ""))
        request = Request(self.command, path, query, self.rfile.read(int(length)), host, condition)
        response: Response = self.server(request)
        self.send_response_only(response.status)
        for name, value in response.headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(response.body)))
        self.end_headers()
        self.wfile.write(response.body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _answer

    def log_message(self, format: str, *args: object) -> None:
        pass
