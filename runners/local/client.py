"""Calls a GGUF model through the embedded server, which starts with the first call."""

import asyncio
import json
import secrets
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic_core import to_json
from yarl import URL

from clinsuite.catalog.base import Message
from clinsuite.judges.replies import Reply
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.clients.connection import Connection
from clinsuite.runners.clients.direct import DirectClient
from clinsuite.runners.clients.faults import http_error, timeout_error
from clinsuite.runners.clients.parameters import chat_parameters
from clinsuite.runners.clients.secrets import redacted
from clinsuite.runners.local.weights import describe_weights, gguf_file
from clinsuite.runners.model_spec import ModelSpec

_USUAL_PROMPT_TOKENS = 1024
_MAX_RESERVED_ANSWER_TOKENS = 16384
"""A higher `max_tokens` gets the rest of the context, and does not make it grow."""


class LocalClient:
    """Lets calls share the server's context, which starts small and grows for a long prompt.

    A full context would fail all calls in it. So each call waits until there is room for its
    prompt and its longest answer.
    """

    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._file = gguf_file(spec.model)
        self._served = describe_weights(spec.model, self._file)
        cap = chat_parameters(spec).get("max_tokens")
        self._cap = cap if isinstance(cap, int) and cap > 0 else sys.maxsize
        self._answer_tokens = min(self._cap, _MAX_RESERVED_ANSWER_TOKENS)
        usual = min(_USUAL_PROMPT_TOKENS + self._answer_tokens, _MAX_RESERVED_ANSWER_TOKENS)
        self._context = spec.concurrency * usual
        self._model_context = self._reserved = 0
        self._admitting, self._released = asyncio.Lock(), asyncio.Event()
        self._process: asyncio.subprocess.Process | None = None
        self._client: DirectClient | None = None
        self._connection = Connection("", [])
        self._address = self._key = ""

    async def complete(self, messages: list[Message], parameters: dict[str, Any]) -> Reply:
        async with self._admitting:
            client, tokens = await self._admit(messages, parameters)
            self._reserved += tokens
        try:
            # The server would name the model by its path.
            return replace(await client.complete(messages, parameters), served=self._served)
        finally:
            self._reserved -= tokens
            self._released.set()

    async def close(self) -> None:
        await self._stop()
        await self._connection.close()

    async def _admit(
        self, messages: list[Message], parameters: dict[str, Any]
    ) -> tuple[DirectClient, int]:
        """Wait for room, and return the server's client and the tokens that the call may take."""
        await self._running()
        request = {**parameters, **chat_parameters(self._spec), "messages": messages}
        counted = await self._ask("POST", "chat/completions/input_tokens", to_json(request))
        prompt: int = counted["input_tokens"]
        if prompt >= self._model_context:
            raise CallError(
                "context_overflow",
                f"the prompt has {prompt:,} tokens, and the model's context holds "
                f"{self._model_context:,} for prompt and answer",
            )
        needed = min(prompt + self._answer_tokens, self._model_context)
        if needed > self._context:
            await self._room_for(self._context)
            await self._stop()
            self._context = min(max(needed, 2 * self._context), self._model_context)
        tokens = min(prompt + self._cap, self._model_context, self._context)
        await self._room_for(tokens)
        return await self._running(), tokens

    async def _room_for(self, tokens: int) -> None:
        while self._reserved + tokens > self._context:
            self._released.clear()
            await self._released.wait()

    async def _ask(self, method: str, path: str, body: bytes = b"") -> Any:
        headers = {"authorization": f"Bearer {self._key}", "content-type": "application/json"}
        url = URL(f"{self._address}/{path}")
        try:
            async with asyncio.timeout(self._spec.timeout):
                response = await self._connection.send(method, url, headers, body)
        except TimeoutError:
            raise timeout_error(self._spec) from None
        if response.status != 200:
            text = response.body.decode(errors="replace")
            raise http_error(response.status, text, response.headers, [self._key])
        return json.loads(response.body)

    async def _running(self) -> DirectClient:
        if not (self._client and self._process and self._process.returncode is None):
            await self._stop()
            await self._start()
            (model,) = (await self._ask("GET", "models"))["data"]
            self._model_context = model["meta"]["n_ctx_train"]
            self._client = DirectClient(self._spec, self._address, self._key)
        return self._client

    async def _stop(self) -> None:
        if self._client:
            await self._client.close()
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.communicate()
        self._client = self._process = None

    async def _start(self) -> None:
        self._key = key = secrets.token_hex(16)
        with tempfile.TemporaryFile() as log:
            self._process = process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "clinsuite.runners.local.server"),
                *(self._file, str(self._spec.concurrency), str(self._context)),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                start_new_session=True,
            )
            assert process.stdin and process.stdout
            process.stdin.write(f"{key}\n".encode())
            async for line in process.stdout:
                if line.startswith(b"http://"):
                    self._address = f"{line.decode().strip()}/v1"
                    return
            log.seek(0)
            cause = log.read().decode(errors="replace").partition("Traceback")[0]
        raise CallError("refused", f"{self._file} did not load as GGUF: {redacted(cause, [key])}")
