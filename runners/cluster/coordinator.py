"""Hands single attempts and batches of grading to the workers."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import CancelledError as TaskCancelled
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from typing import Any, Self, TypeVar
from uuid import uuid4

import distributed

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import Context, Reply, kind_of
from clinsuite.judges.grades import Grade
from clinsuite.runners.clients.base import Client
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.cluster import addresses, worker
from clinsuite.runners.executor import prepare_graders
from clinsuite.runners.model_spec import ModelSpec

CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 60
BATCH_SIZE = 32
_BATCH_WAIT_SECONDS = 0.02
_TLS_ADVICE = (
    "\nTLS needs the variables DASK_DISTRIBUTED__COMM__TLS__CA_FILE, …__CLIENT__CERT and "
    "…__CLIENT__KEY, with a certificate from the cluster's own authority (docs/cluster.md)."
)

_T = TypeVar("_T")
_dask: Any = distributed  # most of it is untyped


class Cluster:
    def __init__(
        self, client: Any, address: str, resources: AsyncExitStack, budgeted: bool
    ) -> None:
        self._budgeted = budgeted
        self._client, self._address, self._resources = client, address, resources
        self._batches: dict[str, tuple[list[str], asyncio.Task[list[Grade | Exception]]]] = {}

    @classmethod
    async def connect(cls, address: str, budgeted: bool = False) -> Self:
        """Connect to a scheduler, or for `local`, start one with two workers on loopback."""
        if address != "local":
            address = addresses.scheduler_address(address)
        async with AsyncExitStack() as resources:
            # Dask logs a traceback for each fault that is reported below in one line.
            resources.enter_context(_dask.utils.silence_logging_cmgr(logging.CRITICAL))
            target = address
            try:
                if address == "local":
                    target = await resources.enter_async_context(_local_cluster())
                client = _dask.Client(
                    target,
                    asynchronous=True,
                    set_as_default=False,
                    timeout=CONNECT_SECONDS,
                    direct_to_workers=False,
                )
                resources.push_async_callback(client.close)
                await client
            except (OSError, ValueError, TypeError, RuntimeError) as error:
                advice = _TLS_ADVICE if addresses.is_encrypted(address) else ""
                raise InputError(f"Cannot use the cluster at {address}: {error}{advice}") from None
            cluster = cls(client, address, resources, budgeted)
            await cluster._check_members()
            await cluster._wait_for_a_worker()
            for name, release in (await client.run(worker.release, on_error="return")).items():
                if release != worker.release():
                    raise InputError(
                        f"The worker {name} needs clinsuite {worker.release()} and has: {release}"
                    )
            cluster._resources = resources.pop_all()
            return cluster

    async def prepare(self, cases: list[Case], options: Context) -> None:
        await self._on_every_worker(prepare_graders, cases, options)

    async def client(self, spec: ModelSpec) -> Client:
        if spec.route == "local":
            return open_client(spec)  # its weights are on this machine
        await self._on_every_worker(worker.check_model, spec)
        return _RemoteClient(self, spec)

    async def assess(self, case: Case, answer: str, options: Context) -> Grade:
        if kind_of(case).slow:
            return _value((await self.submit(worker.assess, case, [answer], options))[0])
        # A task costs more than validating one answer.
        if case.id not in self._batches:
            answers: list[str] = []
            task = asyncio.create_task(self._assess_batch(case, answers, options))
            self._batches[case.id] = answers, task
        answers, task = self._batches[case.id]
        answers.append(answer)
        if (position := len(answers)) == BATCH_SIZE:
            del self._batches[case.id]
        return _value((await task)[position - 1])

    async def complete(
        self, spec: ModelSpec, messages: list[Message], schema: dict[str, Any] | None
    ) -> Reply:
        if not self._budgeted:
            return await self.submit(worker.complete, spec, messages, schema)
        name = f"clinsuite-sent-{uuid4().hex}"
        try:
            return await self.submit(worker.complete_once, name, spec, messages, schema)
        finally:
            if self._client.status == "running":
                with suppress(OSError):
                    await _dask.Event(name, self._client).clear()

    async def submit(self, function: Callable[..., _T], *arguments: Any) -> _T:
        """Dask runs a task again where its worker dies."""
        key = f"clinsuite-{function.__name__}-{uuid4().hex}"
        try:
            future = self._client.submit(_Task(function, arguments), key=key)
            waiting = asyncio.ensure_future(future.result())
            try:
                while not (await asyncio.wait([waiting], timeout=CONNECT_SECONDS))[0]:
                    await self._wait_for_a_worker()
                result: _T | Exception = waiting.result()
            finally:
                waiting.cancel()
        except (
            OSError,
            TaskCancelled,
            _dask.KilledWorker,
            _dask.client.ClosedClientError,
        ) as error:
            raise self._lost(type(error).__name__) from None
        return _value(result)

    async def close(self) -> None:
        await self._resources.aclose()

    async def _assess_batch(
        self, case: Case, answers: list[str], options: Context
    ) -> list[Grade | Exception]:
        await asyncio.sleep(_BATCH_WAIT_SECONDS)
        if len(answers) < BATCH_SIZE:
            del self._batches[case.id]
        return await self.submit(worker.assess, case, answers, options)

    async def _on_every_worker(self, function: Callable[..., None], *arguments: Any) -> None:
        await self._check_members()
        results = await self._client.run(_in_thread, _Task(function, arguments))
        for name, result in results.items():
            if result:
                raise InputError(f"On the worker {name}: {result}")

    async def _wait_for_a_worker(self) -> None:
        if self._client.status != "running":
            raise self._lost("the scheduler does not answer")
        try:
            await self._client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
        except TimeoutError:
            raise self._lost(f"no worker for {WORKER_WAIT_SECONDS} s") from None
        await self._check_members()

    async def _check_members(self) -> None:
        try:
            identity = await self._client.scheduler.identity()
        except OSError:
            raise self._lost("the scheduler does not answer") from None
        addresses.check_members(identity)

    def _lost(self, cause: str) -> InputError:
        return InputError(
            f"The cluster at {self._address} cannot do the work ({cause}). What has arrived is "
            "stored, and the same command goes on from there."
        )


@dataclass(frozen=True, repr=False)
class _Task:
    """Opaque to Dask, which would otherwise search the arguments for task keys and log them."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]

    def __call__(self) -> Any:
        return worker.attempted(self.function, *self.arguments)


def _value(result: _T | Exception) -> _T:
    if isinstance(result, Exception):
        raise result
    return result


async def _in_thread(task: _Task) -> Any:
    return await asyncio.to_thread(task)


@dataclass(frozen=True)
class _RemoteClient:
    cluster: Cluster
    spec: ModelSpec

    async def complete(self, messages: list[Message], schema: dict[str, Any] | None) -> Reply:
        return await self.cluster.complete(self.spec, messages, schema)

    async def close(self) -> None:
        """The workers keep their connections for the next run."""


def _local_cluster() -> Any:
    # Without an explicit host, Dask looks for its address by aiming a socket at a public one.
    return _dask.LocalCluster(
        n_workers=2,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        silence_logs=logging.CRITICAL,
        asynchronous=True,
    )
