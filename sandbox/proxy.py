"""Routes each connection of sandboxed code to one of the host's apps, or refuses it."""

import json
import socket
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from clinsuite.sandbox.web import App, Request, Response, problem_in, serve

MAX_REFUSALS_KEPT = 5
STOP_SECONDS = 1
_LOOPBACK = frozenset({"localhost", "127.0.0.1", "::1", "0.0.0.0"})


class FailedRequest(NamedTuple):
    request: str
    status: int
    problem: str


class Proxy:
    def __init__(self, apps: Mapping[int, App], max_connections: int) -> None:
        self._apps = apps
        self._max_connections = max_connections
        self._connections: dict[threading.Thread, socket.socket] = {}
        self._lock = threading.Lock()
        self.refused: list[str] = []
        """These are the first addresses that the code tried in vain."""
        self.failed: dict[int, FailedRequest] = {}
        """This holds the first request on each port that was answered with an error."""
        self.open_requests = 0
        self.cpu_seconds = 0.0
        """The time that answering has cost counts as the code's own."""
        self.fault: Exception | None = None

    def connect(self, proxy_socket: socket.socket, message: bytes) -> None:
        try:
            host, port = json.loads(message)
            app = self._apps.get(port) if host.lower() in _LOOPBACK else None
        except (ValueError, TypeError, AttributeError, RecursionError):
            host, port, app = "?", "?", None
        self._connections = {
            thread: end for thread, end in self._connections.items() if thread.is_alive()
        }
        if app is None or len(self._connections) >= self._max_connections:
            if (address := f"{host}:{port}") not in self.refused:
                self.refused = [*self.refused, address][:MAX_REFUSALS_KEPT]
            with suppress(OSError):
                proxy_socket.send(b"-")
            return
        ours, theirs = socket.socketpair()
        with theirs, suppress(BlockingIOError, ConnectionError):
            socket.send_fds(proxy_socket, [b"+"], [theirs.fileno()])
        answer = partial(self._answer, app, port)
        thread = threading.Thread(target=serve, args=(ours, answer), daemon=True)
        thread.start()
        self._connections[thread] = ours

    def close(self, stop: threading.Event) -> None:
        """Wait for the answers under way, but after `stop` only briefly: a model takes minutes."""
        for end in self._connections.values():
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        for thread in self._connections:
            while thread.is_alive():
                thread.join(STOP_SECONDS)
                if thread.is_alive() and stop.is_set():
                    return

    def _answer(self, app: App, port: int, request: Request) -> Response:
        started = time.thread_time()
        with self._lock:
            self.open_requests += 1
        try:
            response = app(request)
            if response.status >= 400:
                asked, said = f"{request.method} {request.path}", problem_in(response)
                self.failed.setdefault(port, FailedRequest(asked, response.status, said))
            return response
        except Exception as fault:
            # The code may swallow a 500 and go on to a wrong score, so the sandbox raises this.
            self.fault = self.fault or fault
            return Response(500)
        finally:
            with self._lock:
                self.open_requests -= 1
                self.cpu_seconds += time.thread_time() - started
