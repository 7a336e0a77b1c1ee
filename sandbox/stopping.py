"""Ends sandboxes whose result nobody waits for. Ctrl-C reaches neither them nor their threads."""

import concurrent.futures.thread  # noqa: F401 (so that its exit handler runs after ours)
import threading

from clinsuite.sandbox.errors import InfrastructureFault

AT_EXIT = threading.Event()
# `atexit` would be too late: Python first waits for the threads that watch the sandboxes.
threading._register_atexit(AT_EXIT.set)  # type: ignore[attr-defined]


def check(stop: threading.Event) -> None:
    if stop.is_set():
        raise InfrastructureFault("The sandbox was stopped before its code had finished.")
