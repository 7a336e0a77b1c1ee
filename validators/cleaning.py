"""Makes a model's text safe to store, to encode and to normalise."""

import re
import unicodedata
from itertools import pairwise

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# Combining marks are among these characters.
_MANY_MARKS = re.compile(r"[^\w\x00-\u02ff]{32}")


def storable(text: str) -> str:
    """NUL and lone surrogates, which a JSON escape can spell too, become U+FFFD."""
    return _UNSTORABLE.sub("\ufffd", text)


def nfc(text: str) -> str:
    """Return the text in NFC, in linear time.

    Sorting a run of combining marks takes quadratic time, so a run that is longer than in any
    language is normalised in pieces.
    """
    if text.isascii():
        return text
    cuts = [0, *(run.end() for run in _MANY_MARKS.finditer(text)), len(text)]
    return "".join(unicodedata.normalize("NFC", text[start:end]) for start, end in pairwise(cuts))
