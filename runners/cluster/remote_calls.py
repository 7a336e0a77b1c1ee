"""Sends calls to the workers in batches, and fetches their replies as they come.

They are no Dask tasks: a task for each call costs several times the call's own CPU time, and a task
for a batch would hold back paid replies until its slowest one has come.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from itertools import count
from typing import Any
from uuid import uuid4

from clinsuite.catalog.base import Message
from clinsuite.judges.grades import Usage
from clinsuite.judges.replies import Reply
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.cluster import worker_calls
from clinsuite.runners.cluster.worker_calls import Call
from clinsuite.runners.gathering import value_of
from clinsuite.runners.model_spec import ModelSpec

SILENCE_SECONDS = 60
"""A worker that does not answer for so long counts as lost."""
_MEMBERS_SECONDS = _CLOSING_SECONDS = 2
_GATHERING_SECONDS = 0.01


class RemoteCalls:
    def __init__(self, client: Any, workers: Callable[[], Awaitable[Sequence[str]]]) -> None:
        """`workers` gives the addresses of one or more workers, or raises InputError."""
        self._client, self._workers = client, workers
        self._lines: dict[str, _Line] = {}
        self._members: Sequence[str] = ()
        self._members_until = 0.0
        self._choosing = asyncio.Lock()

    async def complete(
        self, spec: ModelSpec, messages: list[Message], parameters: dict[str, Any]
    ) -> Reply:
        return await (await self._least_busy()).complete(Call(spec, messages, parameters))

    async def close(self) -> None:
        for line in self._lines.values():
            await line.close()

    async def _least_busy(self) -> "_Line":
        async with self._choosing:
            if time.monotonic() > self._members_until or self._all_lost():
                self._members = await self._workers()
                self._members_until = time.monotonic() + _MEMBERS_SECONDS
                # The scheduler lists a frozen worker for minutes, so a lost one is the last resort.
                for address in self._members if self._all_lost() else ():
                    self._lines.pop(address)
            for address in self._members:
                if address not in self._lines:
                    self._lines[address] = _Line(self._client, address)
            lines = (self._lines[address] for address in self._members)
            return min(lines, key=lambda line: (line.is_lost, len(line.awaited)))

    def _all_lost(self) -> bool:
        return all(own in self._lines and self._lines[own].is_lost for own in self._members)


class _Line:
    """Carries the calls of one worker, with at most one message on its way in each direction."""

    def __init__(self, client: Any, address: str) -> None:
        self.awaited: dict[int, asyncio.Future[Reply | Exception]] = {}
        self.is_lost = False
        self._client, self._address = client, address
        self._name, self._numbers = uuid4().hex, count()
        self._unsent: dict[int, Call] = {}
        self._has_unsent, self._has_awaited = asyncio.Event(), asyncio.Event()
        self._tasks = [asyncio.create_task(self._keep(job)) for job in (self._send, self._fetch)]

    async def complete(self, call: Call) -> Reply:
        number = next(self._numbers)
        self._unsent[number] = call
        self.awaited[number] = asyncio.get_running_loop().create_future()
        self._has_unsent.set()
        self._has_awaited.set()
        try:
            return value_of(await self.awaited[number])
        finally:
            del self.awaited[number]
            self._unsent.pop(number, None)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if not self.is_lost:
            with suppress(Exception):  # The worker ends them by itself after a while.
                await self._ask(worker_calls.end_calls, seconds=_CLOSING_SECONDS)

    async def _send(self) -> None:
        await self._has_unsent.wait()
        await asyncio.sleep(_GATHERING_SECONDS)
        self._has_unsent.clear()
        calls, self._unsent = self._unsent, {}
        await self._ask(worker_calls.start_calls, calls)

    async def _fetch(self) -> None:
        await self._has_awaited.wait()
        for number, result in await self._ask(worker_calls.fetch_replies):
            self._settle(number, result)
        if all(result.done() for result in self.awaited.values()):
            self._has_awaited.clear()

    async def _ask(self, function: Callable[..., Any], *arguments: Any, seconds: float = 0) -> Any:
        async with asyncio.timeout(seconds or SILENCE_SECONDS):
            asked = self._client.run(function, self._name, *arguments, workers=[self._address])
            return (await asked)[self._address]

    async def _keep(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            while True:
                await job()
        except Exception as error:
            self.is_lost = True
            cause = f"the worker that made the call was lost ({type(error).__name__})"
            for number in self.awaited:
                billed = Usage() if number in self._unsent else Usage(1, None, None, cost=None)
                self._settle(number, CallError("outage", cause, usage=billed))
            for task in self._tasks:
                task.cancel()

    def _settle(self, number: int, result: Reply | Exception) -> None:
        if (awaited := self.awaited.get(number)) and not awaited.done():
            awaited.set_result(result)
