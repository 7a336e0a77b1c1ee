"""Hands tries of calls, programs and grading to the workers, in batches."""

import asyncio
import logging
import pickle
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError as TaskCancelled
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any, Self, TypeVar
from uuid import uuid4

import distributed

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.catalog.errors import InputError
from clinsuite.judges.core import Attempt, Context, Host, kind_of
from clinsuite.judges.grades import Grade
from clinsuite.judges.replies import Reply
from clinsuite.runners.clients.base import Client
from clinsuite.runners.cluster import addresses, worker
from clinsuite.runners.cluster.remote_calls import RemoteCalls
from clinsuite.runners.executor import ThisMachine
from clinsuite.runners.gathering import Batches, value_of
from clinsuite.runners.model_spec import ModelSpec

CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 60
BATCH_SIZE = 32
_GRADING_WAIT_SECONDS = 0.02
_TLS_ADVICE = (
    "\nTLS needs the variables DASK_DISTRIBUTED__COMM__TLS__CA_FILE, …__CLIENT__CERT and "
    "…__CLIENT__KEY, with a certificate from the cluster's own authority "
    "(docs/reference/cluster.md)."
)

_T = TypeVar("_T")
_dask: Any = distributed  # most of it is untyped


class Cluster:
    def __init__(
        self, client: Any, address: str, resources: AsyncExitStack, context: Context
    ) -> None:
        self._context = context
        self._here = ThisMachine(context)
        self._client, self._address, self._resources = client, address, resources
        self._assessments = Batches(self._assess_all, BATCH_SIZE, _GRADING_WAIT_SECONDS)
        self._calls = RemoteCalls(client, self._wait_for_a_worker)
        self._pickled: dict[int, tuple[Case, bytes]] = {}

    @classmethod
    async def connect(cls, address: str, context: Context) -> Self:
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
            cluster = cls(client, address, resources, context)
            await cluster._check_members()
            await cluster._wait_for_a_worker()
            for name, release in (await client.run(worker.release, on_error="return")).items():
                if release != worker.release():
                    raise InputError(
                        f"The worker {name} needs clinsuite {worker.release()} and has: {release}"
                    )
            cluster._resources = resources.pop_all()
            return cluster

    async def prepare(self, cases: list[Case]) -> dict[str, str]:
        remote = [case for case in cases if not self._stays_here(case)]
        await self._on_every_worker(worker.prepare, remote, self._context)
        local = list(filter(self._stays_here, cases))
        return await self._here.prepare(local) if local else {}

    async def client(self, spec: ModelSpec) -> Client:
        if spec.route in ("local", "function"):
            return await self._here.client(spec)  # its weights or its code are on this machine
        await self._on_every_worker(worker.check_model, spec)
        return _RemoteClient(self._calls, spec)

    async def run(self, function: Callable[..., _T], arguments: Sequence[Any], host: Host) -> _T:
        if host.ask_model:  # Its calls must pass this process's caller.
            return await self._here.run(function, arguments, host)
        result: _T = await self.submit(worker.run, function, arguments, self._context)
        return result

    async def assess(self, case: Case, attempt: Attempt) -> Grade:
        if self._stays_here(case):
            return await self._here.assess(case, attempt)
        if id(case) not in self._pickled:  # The case is kept too, so that no other takes its id.
            self._pickled[id(case)] = case, pickle.dumps(case)
        # A task costs more than validating one answer.
        return value_of(await self._assessments.result_for((self._pickled[id(case)][1], attempt)))

    async def submit(self, function: Callable[..., _T], *arguments: Any) -> _T:
        """Return the function's result from a worker. Dask runs it again if the worker dies."""
        try:
            key = f"clinsuite-{function.__name__}-{uuid4().hex}"
            future = self._client.submit(_Task.__call__, _Task(function, arguments), key=key)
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
        return value_of(result)

    async def close(self) -> None:
        await self._assessments.close()
        await self._calls.close()
        await self._here.close()
        await self._resources.aclose()

    def _stays_here(self, case: Case) -> bool:
        """Return whether grading needs guides or the terminology cache, which no worker has."""
        return kind_of(case).uses_guides(case, self._context)

    async def _assess_all(self, answers: list[tuple[bytes, Attempt]]) -> list[Grade | Exception]:
        return await self.submit(worker.assess, answers, self._context)

    async def _on_every_worker(self, function: Callable[..., None], *arguments: Any) -> None:
        await self._check_members()
        results = await self._client.run(_in_thread, _Task(function, arguments))
        for name, result in results.items():
            if result:
                raise InputError(f"On the worker {name}: {result}")

    async def _wait_for_a_worker(self) -> list[str]:
        """Return the workers' addresses, as soon as there is one."""
        if self._client.status != "running":
            raise self._lost("the scheduler does not answer")
        try:
            await self._client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
        except TimeoutError:
            raise self._lost(f"no worker for {WORKER_WAIT_SECONDS} s") from None
        return await self._check_members() or await self._wait_for_a_worker()

    async def _check_members(self) -> list[str]:
        try:
            identity = await self._client.scheduler.identity()
        except OSError:
            raise self._lost("the scheduler does not answer") from None
        addresses.check_members(identity)
        return list(identity["workers"])

    def _lost(self, cause: str) -> InputError:
        return InputError(
            f"The cluster at {self._address} cannot do the work ({cause}). What has arrived is "
            "stored, and the same command goes on from there."
        )


@dataclass(frozen=True, repr=False)
class _Task:
    """Hides a function's arguments from Dask, which would search them for keys and log them."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]

    def __call__(self) -> Any:
        return worker.result_or_error(self.function, *self.arguments)


async def _in_thread(task: _Task) -> Any:
    return await asyncio.to_thread(task)


@dataclass(frozen=True)
class _RemoteClient:
    calls: RemoteCalls
    spec: ModelSpec

    async def complete(self, messages: list[Message], parameters: dict[str, Any]) -> Reply:
        return await self.calls.complete(self.spec, messages, parameters)

    async def close(self) -> None:
        """Do nothing, since the connections are the workers' and end with the command."""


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
