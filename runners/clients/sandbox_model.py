"""Calls the model that a sandboxed program may use."""

import json
from base64 import b64encode
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

from pydantic_core import to_json

from clinsuite.catalog.base import Message
from clinsuite.runners.clients.connection import Response
from clinsuite.runners.clients.direct import DirectClient
from clinsuite.runners.clients.json_fields import field, parsed
from clinsuite.runners.model_spec import ModelSpec


class SandboxModelClient(DirectClient):
    """Sends a program's own parameters to the chat route, or with `prompt` to `/completions`."""

    def __init__(self, spec: ModelSpec, url: str) -> None:
        parts = urlsplit(url)
        password = unquote_to_bytes(parts.password or "")
        token = b64encode(unquote_to_bytes(parts.username or "") + b":" + password).decode()
        login = [password.decode(errors="replace"), token] if password else []
        super().__init__(spec, spec.api_base, spec.api_key(), more_secrets=login)
        self._model = {"model": parts.fragment} if parts.fragment else {}
        if login:
            self._headers["authorization"] = f"Basic {token}"

    async def _post(self, messages: list[Message], parameters: dict[str, Any]) -> Response:
        if "prompt" not in parameters:
            request = to_json({**parameters, **self._model, "messages": messages})
            return await self._connection.send("POST", self._url, self._headers, request)
        url, request = self._url.parent.parent / "completions", to_json(parameters | self._model)
        response = await self._connection.send("POST", url, self._headers, request)
        completion = parsed(response.body.decode(errors="replace"))
        if not isinstance(text := field(completion, "choices", 0, "text"), str):
            return response
        completion["choices"][0]["message"] = {"role": "assistant", "content": text}
        return response._replace(body=json.dumps(completion).encode())
