"""Keeps what was read and compiled on disk, as JSON. The folder may be deleted at any time."""

import hashlib
import json
import os
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

UNUSED_SECONDS = 30 * 24 * 3600
"""An entry that was not used for so long is deleted when another is written."""


def digest_of(parts: Iterable[str | bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode("utf-8", "surrogatepass")
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()


def kept(key: Iterable[str], make: Callable[[], Any]) -> Any:
    """Return the JSON value that `make` gives, which must depend on the key and our code alone."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    path = folder / "clinsuite" / "guides" / digest_of([_code(), *key])
    with suppress(OSError):
        checksum, _, data = path.read_bytes().partition(b"\n")
        if checksum == digest_of([data]).encode():
            with suppress(OSError):
                os.utime(path)
            return json.loads(data)
    data = json.dumps(make(), separators=(",", ":")).encode()
    with suppress(OSError):  # Without a cache, loading is only slower.
        _write(path, digest_of([data]).encode() + b"\n" + data)
    return json.loads(data)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    for other in path.parent.iterdir():
        if other.stat().st_mtime < time.time() - UNUSED_SECONDS:
            other.unlink()


@cache
def _code() -> str:
    """Return a hash of the validator, with the definitions that it ships."""
    paths = sorted(Path(__file__).parents[1].rglob("*"))
    return digest_of(path.read_bytes() for path in paths if path.suffix in (".py", ".gz"))
