"""Separates a server's URL from the login that a user has written into it."""

import re
from urllib.parse import unquote_to_bytes, urlsplit

from clinsuite.catalog.errors import InputError


def without_secrets(url: str) -> str:
    """Return the URL as a message may show it, without user name, password and query."""
    return re.sub(r"^(\w+://)?.*@", r"\1", url).partition("?")[0]


def login_in(url: str) -> tuple[bytes, bytes] | None:
    """Return user name and password as bytes, since `requests` encodes text as Latin-1."""
    parts = urlsplit(url)
    if parts.password is None:
        return None
    return unquote_to_bytes(parts.username or ""), unquote_to_bytes(parts.password)


def check_server_url(option: str, url: str | None) -> None:
    """Raise InputError, without repeating the URL, if the option's value cannot be meant."""
    if url is not None and not _is_http(url):
        raise InputError(
            f"{option} takes a URL that starts with http:// or https:// and has no query. "
            "In a password, write # as %23, / as %2F and ? as %3F."
        )


def _is_http(url: str) -> bool:
    try:
        parts = urlsplit(url)
        # A password's bare #, / or ? ends the host early, and the rest would be sent and shown.
        is_whole = parts.port != 0 and not parts.netloc.endswith(":") and "@" not in parts.path
    except ValueError:
        return False
    return (
        parts.scheme in {"http", "https"} and bool(parts.hostname) and is_whole and not parts.query
    )
