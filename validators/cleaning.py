"""Makes a model's text safe to store, to encode and to normalise."""

import re
import unicodedata
from itertools import pairwise
from typing import Any

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# Combining marks are among these characters.
_MANY_MARKS = re.compile(r"[^\w\x00-\u02ff]{32}")


def storable(text: str) -> str:
    """Replace NUL and lone surrogates, which a JSON escape can spell too, with U+FFFD."""
    # Encoding finds a surrogate many times faster than the pattern does.
    try:
        if "\x00" not in text and (text.isascii() or text.encode()):
            return text
    except UnicodeEncodeError:
        pass
    return _UNSTORABLE.sub("\ufffd", text)


def storable_json(value: Any) -> Any:
    """Return a copy of a JSON value with every string and key storable. Tuples become lists."""
    if isinstance(value, str):
        return storable(value)
    if isinstance(value, dict):
        return {storable_json(key): storable_json(item) for key, item in value.items()}
    return list(map(storable_json, value)) if isinstance(value, list | tuple) else value


def nfc(text: str) -> str:
    """Return the text in NFC, in linear time.

    Sorting a run of combining marks takes quadratic time, so a run that is longer than in any
    language is normalised in pieces.
    """
    if text.isascii():
        return text
    cuts = [0, *(run.end() for run in _MANY_MARKS.finditer(text)), len(text)]
    return "".join(unicodedata.normalize("NFC", text[start:end]) for start, end in pairwise(cuts))
