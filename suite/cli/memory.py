"""Spares the garbage collector the objects that last as long as the command."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def long_lived() -> Iterator[None]:
    """Pause the collector, and let it skip all that exists at the end, such as the catalogue."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
