"""Separates a server's URL from the login that a user has written into it."""

import re
from urllib.parse import unquote_to_bytes, urlsplit


def without_secrets(url: str) -> str:
    """Return the URL as a message may show it, without user name, password and query."""
    return re.sub(r"^(\w+://)?.*@", r"\1", url).partition("?")[0]


def login_in(url: str) -> tuple[bytes, bytes] | None:
    """Return user name and password as bytes, since `requests` encodes text as Latin-1."""
    parts = urlsplit(url)
    if parts.password is None:
        return None
    return unquote_to_bytes(parts.username or ""), unquote_to_bytes(parts.password)
