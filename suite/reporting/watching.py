"""Notices when a user edits their cases or checks, or when the store's file is another."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from clinsuite.catalog.listing import list_files
from clinsuite.settings import Settings

_SUFFIXES = (".yaml", ".yml", ".txt", ".md", ".json", ".xml", ".csv", ".tsv", ".xlsx", ".py")
_REST = 20
"""After a look, this many times as long passes before the next."""


class Watch:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._folders = settings, set()
        if (root := settings.catalog) and root.is_dir():
            self._folders = {root, *(path.parent for path in list_files(root).cases)}
        self._seen, self._next_look = self._look(), 0.0

    def has_changed(self) -> bool:
        if (start := time.monotonic()) < self._next_look:
            return False
        if self._look() != self._seen:
            return True
        self._next_look = start + _REST * (time.monotonic() - start)
        return False

    def _look(self) -> set[object]:
        store, seen = self._settings.store, set[object]()
        with suppress(OSError):
            status = store.stat()
            # A store that cannot be written to is read from a copy.
            is_live = os.access(store, os.W_OK) and os.access(store.resolve().parent, os.W_OK)
            seen.add((status.st_ino, is_live or status.st_mtime_ns))
        files = (file for folder in self._folders for file in _files_in(folder))
        for file in (*map(str, self._settings.checks), *files):
            with suppress(OSError):
                status = os.stat(file)  # noqa: PTH116 (a Path for each file is slow)
                seen.add((file, status.st_mtime_ns, status.st_size))
        return seen


def _files_in(folder: Path | str) -> Iterator[str]:
    """Yield what cases may be made of: files beside them, and in folders such as `_answers`."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.name.lower().endswith(_SUFFIXES):
                yield entry.path
            elif entry.name.startswith("_") and entry.is_dir(follow_symlinks=False):
                yield from _files_in(entry.path)
