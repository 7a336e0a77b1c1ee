"""Searches the texts of all runs, without holding them in memory."""

import os
import tempfile
import unicodedata
from array import array
from bisect import bisect_left, bisect_right

_BLOCK_BYTES = 1 << 20
_KEPT_SEARCHES = 8
_END = b"\xff"
"""It is no part of UTF-8, so no match reaches from one text into the next."""


def folded(text: str) -> str:
    """Return the text in the form in which letter case and composed umlauts do not matter."""
    return unicodedata.normalize("NFC", text.casefold())


class Texts:
    """Numbers texts, and keeps them folded in a file without a name, which ends with the process.

    Scanning it is several times as quick as SQLite's `instr`, and it costs the store no index.
    """

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (see `close`)
        self._starts = array("q", [0])
        self._numbers: dict[int, int] = {}
        """By hash, so that a run that is read again adds nothing."""
        self._searches: dict[bytes, bytearray] = {}

    def add(self, *parts: str) -> int:
        """Return the number of the text that consists of these parts."""
        if (key := hash(parts)) not in self._numbers:
            self._numbers[key] = len(self._starts) - 1
            written = self._file.write(b"".join(_encoded(part) + _END for part in parts))
            self._starts.append(self._starts[-1] + written)
        return self._numbers[key]

    def search(self, term: str) -> bytearray:
        """Return for each text whether it holds the term. Asked again, it reads only new texts."""
        needle, starts = _encoded(term), self._starts
        found = self._searches.pop(needle, bytearray())
        first, count = len(found), len(starts) - 1
        found.extend(bytes(count - first))
        while first < count:
            base = starts[first]
            first = min(bisect_left(starts, base + _BLOCK_BYTES), count)
            self._file.seek(base)
            block, position = self._file.read(starts[first] - base), 0
            while (position := block.find(needle, position)) >= 0:
                following = bisect_right(starts, base + position)
                found[following - 1] = True
                position = starts[following] - base
        self._file.seek(0, os.SEEK_END)
        self._searches[needle] = found
        if len(self._searches) > _KEPT_SEARCHES:
            del self._searches[next(iter(self._searches))]
        return found

    def close(self) -> None:
        self._file.close()


def _encoded(text: str) -> bytes:
    return folded(text).encode(errors="replace")
