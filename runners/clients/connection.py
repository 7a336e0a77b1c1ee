"""Sends a model's HTTP requests. Both routes use it, so they treat the network alike."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from ssl import SSLContext
from types import SimpleNamespace
from typing import NamedTuple

import aiohttp
from yarl import URL

from clinsuite.catalog.errors import InputError
from clinsuite.judges.grades import Usage
from clinsuite.runners.clients.base import MAX_REPLY_BYTES, CallError
from clinsuite.runners.clients.network import Proxy, proxy_for, tls_context
from clinsuite.runners.clients.secrets import redacted

_MAYBE_BILLED = Usage(0, None, None, 0.0, None)


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


@dataclass
class _Progress:
    sent: bool = False


class _ProxyAndTls(NamedTuple):
    proxy: Proxy | None
    tls: SSLContext | bool


class Connection:
    def __init__(self, address: str, secrets: Sequence[str]) -> None:
        """Raise InputError if the proxy or the certificates for the address are unusable."""
        self._secrets = secrets
        self._session: aiohttp.ClientSession | None = None
        self._by_server: dict[tuple[str, str | None, int | None], _ProxyAndTls] = {}
        self._renames_cap = False
        if address:
            try:
                self._proxy_and_tls(URL(address))
            except ValueError:
                raise InputError("The endpoint's URL has no valid host name.") from None

    async def send(self, method: str, url: URL, headers: dict[str, str], body: bytes) -> Response:
        """Return the response, whatever its status, or raise CallError. Follow no redirect."""
        headers = _with_azure_key(url, headers)
        if not self._renames_cap:
            response = await self._exchange(method, url, headers, body)
            if not (_asks_for_new_cap(response) and _with_new_cap(body) != body):
                return response
            # A deployment's name need not show that an OpenAI reasoning model is behind it.
            self._renames_cap = True
        return await self._exchange(method, url, headers, _with_new_cap(body))

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _exchange(
        self, method: str, url: URL, headers: dict[str, str], body: bytes
    ) -> Response:
        try:
            proxy, tls = self._proxy_and_tls(url)
        except InputError as error:
            raise CallError("refused", str(error)) from None
        login = {"Proxy-Authorization": f"Basic {proxy.token}"} if proxy and proxy.login else {}
        tunnelled, progress = url.scheme == "https", _Progress()
        try:
            async with self._open().request(
                method,
                url,
                data=body or None,
                headers=headers if tunnelled else headers | login,
                proxy=proxy.url if proxy else None,
                proxy_headers=login if tunnelled else None,
                ssl=tls,
                allow_redirects=False,
                trace_request_ctx=progress,
            ) as response:
                if proxy and response.status == 407:
                    raise _proxy_error(proxy, response.status)
                content = bytearray()
                async for chunk in response.content.iter_any():
                    content += chunk
                    if len(content) > MAX_REPLY_BYTES:
                        detail = "the reply is over the limit of 16 MiB"
                        raise CallError("rejected", detail, usage=_MAYBE_BILLED)
        except (aiohttp.ClientError, OSError) as error:
            raise self._failure(error, proxy, progress.sent) from None
        return Response(response.status, response.headers, bytes(content))

    def _failure(self, error: Exception, proxy: Proxy | None, sent: bool) -> CallError:
        if proxy and isinstance(error, aiohttp.ClientHttpProxyError):
            return _proxy_error(proxy, error.status)
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            cause = getattr(error.certificate_error, "verify_message", error.certificate_error)
            return CallError(
                "refused",
                f"the certificate of {error.host} is not trusted: {cause}. "
                "If your own authority issued it, name that authority's file in SSL_CERT_FILE",
            )
        detail = redacted(str(error), self._secrets) or type(error).__name__
        return CallError("outage", detail, usage=_MAYBE_BILLED if sent else Usage())

    def _proxy_and_tls(self, url: URL) -> _ProxyAndTls:
        # Looked up once: aiohttp's `trust_env` does it in a thread on every call.
        server = (url.scheme, url.raw_host, url.port)
        if server not in self._by_server:
            proxy = proxy_for(str(url))
            secure = url.scheme == "https" or (proxy and proxy.url.startswith("https"))
            self._by_server[server] = _ProxyAndTls(proxy, self._tls if secure else True)
        return self._by_server[server]

    @cached_property
    def _tls(self) -> SSLContext:
        return tls_context()

    def _open(self) -> aiohttp.ClientSession:
        if self._session is None:
            trace = aiohttp.TraceConfig()
            trace.on_request_headers_sent.append(_note_sent)
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(),
                trace_configs=[trace],
            )
        return self._session


async def _note_sent(_: object, context: SimpleNamespace, __: object) -> None:
    context.trace_request_ctx.sent = True


def _proxy_error(proxy: Proxy, status: int) -> CallError:
    advice = ". Check the login in HTTPS_PROXY or HTTP_PROXY" if status == 407 else ""
    fault = f"the proxy {proxy.url} answered HTTP {status}{advice}"
    return CallError("refused" if status in {401, 403, 407} else "outage", fault)


def _with_azure_key(url: URL, headers: dict[str, str]) -> dict[str, str]:
    """Move a key to `api-key` for an Azure deployment, where a bearer is an Entra token (a JWT)."""
    bearer = headers.get("authorization", "").partition("Bearer ")[2]
    if "/openai/deployments/" not in url.path or not bearer or bearer.startswith("eyJ"):
        return headers
    others = {name: value for name, value in headers.items() if name != "authorization"}
    return {"api-key": bearer} | others


def _asks_for_new_cap(response: Response) -> bool:
    return response.status == 400 and b"Use 'max_completion_tokens'" in response.body


def _with_new_cap(body: bytes) -> bytes:
    if b'"max_tokens"' not in body or "max_tokens" not in (request := json.loads(body)):
        return body
    request["max_completion_tokens"] = request.pop("max_tokens")
    return json.dumps(request).encode()
