"""Checks each request that litellm makes, and sends it over our own connection.

litellm and the providers' libraries pick keys and addresses from the environment, each by rules
of its own. Only the finished request shows what would go where, so the check sits there.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from urllib.parse import unquote

import httpx
from yarl import URL

from clinsuite.runners import endpoints
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.clients.connection import Connection
from clinsuite.runners.model_spec import ModelSpec

NO_KEY = "no-key-was-named"
"""Given to litellm so that it looks for no key. It is never sent."""

_HARMLESS_HEADERS = {"content-type", "accept", "user-agent", "anthropic-version", "anthropic-beta"}
_FRAMING_HEADERS = {
    *("host", "connection", "content-length", "transfer-encoding"),
    *("accept-encoding", "content-encoding"),
}
_SHORTEST_KEY = 8


class GuardedTransport(httpx.AsyncBaseTransport):
    """Carries the requests of one call."""

    def __init__(self, spec: ModelSpec, provider: str, key: str, connection: Connection) -> None:
        self._spec, self._provider, self._key = spec, provider, key
        self._connection = connection
        self._failure: CallError | None = None

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Take over this task's httpx requests, and raise our own error in place of litellm's."""
        token = _transport.set(self)
        try:
            yield
        except CallError as error:
            raise self._failure or error from None
        finally:
            _transport.reset(token)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        # litellm's own retries would be calls that nobody counted.
        if self._failure and self._failure.usage.cost is None:
            raise self._failure
        content = await request.aread()
        request = self.checked(request)
        headers = {k: v for k, v in request.headers.items() if k not in _FRAMING_HEADERS}
        url = URL(str(request.url), encoded=True)
        try:
            response = await self._connection.send(request.method, url, headers, content)
            if 300 <= response.status < 400:
                raise CallError("refused", f"HTTP {response.status}, a redirect")
        except CallError as error:
            self._failure = error
            raise
        kept = [
            (name.encode(errors="replace"), value.encode(errors="replace"))
            for name, value in response.headers.items()
            if name.lower() not in _FRAMING_HEADERS
        ]
        return httpx.Response(response.status, headers=kept, stream=httpx.ByteStream(response.body))

    def checked(self, original: httpx.Request) -> httpx.Request:
        """Return the request without what its server may not see, or raise CallError."""
        # OpenAI's library reads its own headers back from the original.
        request = httpx.Request(
            original.method,
            original.url,
            headers=original.headers,
            stream=original.stream,
            extensions=original.extensions,
        )
        spec, url = self._spec, str(request.url)
        if at_endpoint := endpoints.origin(url) == endpoints.origin(spec.api_base):
            if NO_KEY in request.url.params.get("key", ""):
                request.url = request.url.copy_remove_param("key")
            if query := httpx.URL(spec.api_base).params:
                request.url = request.url.copy_merge_params(query)
            if not spec.is_at_provider:
                self._keep_only_named_key(request)
        problem = "" if at_endpoint else self._wrong_destination(request)
        problem = problem or self._stray_key(request)
        self._failure = CallError("refused", f"{problem}. Nothing was sent") if problem else None
        if self._failure:
            raise self._failure
        return request

    def _keep_only_named_key(self, request: httpx.Request) -> None:
        for name, value in list(request.headers.items()):
            holds_key = self._key and self._key in {value, value.partition(" ")[2]}
            if not (holds_key or name in _HARMLESS_HEADERS or name in _FRAMING_HEADERS):
                del request.headers[name]

    def _wrong_destination(self, request: httpx.Request) -> str:
        spec = self._spec
        if spec.api_base:
            # Some providers trade the key for a token first, with a form that holds no prompt.
            is_login = "x-www-form-urlencoded" in request.headers.get("content-type", "")
            strays = not (is_login and (self._key or spec.is_at_provider))
        else:
            # OpenAI is litellm's last resort for a provider whose address it lacks.
            strays = "openai" not in self._provider and endpoints.runs("openai", str(request.url))
        return f"litellm would call {request.url.netloc.decode()} instead" if strays else ""

    def _stray_key(self, request: httpx.Request) -> str:
        url = str(request.url)
        carried = " ".join([unquote(url), *request.headers.values()])
        for provider in endpoints.PROVIDERS:
            name = endpoints.variable(provider, "API_KEY")
            key = os.environ.get(name, "").strip()
            if len(key) < _SHORTEST_KEY or key not in carried or key in self._key:
                continue
            own = provider == self._provider.removesuffix("_chat") and self._spec.is_at_provider
            if not (own or endpoints.belongs_to(provider, url)):
                wanted = endpoints.variable(self._provider, "API_KEY")
                return f"no key in {wanted}, and litellm would send {name} in its place"
        return ""


_transport: ContextVar[GuardedTransport | None] = ContextVar("transport", default=None)
_async_choice = httpx.AsyncClient._transport_for_url
_sync_send = httpx.Client._send_single_request


def _choose(client: httpx.AsyncClient, url: httpx.URL) -> httpx.AsyncBaseTransport:
    return _transport.get() or _async_choice(client, url)


def _send_checked(client: httpx.Client, request: httpx.Request) -> httpx.Response:
    transport = _transport.get()
    response = _sync_send(client, transport.checked(request) if transport else request)
    response.request = request
    return response


# litellm builds and caches many clients, and has no one setting that reaches them all.
# Outside `in_use`, httpx behaves as ever.
setattr(httpx.AsyncClient, "_transport_for_url", _choose)  # noqa: B010
setattr(httpx.Client, "_send_single_request", _send_checked)  # noqa: B010
