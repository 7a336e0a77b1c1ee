"""Makes hard-coded URLs work in a process that has no network.

`connect` asks the host, which answers with one end of a socket pair or not at all. This is a
convenience and no guard: code that goes around it meets the system call filter.
"""

import _thread
import errno
import json
import os
import socket
from typing import Any


def route_through(proxy_socket: socket.socket) -> None:
    one_at_a_time = _thread.allocate_lock()

    class Routed(socket.socket):
        def __init__(
            self, family: int = -1, type: int = -1, proto: int = -1, fileno: int | None = None
        ) -> None:
            if fileno is None:
                if type not in (-1, socket.SOCK_STREAM):
                    raise PermissionError(errno.EPERM, "the sandbox has no network")
                placeholder, other = socket.socketpair()
                other.close()
                fileno = placeholder.detach()
            super().__init__(socket.AF_UNIX, socket.SOCK_STREAM, 0, fileno)
            self.settimeout(None)

        def connect(self, address: Any) -> None:
            host, port = address[:2] if isinstance(address, tuple) else (address, 0)
            with one_at_a_time:
                proxy_socket.send(json.dumps([str(host)[:255], port]).encode())
                _, ends, _, _ = socket.recv_fds(proxy_socket, 1, 1)
            if not ends:
                raise ConnectionRefusedError(
                    errno.ECONNREFUSED, f"the sandbox does not reach {host}:{port}"
                )
            os.dup2(ends[0], self.fileno())
            os.close(ends[0])
            self.setblocking(self.getblocking())

        def connect_ex(self, address: Any) -> int:
            try:
                self.connect(address)
            except ConnectionRefusedError:
                return errno.ECONNREFUSED
            return 0

        def settimeout(self, value: float | None) -> None:
            # The code's own timeouts would make its result depend on the machine's load.
            super().settimeout(0 if value == 0 else None)

        def setsockopt(self, *option: Any) -> None:
            """TCP's options mean nothing to a socket pair."""

    def getaddrinfo(host: Any, port: Any, *hints: Any, **named_hints: Any) -> list[Any]:
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (host, int(port or 0)))]

    vars(socket).update(socket=Routed, getaddrinfo=getaddrinfo)
