"""Lets a caller end its sandboxes, since Ctrl-C reaches neither them nor their threads."""

import threading

from clinsuite.sandbox.errors import InfrastructureFault


def check(stop: threading.Event) -> None:
    """Raise InfrastructureFault if the caller has set its stop event."""
    if stop.is_set():
        raise InfrastructureFault("The sandbox was stopped before its code had finished.")
