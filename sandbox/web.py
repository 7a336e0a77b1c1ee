"""HTTP/1.1 on one connection, for the servers that sandboxed code reaches."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from socket import socket
from typing import Any
from urllib.parse import parse_qsl, unquote_to_bytes, urlsplit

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


def json_response(
    status: int, value: object, media_type: str = "application/json", **headers: str
) -> Response:
    headers["Content-Type"] = f"{media_type}; charset=utf-8"
    return Response(status, json.dumps(value).encode(), headers)


def parameters_of(query: str) -> list[tuple[str, str]]:
    return parse_qsl(query, keep_blank_values=True)


def without_secrets(url: str) -> str:
    """For messages: no user name, password or query."""
    return re.sub(r"^(\w+://)?.*@", r"\1", url).partition("?")[0]


def login_in(url: str) -> tuple[bytes, bytes] | None:
    """As bytes: `requests` fails on a password that is not Latin-1."""
    parts = urlsplit(url)
    if parts.password is None:
        return None
    return unquote_to_bytes(parts.username or ""), unquote_to_bytes(parts.password)


def problem_in(error: Response) -> str:
    """What an OperationOutcome or an OpenAI-style error says."""
    with suppress(ValueError, TypeError, LookupError):
        body = strict_json.loads(error.body)
        return str(body["issue"][0]["diagnostics"] if "issue" in body else body["error"]["message"])
    return error.body.decode(errors="replace")


def serve(connection: socket, app: App) -> None:
    """Answers requests until the other side hangs up."""
    with connection, suppress(OSError):
        _Handler(connection, ("", 0), app)  # type: ignore[arg-type]


def _as_utf8(text: str) -> str:
    """http.server reads the request line and the headers as Latin-1."""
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
