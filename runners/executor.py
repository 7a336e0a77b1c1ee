"""Runs calls, programs and checks, either on this machine or on a cluster."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Protocol, TypeVar

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import Attempt, Context, Host
from clinsuite.judges.grades import Grade
from clinsuite.runners.clients.base import Client
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.gathering import Batches, value_of
from clinsuite.runners.graders import MAX_PROCESSES, Graders
from clinsuite.runners.model_spec import ModelSpec

_BATCH_SIZE = 8
"""Well below a model's spare workers: with all of them here, another model takes its places."""
_GATHERING_SECONDS = 0.04

_T = TypeVar("_T")


class Executor(Protocol):
    async def prepare(self, cases: list[Case]) -> dict[str, str]:
        """Return the hash of each case's guides. Raise InputError if a case cannot be graded."""

    async def client(self, spec: ModelSpec) -> Client: ...

    async def run(self, function: Callable[..., _T], arguments: Sequence[Any], host: Host) -> _T:
        """Return `function(*arguments, host)`, which runs a model's program."""

    async def assess(self, case: Case, attempt: Attempt) -> Grade: ...

    async def close(self) -> None: ...


class ThisMachine:
    def __init__(self, context: Context) -> None:
        self._graders = Graders(context)
        # Waking a process for each answer takes as much CPU time as grading it.
        self._assessments = Batches(self._assess_first, _BATCH_SIZE, _GATHERING_SECONDS)
        # These threads only wait for other processes.
        self._grading = ThreadPoolExecutor(MAX_PROCESSES)
        self._programs = ThreadPoolExecutor(2 * MAX_PROCESSES)

    async def prepare(self, cases: list[Case]) -> dict[str, str]:
        return await asyncio.wrap_future(self._grading.submit(self._graders.prepare, cases))

    async def client(self, spec: ModelSpec) -> Client:
        # An import or a download takes seconds. Ctrl-C need not wait for a daemon thread.
        opened: Future[Client] = Future()
        opened.set_running_or_notify_cancel()

        def open_it() -> None:
            try:
                opened.set_result(open_client(spec))
            except Exception as error:
                opened.set_exception(error)

        threading.Thread(target=open_it, daemon=True).start()
        return await asyncio.wrap_future(opened)

    async def run(self, function: Callable[..., _T], arguments: Sequence[Any], host: Host) -> _T:
        try:
            return await asyncio.wrap_future(self._programs.submit(function, *arguments, host))
        finally:
            host.stop.set()

    async def assess(self, case: Case, attempt: Attempt) -> Grade:
        result = await self._assessments.result_for((case, attempt))
        if result is None:  # Slow answers go one by one, so that they spread over the processes.
            (result,) = await self._assess_first([(case, attempt)])
        assert result is not None
        return value_of(result)

    async def _assess_first(
        self, answers: list[tuple[Case, Attempt]]
    ) -> list[Grade | Exception | None]:
        done = await asyncio.wrap_future(self._grading.submit(self._graders.assess_first, answers))
        return [*done, *[None] * (len(answers) - len(done))]

    async def close(self) -> None:
        for threads in (self._grading, self._programs):
            threads.shutdown(wait=False, cancel_futures=True)
        self._graders.close()
        await self._assessments.close()
