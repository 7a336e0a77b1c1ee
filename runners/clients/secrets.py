"""Keeps keys and passwords out of all text that is shown or stored."""

import html
import json
import os
import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote, quote_plus, unquote, urlsplit

from clinsuite.runners.clients.network import Proxy
from clinsuite.validators.cleaning import storable

_MAX_ERROR_CHARACTERS = 400
_SECRET_VARIABLE = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)


def secrets_of(key: str, api_base: str) -> list[str]:
    """Return the key, and the values in the URL's query, where some gateways take theirs."""
    pairs = [pair.partition("=") for pair in urlsplit(api_base).query.split("&")]
    values = [value for name, _, value in pairs if len(value) > 4 and name != "api-version"]
    return [key, *values, *map(unquote, values)]


def redacted(text: str, secrets: Sequence[str] = ()) -> str:
    """Return a provider's words without any secret of this process, on one short line."""
    known = filter(None, [*secrets, *secrets_in_environment()])
    forms = {form for secret in known for form in _spellings(secret)}
    for form in sorted(forms, key=len, reverse=True):
        text = text.replace(form, "[key]")
    return storable(" ".join(text.split())[:_MAX_ERROR_CHARACTERS])


def secrets_in_environment() -> Iterator[str]:
    for name, value in os.environ.items():
        if name.lower().endswith("_proxy") and (proxy := Proxy.parse(value)).login:
            # A login without a colon is a token.
            password = proxy.login.split(":", 1)[-1]
            yield from (password, unquote(password), proxy.token.rstrip("="))
        elif _SECRET_VARIABLE.search(name) and len(value.strip()) >= 8:
            yield value.strip()


def _spellings(secret: str) -> set[str]:
    """Return the secret as it stands in plain text, a URL, JSON, HTML and Python's repr."""
    raw = os.fsencode(secret)
    forms = {secret, quote(raw), quote(raw, safe=""), quote_plus(raw), html.escape(secret)}
    forms |= {json.dumps(secret, ensure_ascii=ascii)[1:-1] for ascii in (True, False)}
    return forms | {repr(secret)[1:-1]} | {form.replace("/", r"\/") for form in forms}
