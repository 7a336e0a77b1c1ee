"""The host's side of the sandbox's connections: each goes to one of its own servers, or nowhere."""

import json
import socket
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from clinsuite.sandbox.web import App, Request, Response, serve

MAX_REFUSALS_KEPT = 5
_LOOPBACK = frozenset({"localhost", "127.0.0.1", "::1", "0.0.0.0"})


class Switchboard:
    def __init__(self, apps: Mapping[int, App], max_connections: int) -> None:
        self._apps = apps
        self._max_connections = max_connections
        self._lines: dict[threading.Thread, socket.socket] = {}
        self._lock = threading.Lock()
        self.refused: list[str] = []
        """The first addresses that the code tried in vain."""
        self.open_requests = 0
        self.cpu_seconds = 0.0
        """What answering has cost. It counts as the code's own."""
        self.fault: Exception | None = None

    def connect(self, dial: socket.socket, message: bytes) -> None:
        try:
            host, port = json.loads(message)
            app = self._apps.get(port) if host.lower() in _LOOPBACK else None
        except (ValueError, TypeError, AttributeError, RecursionError):
            host, port, app = "?", "?", None
        self._lines = {thread: end for thread, end in self._lines.items() if thread.is_alive()}
        if app is None or len(self._lines) >= self._max_connections:
            if (address := f"{host}:{port}") not in self.refused:
                self.refused = [*self.refused, address][:MAX_REFUSALS_KEPT]
            with suppress(OSError):
                dial.send(b"-")
            return
        ours, theirs = socket.socketpair()
        with theirs, suppress(BlockingIOError, ConnectionError):
            socket.send_fds(dial, [b"+"], [theirs.fileno()])
        answer = partial(self._answer, app)
        thread = threading.Thread(target=serve, args=(ours, answer), daemon=True)
        thread.start()
        self._lines[thread] = ours

    def close(self) -> None:
        for thread, end in self._lines.items():
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            thread.join()

    def _answer(self, app: App, request: Request) -> Response:
        started = time.thread_time()
        with self._lock:
            self.open_requests += 1
        try:
            return app(request)
        except Exception as fault:
            # The code may swallow a 500 and go on to a wrong score, so the sandbox raises this.
            self.fault = self.fault or fault
            return Response(500)
        finally:
            with self._lock:
                self.open_requests -= 1
                self.cpu_seconds += time.thread_time() - started
