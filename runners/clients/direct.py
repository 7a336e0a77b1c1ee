"""OpenAI's chat protocol over plain HTTP, for endpoints given by URL."""

import asyncio
import time
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from pydantic_core import to_json

from clinsuite.catalog.base import Message
from clinsuite.judges.protocols import Reply
from clinsuite.runners.clients.base import (
    MAX_REPLY_BYTES,
    CallError,
    response_format,
)
from clinsuite.runners.clients.completions import read_response
from clinsuite.runners.clients.secrets import redacted, secrets_of
from clinsuite.runners.model_spec import ModelSpec

_LOOPBACK = {"localhost", "127.0.0.1", "::1"}


class DirectClient:
    def __init__(self, spec: ModelSpec, api_base: str, key: str) -> None:
        self._spec, self._key = spec, key
        self._secrets = secrets_of(key, api_base)
        url = urlsplit(api_base)
        # For litellm, Ollama's base is the bare host.
        path = url.path or ("/v1" if spec.provider.startswith("ollama") else "")
        self._url = url._replace(path=f"{path}/chat/completions").geturl()
        self._request = {**spec.sampling, "model": spec.model.removeprefix(f"{spec.provider}/")}
        # Looked up once: aiohttp's `trust_env` does it in a thread on every call.
        bypass = url.hostname in _LOOPBACK or proxy_bypass(url.netloc)
        self._proxy = None if bypass else getproxies().get(url.scheme)
        self._session: aiohttp.ClientSession | None = None

    async def complete(self, messages: list[Message], schema: dict[str, Any] | None) -> Reply:
        request = {**response_format(schema), **self._request, "messages": messages}
        started = time.monotonic()
        try:
            async with (
                asyncio.timeout(self._spec.timeout),
                self._open().post(
                    self._url, data=to_json(request), proxy=self._proxy, allow_redirects=False
                ) as response,
            ):
                body = bytearray()
                async for chunk in response.content.iter_any():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES:
                        raise CallError("rejected", "the reply is over the limit of 16 MiB")
        except TimeoutError:
            raise CallError("timeout", f"no reply within {self._spec.timeout:g} s") from None
        except (aiohttp.ClientError, OSError) as error:
            detail = redacted(str(error), self._secrets)
            raise CallError("outage", detail or type(error).__name__) from None
        seconds = time.monotonic() - started
        return read_response(
            response.status,
            response.headers,
            bytes(body),
            self._spec,
            messages,
            seconds,
            self._secrets,
        )

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _open(self) -> aiohttp.ClientSession:
        if self._session is None:
            authorization = {"Authorization": f"Bearer {self._key}"} if self._key else {}
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                headers={"Content-Type": "application/json", **authorization},
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(),
            )
        return self._session
