"""Makes a model's text safe to store and to encode."""

import re

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    """NUL and lone surrogates, which a JSON escape can spell too, become U+FFFD."""
    return _UNSTORABLE.sub("\ufffd", text)
