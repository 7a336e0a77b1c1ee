"""Keeps keys and passwords out of all text that is shown or stored."""

import os
import re
from collections.abc import Sequence
from urllib.parse import unquote, urlsplit

from clinsuite.validators.cleaning import storable

_MAX_ERROR_CHARACTERS = 400
_SECRET_VARIABLE = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)


def secrets_of(key: str, api_base: str) -> list[str]:
    """The key, and the values in the URL's query, where some gateways take theirs."""
    values = [pair.partition("=")[2] for pair in urlsplit(api_base).query.split("&")]
    return [key, *(form for value in values if len(value) > 4 for form in (value, unquote(value)))]


def redacted(text: str, secrets: Sequence[str] = ()) -> str:
    """A provider's words without any secret of this process, on one short line."""
    others = [v for k, v in os.environ.items() if _SECRET_VARIABLE.search(k) and len(v) >= 8]
    for secret in sorted(filter(None, [*secrets, *others]), key=len, reverse=True):
        text = text.replace(secret, "[key]").replace(secret.replace("/", r"\/"), "[key]")
    return storable(" ".join(text.split())[:_MAX_ERROR_CHARACTERS])
