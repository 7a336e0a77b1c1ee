"""Runs calls to their end, or until Ctrl-C or a cancellation stops them."""

import asyncio
import signal
import threading
from collections.abc import Awaitable, Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar, copy_context
from typing import Any, Generic, TypeVar

from clinsuite.runners.caller import StopSignal

GRACE_SECONDS = 3
"""Calls in flight are paid for, so they get this long to arrive after Ctrl-C."""

_T = TypeVar("_T")
_Handler = Callable[..., object]

# Installs a handler of Ctrl-C. Only `run_to_end` sets it: on a caller's own loop, the signals
# are the caller's.
_LISTENING: ContextVar[Callable[[_Handler], AbstractContextManager[object]]] = ContextVar(
    "listening", default=nullcontext
)


def run_to_end(work: Callable[[], Awaitable[_T]]) -> _T:
    """Run the work on a loop of its own, and return its result.

    Where a loop is running already, as in a notebook, the work gets another thread. It must
    therefore open its store itself, since a SQLite connection belongs to one thread.
    """

    async def main() -> _T:
        _LISTENING.set(lambda handler: _on_interrupt(handler, signal.SIGTERM))
        # asyncio's handler would wait for a download or an import to end.
        with _on_interrupt(signal.default_int_handler):
            return await work()

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return _OtherThread(work).result()
    return asyncio.run(main())


async def until_interrupted(work: Iterable[Awaitable[Any]], stop_signal: StopSignal) -> None:
    """Run all of the work, and raise its first error.

    The first Ctrl-C starts no more calls and gives those in flight a moment; a second ends them.
    A cancellation does the same, and is then raised.
    """
    loop = asyncio.get_running_loop()
    tasks = [asyncio.ensure_future(item) for item in work]
    if not tasks:
        return

    def cancel() -> None:
        for task in tasks:
            task.cancel()

    def interrupt(*_: object) -> None:
        loop.call_soon_threadsafe(
            loop.call_later, 0 if stop_signal.interrupted else GRACE_SECONDS, cancel
        )
        stop_signal.interrupted = True

    try:
        with _LISTENING.get()(interrupt):
            await asyncio.wait(tasks, return_when=asyncio.FIRST_EXCEPTION)
    except asyncio.CancelledError:
        stop_signal.interrupted = True
        await asyncio.wait(tasks, timeout=GRACE_SECONDS)
        raise
    else:
        for task in tasks:
            if task.done() and not (task.cancelled() and stop_signal.interrupted):
                task.result()
    finally:
        cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


class _OtherThread(Generic[_T]):
    """Runs work in another thread, and passes Ctrl-C on to it, which only the main one gets."""

    def __init__(self, work: Callable[[], Awaitable[_T]]) -> None:
        self._work = work
        self._outcome: Future[_T] = Future()
        self._handler: _Handler = signal.default_int_handler
        self._task: asyncio.Task[_T] | None = None
        self._given_up = False

    def result(self) -> _T:
        # A notebook tells by the context which cell a printed line belongs to.
        thread = threading.Thread(target=copy_context().run, args=[self._run], daemon=True)
        try:
            with _on_interrupt(lambda *arguments: self._handler(*arguments)):
                thread.start()
                while not self._outcome.done():
                    wait([self._outcome], timeout=0.1)  # On Windows, no signal ends a wait.
        except BaseException:
            self._cancel()
            # A download cannot be cancelled. The work then ends after it, without a call.
            wait([self._outcome], timeout=GRACE_SECONDS)
            raise
        return self._outcome.result()

    def _run(self) -> None:
        try:
            self._outcome.set_result(asyncio.run(self._main()))
        except BaseException as error:
            self._outcome.set_exception(error)

    async def _main(self) -> _T:
        self._task = asyncio.current_task()
        if self._given_up:
            raise asyncio.CancelledError
        _LISTENING.set(self._listening)
        return await self._work()

    def _cancel(self) -> None:
        self._given_up = True
        if self._task:
            with suppress(RuntimeError):  # The loop has just closed.
                self._task.get_loop().call_soon_threadsafe(self._task.cancel)

    @contextmanager
    def _listening(self, handler: _Handler) -> Iterator[None]:
        if self._given_up:
            raise asyncio.CancelledError
        self._handler = handler
        try:
            yield
        finally:
            self._handler = signal.default_int_handler


@contextmanager
def _on_interrupt(handler: _Handler, *more: signal.Signals) -> Iterator[None]:
    in_main_thread = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, *more) if in_main_thread else ()
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)
