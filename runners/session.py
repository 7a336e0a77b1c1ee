"""The callers, limits and stop conditions that one command's calls share."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from itertools import combinations
from typing import Any, TypeVar

from clinsuite.catalog.errors import InputError
from clinsuite.runners.budget import Budget
from clinsuite.runners.caller import Caller, StopSignal
from clinsuite.runners.executor import Executor, ThisMachine
from clinsuite.runners.limits import EndpointLimit
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.runners.worst_case import WorstCase

GRACE_SECONDS = 3
"""After Ctrl-C, for calls in flight: they are paid for."""

_T = TypeVar("_T")


@dataclass(frozen=True)
class Session:
    executor: Executor
    models: list[Caller]
    judges: list[Caller]
    stop_signal: StopSignal


@asynccontextmanager
async def open_session(
    models: Sequence[ModelSpec],
    judges: Sequence[ModelSpec],
    max_cost: float | None = None,
    cluster: str | None = None,
) -> AsyncIterator[Session]:
    """Raises InputError before any call where a model cannot be used."""
    specs = [*models, *judges]
    for first, second in combinations(judges, 2):
        if first.key == second.key:
            raise InputError(f"{first.name} and {second.name} are one judge. It has one vote.")
    if max_cost is not None:
        _check_bounded(specs, max_cost)
    stop_signal = StopSignal(None if max_cost is None else Budget(max_cost))
    limits = _limits(specs)
    async with AsyncExitStack() as resources:
        executor = await _executor(cluster, budgeted=max_cost is not None)
        resources.push_async_callback(executor.close)
        # A model and a judge of one name can differ in endpoint and key.
        clients = {}
        for settings, spec in {repr(spec): spec for spec in specs}.items():
            clients[settings] = await executor.client(spec)
            resources.push_async_callback(clients[settings].close)
        callers = [Caller(s, clients[repr(s)], limits[s.limit_group], stop_signal) for s in specs]
        yield Session(executor, callers[: len(models)], callers[len(models) :], stop_signal)


def run_to_end(work: Callable[[], Awaitable[_T]]) -> _T:
    """`asyncio.run`, also from a notebook, whose own loop is running."""

    async def main() -> _T:
        # asyncio's handler would wait for a download or an import to end.
        with _on_interrupt(signal.default_int_handler):
            return await work()

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, main()).result()
    return asyncio.run(main())


async def until_interrupted(work: Iterable[Awaitable[Any]], stop_signal: StopSignal) -> None:
    """Runs all of `work`, and raises its first error.

    The first Ctrl-C starts no more calls and gives those in flight a moment; a second ends them.
    """
    loop = asyncio.get_running_loop()
    tasks = [asyncio.ensure_future(item) for item in work]

    def cancel() -> None:
        for task in tasks:
            task.cancel()

    def interrupt(*_: object) -> None:
        loop.call_soon_threadsafe(
            loop.call_later, 0 if stop_signal.interrupted else GRACE_SECONDS, cancel
        )
        stop_signal.interrupted = True

    try:
        with _on_interrupt(interrupt, signal.SIGTERM):
            await asyncio.gather(*tasks)
    except asyncio.CancelledError:
        if not stop_signal.interrupted:
            raise
    finally:
        cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


@contextmanager
def _on_interrupt(handler: Callable[..., Any], *more: signal.Signals) -> Iterator[None]:
    in_main_thread = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, *more) if in_main_thread else ()
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


def _check_bounded(specs: Sequence[ModelSpec], max_cost: float) -> None:
    """Raise InputError that names every model whose calls could cost any amount."""
    if not max_cost >= 0:
        raise InputError("--max-cost must be an amount of US dollars, 0 or more.")
    faults = []
    for spec in specs:
        try:
            WorstCase(spec)
        except InputError as error:
            faults.append(str(error))
    if faults:
        raise InputError("\n".join(dict.fromkeys(faults)))


def _limits(specs: Sequence[ModelSpec]) -> dict[str, EndpointLimit]:
    """Where models of one endpoint state different limits, the strictest holds."""
    limits = {}
    for group in {spec.limit_group for spec in specs}:
        members = [spec for spec in specs if spec.limit_group == group]
        stated = [spec.concurrency for spec in members if spec.settings.concurrency]
        rates = filter(None, (spec.settings.requests_per_minute for spec in members))
        concurrency = min(stated, default=members[0].concurrency)
        limits[group] = EndpointLimit(concurrency, min(rates, default=None))
    return limits


async def _executor(cluster: str | None, budgeted: bool) -> Executor:
    if cluster is None:
        return ThisMachine()
    try:
        from clinsuite.runners.cluster.coordinator import Cluster
    except ModuleNotFoundError:
        raise InputError(
            "--cluster needs the extra `cluster`. In the checkout: pip install '.[cluster]'"
        ) from None
    return await Cluster.connect(cluster, budgeted)
