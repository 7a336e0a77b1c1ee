"""Where calls and validators run: here, or on a cluster."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import Context, kind_of
from clinsuite.judges.grades import Grade
from clinsuite.runners.clients.base import Client
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.model_spec import ModelSpec


class Executor(Protocol):
    async def prepare(self, cases: list[Case], options: Context) -> None:
        """Raises InputError where the cases cannot be graded there."""

    async def client(self, spec: ModelSpec) -> Client: ...

    async def assess(self, case: Case, answer: str, options: Context) -> Grade: ...

    async def close(self) -> None: ...


def prepare_graders(cases: list[Case], options: Context) -> None:
    for grader in dict.fromkeys(map(kind_of, cases)):
        grader.prepare([case for case in cases if kind_of(case) is grader], options)


class ThisMachine:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(os.cpu_count() or 1)
        self._turn = asyncio.Lock()

    async def prepare(self, cases: list[Case], options: Context) -> None:
        prepare_graders(cases, options)

    async def client(self, spec: ModelSpec) -> Client:
        return open_client(spec)

    async def assess(self, case: Case, answer: str, options: Context) -> Grade:
        grader = kind_of(case)
        if not grader.slow:
            # One answer per turn of the loop: a burst of them would hold up the next calls.
            async with self._turn:
                await asyncio.sleep(0)
                return grader.assess(case, answer, options)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, grader.assess, case, answer, options)

    async def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
