"""Keeps the bundled series as loaded, in the user's cache folder, which may be deleted at will."""

import hashlib
import io
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta, tzinfo
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any

from pydantic import VERSION

from clinsuite.catalog.base import Model, Place
from clinsuite.catalog.collector import collector_paused
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.listing import BUNDLED
from clinsuite.catalog.loader import Catalog
from clinsuite.catalog.output_files import whole_file
from clinsuite.catalog.yaml_values import Mapping

_KEPT_TYPES = (Catalog, Model, Place, Mapping, PurePath, date, timedelta, tzinfo)
_KEPT_MODULES = ("clinsuite.catalog.", "clinsuite.kinds.", "pathlib", "datetime", "pydantic_core.")
_CODE = (BUNDLED.parent / "kinds", BUNDLED.parent / "validators" / "facts")


class SeriesCache:
    """An entry holds while no file of the catalogue, or of the code that reads it, has changed."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def kept(self, number: int, load: Callable[[], Catalog]) -> Catalog:
        try:
            home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
            path = home / "clinsuite" / "series" / f"{digest(str(self._root))[:16]}-{number}"
            state = self._state
        except (OSError, RuntimeError):
            return load()
        with suppress(Exception), collector_paused():  # Whatever is wrong, loading mends it.
            checksum, _, data = path.read_bytes().partition(b"\n")
            if checksum == _checksum(state, data):
                kept = _Unpickler(io.BytesIO(data)).load()
                if isinstance(kept, Catalog):
                    return kept
        catalog = load()
        # These are signs of a user's cases, put into a checkout.
        if not any(case.row or case.imported or case.lock_fault for case in catalog.cases.values()):
            data = pickle.dumps(catalog)
            with suppress(OSError, InputError), whole_file(path, sync=False) as file:
                file.write(_checksum(state, data) + b"\n" + data)
        return catalog

    @cached_property
    def _state(self) -> bytes:
        files = [entry for folder in (self._root, *_CODE) for entry in _stats(str(folder))]
        return digest(sys.version, VERSION, sorted(files)).encode()


def _stats(folder: str) -> Iterator[tuple[str, int, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                stat = entry.stat()
                yield entry.path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
            elif entry.name != "__pycache__":
                yield from _stats(entry.path)


def _checksum(state: bytes, data: bytes) -> bytes:
    return hashlib.sha256(state + data).hexdigest().encode()


class _Unpickler(pickle.Unpickler):
    """Builds the types of a catalogue and no others, so that an entry cannot run code."""

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith(_KEPT_MODULES):
            found = super().find_class(module, name)
            if issubclass(found, _KEPT_TYPES):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a catalogue")
