"""Keeps Python's garbage collector from searching a large tree again and again while it grows."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

LARGE_CHARACTERS = 100_000


@contextmanager
def collector_paused(text: str) -> Iterator[None]:
    """Pause the collector for work on a large document. All of its tree is in use until the end."""
    if len(text) < LARGE_CHARACTERS or not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
