"""Reads the proxy and the trusted certificates from the environment."""

import os
import re
import ssl
from base64 import b64encode
from contextlib import suppress
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from urllib.request import getproxies, proxy_bypass

import certifi

from clinsuite.catalog.errors import InputError
from clinsuite.runners.endpoints import origin

_CA_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "AWS_CA_BUNDLE")


class Proxy(NamedTuple):
    url: str
    """The URL without its login, so that no library can repeat the login."""
    login: str
    """`user:password` as it was typed."""

    @classmethod
    def parse(cls, text: str) -> "Proxy":
        # By hand, because passwords are often typed with a bare `@`, `/` or `#`.
        match = re.fullmatch(r"(\w+://)?(?:(.*)@)?(.*)", text.strip(), re.DOTALL)
        assert match
        return cls(f"{match[1] or 'http://'}{match[3]}", match[2] or "")

    @property
    def token(self) -> str:
        """Return the login as Basic authentication sends it."""
        login = self.login if ":" in self.login else f"{self.login}:"
        return b64encode(unquote_to_bytes(os.fsencode(login))).decode()


def proxy_for(url: str) -> Proxy | None:
    """Return the proxy for this URL, or None if it is reached directly."""
    scheme, host, port = origin(url)
    proxies = getproxies()
    name = scheme if scheme in proxies else "all"
    if name not in proxies or _is_exempt(host, port, proxies.get("no", "")):
        return None
    proxy = Proxy.parse(proxies[name])
    proxy_scheme, proxy_host, _ = origin(proxy.url)
    if not (proxy_scheme in {"http", "https"} and proxy_host):
        raise InputError(
            f"{name.upper()}_PROXY must be a URL such as http://proxy.example:3128. "
            f"To go without a proxy, add {host} to NO_PROXY."
        )
    return proxy


def _is_exempt(host: str, port: int, no_proxy: str) -> bool:
    for entry in ["localhost", "127.0.0.0/8", "::1", *no_proxy.lower().replace(",", " ").split()]:
        with suppress(ValueError):
            if ip_address(host) in ip_network(re.sub(r"[][]", "", entry), strict=False):
                return True
        domain = entry.removesuffix(f":{port}").lstrip("*.").strip("[]")
        if entry == "*" or host == domain or host.endswith(f".{domain}"):
            return True
    # macOS and Windows keep exceptions in their system settings.
    return bool(proxy_bypass(host))


def tls_context() -> ssl.SSLContext:
    """Return a context that trusts the system's, the public and the user's own authorities."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    # litellm's SSL_VERIFY is a path or a switch. The check is never switched off.
    own = ("SSL_VERIFY",) if Path(os.environ.get("SSL_VERIFY", "")).is_file() else ()
    for name in (*_CA_VARIABLES, *own, "SSL_CERTIFICATE"):
        if not (path := os.environ.get(name)):
            continue
        try:
            if name == "SSL_CERTIFICATE":
                context.load_cert_chain(path)
            elif Path(path).is_dir():
                context.load_verify_locations(capath=path)
            else:
                context.load_verify_locations(path)
        except OSError:
            raise InputError(f"{name}: {path} is no readable file of PEM certificates.") from None
    return context
