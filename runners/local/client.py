"""Calls a GGUF model through the embedded server, which starts with the first call."""

import asyncio
import secrets
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.replies import Reply
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.clients.direct import DirectClient
from clinsuite.runners.clients.secrets import redacted
from clinsuite.runners.local.weights import describe_weights, gguf_file
from clinsuite.runners.model_spec import ModelSpec


class LocalClient:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._file = gguf_file(spec.model)
        self._served = describe_weights(spec.model, self._file)
        self._starting = asyncio.Lock()
        self._process: asyncio.subprocess.Process | None = None
        self._client: DirectClient | None = None

    async def complete(self, messages: list[Message], parameters: dict[str, Any]) -> Reply:
        async with self._starting:
            if not (self._client and self._process and self._process.returncode is None):
                await self.close()
                self._client = await self._start()
        # The server would name the model by its path.
        return replace(await self._client.complete(messages, parameters), served=self._served)

    async def close(self) -> None:
        if self._client:
            await self._client.close()
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.communicate()
        self._client = self._process = None

    async def _start(self) -> DirectClient:
        key = secrets.token_hex(16)
        with tempfile.TemporaryFile() as log:
            self._process = process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "clinsuite.runners.local.server"),
                *(self._file, str(self._spec.concurrency)),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                start_new_session=True,
            )
            assert process.stdin and process.stdout
            process.stdin.write(f"{key}\n".encode())
            async for line in process.stdout:
                if line.startswith(b"http://"):
                    return DirectClient(self._spec, f"{line.decode().strip()}/v1", key)
            log.seek(0)
            cause = log.read().decode(errors="replace").partition("Traceback")[0]
        raise CallError("refused", f"{self._file} did not load as GGUF: {redacted(cause, [key])}")
