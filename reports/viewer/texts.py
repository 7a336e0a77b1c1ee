"""Searches the texts of all runs, without holding them in memory."""

import os
import tempfile
import unicodedata
from array import array
from bisect import bisect_left, bisect_right
from typing import Any

import re2  # type: ignore[import-untyped]

_BLOCK_BYTES = 1 << 20
_KEPT_SEARCHES = 8
_END = b"\xff"
"""It is no part of UTF-8, so no match reaches from one text into the next."""


def folded(text: str) -> str:
    """Return the text in the form in which letter case and composed umlauts do not matter."""
    return unicodedata.normalize("NFC", text.casefold())


class Texts:
    """Numbers texts, and keeps them folded in a file without a name, which ends with the process.

    SQLite folds only ASCII, and its trigram index finds no word of two Chinese characters.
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
            written = self._file.write(b"".join(_encoded(part) + _END for part in parts))
            self._numbers[key] = len(self._starts) - 1
            self._starts.append(self._starts[-1] + written)
        return self._numbers[key]

    def search(self, term: str) -> bytearray:
        """Return for each text whether it holds the term. Asked again, it reads only new texts."""
        needle, starts = _encoded(term), self._starts
        found = self._searches.pop(needle, bytearray())
        first, count = len(found), len(starts) - 1
        found.extend(bytes(count - first))
        pattern = _literal(needle)
        while first < count:
            base = starts[first]
            last = min(bisect_left(starts, base + _BLOCK_BYTES), count)
            self._file.seek(base)
            block = self._file.read(starts[last] - base)
            # RE2 passes over text far more quickly, while `find` costs far less a call.
            while first < last and (match := pattern.search(block, starts[first] - base)):
                first = bisect_right(starts, base + match.start()) - 1
                while first < last:
                    start, end = starts[first] - base, starts[first + 1] - base
                    found[first] = is_found = block.find(needle, start, end) >= 0
                    first += 1
                    if not is_found:
                        break
            first = last
        self._file.seek(0, os.SEEK_END)
        self._searches[needle] = found
        if len(self._searches) > _KEPT_SEARCHES:
            del self._searches[next(iter(self._searches))]
        return found

    def close(self) -> None:
        self._file.close()


def _literal(needle: bytes) -> Any:
    options = re2.Options()
    options.encoding, options.literal = re2.Options.Encoding.LATIN1, True
    return re2.compile(needle, options)


def _encoded(text: str) -> bytes:
    return folded(text).encode(errors="replace")
