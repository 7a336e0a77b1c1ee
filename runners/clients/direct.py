"""Speaks OpenAI's chat protocol over plain HTTP, for endpoints given by URL."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from pydantic_core import to_json
from yarl import URL

from clinsuite.catalog.base import Message
from clinsuite.judges.replies import Reply
from clinsuite.runners.clients.completions import read_response
from clinsuite.runners.clients.connection import Connection, Response
from clinsuite.runners.clients.faults import timeout_error
from clinsuite.runners.clients.parameters import chat_parameters
from clinsuite.runners.clients.secrets import secrets_of
from clinsuite.runners.model_spec import ModelSpec


class DirectClient:
    def __init__(
        self, spec: ModelSpec, api_base: str, key: str, more_secrets: Sequence[str] = ()
    ) -> None:
        self._spec = spec
        self._secrets = [*secrets_of(key, api_base), *more_secrets]
        self._connection = Connection(api_base, self._secrets)
        url = urlsplit(api_base)
        # For litellm, Ollama's base is the bare host.
        path = url.path or ("/v1" if spec.provider.startswith("ollama") else "")
        self._url = URL(url._replace(path=f"{path}/chat/completions").geturl())
        model = spec.model.removeprefix(f"{spec.provider}/")
        self._request = {**chat_parameters(spec), "model": model}
        authorization = {"authorization": f"Bearer {key}"} if key else {}
        self._headers = {"content-type": "application/json", **authorization}

    async def complete(self, messages: list[Message], parameters: dict[str, Any]) -> Reply:
        started = time.monotonic()
        try:
            async with asyncio.timeout(self._spec.timeout):
                response = await self._post(messages, parameters)
        except TimeoutError:
            raise timeout_error(self._spec) from None
        seconds = time.monotonic() - started
        return read_response(*response, self._spec, messages, seconds, self._secrets)

    async def close(self) -> None:
        await self._connection.close()

    async def _post(self, messages: list[Message], parameters: dict[str, Any]) -> Response:
        request = to_json({**parameters, **self._request, "messages": messages})
        return await self._connection.send("POST", self._url, self._headers, request)
