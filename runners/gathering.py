"""Collects work that arrives at about the same time, to hand it over at once."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Batches(Generic[_Item, _Result]):
    """Calls `handle` once there are `size` items, or `wait_seconds` after the first arrived."""

    def __init__(
        self,
        handle: Callable[[list[_Item]], Awaitable[Sequence[_Result]]],
        size: int,
        wait_seconds: float,
    ) -> None:
        self._handle, self._size, self._wait_seconds = handle, size, wait_seconds
        self._open: dict[asyncio.Future[_Result], _Item] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    async def result_for(self, item: _Item) -> _Result:
        """Return the item's result. A cancellation leaves the other items of its batch alone."""
        loop = asyncio.get_running_loop()
        if not self._open:
            self._timer = loop.call_later(self._wait_seconds, self._start)
        result: asyncio.Future[_Result] = loop.create_future()
        self._open[result] = item
        if len(self._open) == self._size:
            self._start()
        return await result

    async def close(self) -> None:
        self._start()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self) -> None:
        if self._timer:
            self._timer.cancel()
        batch, self._open = self._open, {}

        def end(task: asyncio.Task[None]) -> None:
            self._tasks.remove(task)
            for result in batch:
                result.cancel()  # Where the task was cancelled, nobody may wait for ever.

        self._tasks.add(task := asyncio.create_task(self._hand_over(batch)))
        task.add_done_callback(end)

    async def _hand_over(self, batch: dict[asyncio.Future[_Result], _Item]) -> None:
        if not (wanted := [result for result in batch if not result.cancelled()]):
            return
        try:
            values = await self._handle([batch[result] for result in wanted])
            for result, value in zip(wanted, values, strict=True):
                if not result.done():
                    result.set_result(value)
        except Exception as error:
            for result in wanted:
                if not result.done():
                    result.set_exception(error)


def value_of(result: _Result | Exception) -> _Result:
    """Return the result, or raise it. In a batch, a fault is a value that spoils no other item."""
    if isinstance(result, Exception):
        raise result
    return result
