"""Runs calls to their end, or until Ctrl-C stops them."""

import asyncio
import signal
import threading
from collections.abc import Awaitable, Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from clinsuite.runners.caller import StopSignal

GRACE_SECONDS = 3
"""After Ctrl-C, for calls in flight: they are paid for."""

_T = TypeVar("_T")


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
