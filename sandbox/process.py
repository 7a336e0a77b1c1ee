"""Runs one piece of untrusted code in a process of its own."""

import json
import os
import select
import signal
import socket
import struct
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from clinsuite.sandbox import file_policy, stopping
from clinsuite.sandbox.errors import CodeFailed, InfrastructureFault
from clinsuite.sandbox.limits import LIMITS, MIB, Limits
from clinsuite.sandbox.proxy import FailedRequest, Proxy
from clinsuite.sandbox.watchdog import TICK_SECONDS, Watchdog
from clinsuite.sandbox.web import App
from clinsuite.validators import strict_json
from clinsuite.validators.evidence import evidence

START_SECONDS = 300
OUTPUT_KEPT = 2000
"""This many bytes are kept from the start of the output, and again from its end."""
_FAILURES = ("raised", "missing_import", "undefined", "not_json", "memory")
_CREDENTIALS = struct.Struct("iII")


@contextmanager
def sandboxed(
    code: str,
    apps: Mapping[int, App],
    now: datetime,
    limits: Limits = LIMITS,
    stop: threading.Event | None = None,
) -> Iterator["Sandbox"]:
    """Yield a sandbox for `code`, in which `apps` answer on their loopback ports and it is `now`.

    Setting `stop` from another thread ends the running call with an InfrastructureFault.
    """
    stop = stop or threading.Event()
    try:
        with ExitStack() as stack:
            sandbox = Sandbox(code, Proxy(apps, limits.connections), limits, stack, stop)
            sandbox.start(now)
            yield sandbox
    except OSError as error:
        raise InfrastructureFault(f"The sandbox failed: {error}") from error


class Sandbox:
    def __init__(
        self, code: str, proxy: Proxy, limits: Limits, stack: ExitStack, stop: threading.Event
    ) -> None:
        self._stop = stop
        self._code = code
        self._proxy = proxy
        self._limits = limits
        self._stack = stack
        self._head = self._tail = b""
        self._output_size = self._pid = 0
        self._watchdog: Watchdog | None = None

    @property
    def output(self) -> str:
        """Return what the code printed, without its middle if it is long."""
        gap = b"\n[...]\n" if self._output_size > 2 * OUTPUT_KEPT else b""
        return (self._head + gap + self._tail).decode(errors="replace")

    @property
    def refused(self) -> list[str]:
        return self._proxy.refused

    @property
    def failed_requests(self) -> dict[int, FailedRequest]:
        return self._proxy.failed

    def start(self, now: datetime) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="clinsuite-", ignore_cleanup_errors=True)
        self._scratch = Path(scratch.name).resolve()
        self._stack.callback(_remove, scratch)
        self._stack.callback(self._proxy.close, self._stop)
        launch = file_policy.launch(self._scratch)
        self._spawn(launch.command, now)
        rlimits = {
            "RLIMIT_AS": self._limits.memory,
            "RLIMIT_FSIZE": self._limits.disk,
            "RLIMIT_NOFILE": self._limits.files,
            "RLIMIT_CORE": 0,
        }
        preload = ["requests"] if "requests" in self._code else []
        settings = {"now": now.timestamp(), "rlimits": rlimits, "preload": preload}
        try:
            self._exchange(launch.settings | settings)
        except CodeFailed:
            last_line = self.output.strip().rpartition("\n")[2]
            raise InfrastructureFault(
                f"{file_policy.backend()} did not start ({last_line}). {file_policy.REMEDY}"
            ) from None

    def load(self, file_name: str) -> None:
        self.call("load", self._code, file_name)

    def call(self, action: str, *arguments: object) -> Any:
        """Return the result of one of the actions in `guest.main`, or raise CodeFailed."""
        self._watchdog = Watchdog(self._pid, self._scratch, self._proxy, self._limits)
        try:
            reply = self._exchange({"do": action, "arguments": arguments})
            self._watchdog.tick()
        finally:
            if self._proxy.fault:
                raise self._proxy.fault
        if "value" in reply:
            return reply["value"]
        failure = reply.get("failure") if reply.get("failure") in _FAILURES else "raised"
        cause = evidence(
            f"cohort.{failure}", name=reply.get("name"), mib=self._limits.memory // MIB
        )
        raise CodeFailed(cause, str(reply.get("traceback", ""))[-8000:])

    def _spawn(self, command: list[str], now: datetime) -> None:
        self._control, their_control = socket.socketpair()
        self._proxy_socket, their_proxy_socket = socket.socketpair(type=socket.SOCK_SEQPACKET)
        for end in (self._control, self._proxy_socket):
            self._stack.enter_context(end).setblocking(False)
        # bubblewrap forks, so the kernel has to tell us which process speaks.
        self._control.setsockopt(socket.SOL_SOCKET, socket.SO_PASSCRED, 1)
        offset = now.strftime("%z")
        environment = {
            "HOME": str(self._scratch),
            "TMPDIR": str(self._scratch),
            "TZ": f"LOC{'+' if offset[0] == '-' else '-'}{offset[1:3]}:{offset[3:5]}",
            "PYTHONHASHSEED": "0",
            "MALLOC_ARENA_MAX": "1",
        }
        with their_control, their_proxy_socket:
            ends = [their_control.fileno(), their_proxy_socket.fileno()]
            self._process = subprocess.Popen(
                [*command, *map(str, ends)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=ends,
                cwd=self._scratch,
                env=environment,
                start_new_session=True,
            )
        self._stack.enter_context(self._process)
        self._stack.callback(self._process.kill)
        assert self._process.stdout
        self._printed = self._process.stdout.fileno()
        os.set_blocking(self._printed, False)
        self._poll = select.poll()
        for source in (self._proxy_socket, self._printed):
            self._poll.register(source, select.POLLIN)

    def _exchange(self, command: object) -> dict[str, Any]:
        unsent = memoryview(json.dumps(command).encode() + b"\n")
        received = bytearray()
        started = last_tick = time.monotonic()
        while not received.endswith(b"\n") and not self._proxy.fault:
            stopping.check(self._stop)
            self._poll.register(self._control, select.POLLIN | (select.POLLOUT if unsent else 0))
            for source, events in self._poll.poll(1000 * TICK_SECONDS):
                if source == self._printed:
                    self._read_output()
                elif source == self._proxy_socket.fileno():
                    self._answer_connect()
                elif events == select.POLLOUT:
                    with suppress(BlockingIOError, ConnectionError):
                        unsent = unsent[self._control.send(unsent) :]
                else:
                    received += self._receive()
            if len(received) > self._limits.result:
                raise CodeFailed(evidence("cohort.result_limit", mib=self._limits.result // MIB))
            if (now := time.monotonic()) - last_tick >= TICK_SECONDS:
                last_tick = now
                if self._watchdog:
                    self._watchdog.tick()
                elif now - started > START_SECONDS:
                    raise InfrastructureFault(f"The sandbox did not start in {START_SECONDS} s.")
        self._read_output()
        try:
            reply = strict_json.loads(received)
        except ValueError as error:
            raise CodeFailed(evidence("cohort.not_json", name=error)) from None
        return reply if isinstance(reply, dict) else {}

    def _receive(self) -> bytes:
        data = b""
        with suppress(ConnectionError):
            data, extras, _, _ = self._control.recvmsg(MIB, socket.CMSG_SPACE(_CREDENTIALS.size))
        if not data:
            raise self._ending()
        self._pid = _CREDENTIALS.unpack(extras[0][2])[0]
        return data

    def _answer_connect(self) -> None:
        message = b""
        with suppress(ConnectionError):
            message = self._proxy_socket.recv(4096)
        if message:
            self._proxy.connect(self._proxy_socket, message)
        else:
            self._poll.unregister(self._proxy_socket)

    def _read_output(self) -> None:
        try:
            chunk = os.read(self._printed, MIB)
        except BlockingIOError:
            return
        if not chunk:
            with suppress(KeyError):
                self._poll.unregister(self._printed)
        room = OUTPUT_KEPT - len(self._head)
        self._head += chunk[:room]
        self._tail = (self._tail + chunk[room:])[-OUTPUT_KEPT:]
        self._output_size += len(chunk)
        if self._output_size > self._limits.output:
            raise CodeFailed(evidence("cohort.output_limit", mib=self._limits.output // MIB))

    def _ending(self) -> Exception:
        """Return the exception that says why the process closed its socket."""
        try:
            status = self._process.wait(timeout=5)
        except subprocess.TimeoutExpired:
            status = None
        self._read_output()
        # The code can send no signal, so these came from outside. bubblewrap adds 128.
        for number in (signal.SIGKILL, signal.SIGTERM):
            if status == -number or (status == 128 + number and self._pid != self._process.pid):
                return InfrastructureFault(
                    f"The sandbox was ended from outside by {number.name}. Is memory short?"
                )
        return CodeFailed(evidence("cohort.ended", status=status))


def _remove(scratch: tempfile.TemporaryDirectory[str]) -> None:
    with suppress(RecursionError):  # Folders nested too deeply for Python 3.11 stay behind.
        scratch.cleanup()
