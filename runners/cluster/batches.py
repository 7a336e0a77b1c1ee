"""Collects work that arrives at about the same time, to hand it over at once."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Batches(Generic[_Item, _Result]):
    """Calls `handle` with up to `size` items, `wait_seconds` after the first of them arrived."""

    def __init__(
        self,
        handle: Callable[[list[_Item]], Awaitable[Sequence[_Result]]],
        size: int,
        wait_seconds: float,
    ) -> None:
        self._handle, self._size, self._wait_seconds = handle, size, wait_seconds
        self._open: dict[asyncio.Future[_Result], _Item] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def result_for(self, item: _Item) -> _Result:
        """Return the item's result. A cancellation leaves the other items of its batch alone."""
        if len(self._open) in (0, self._size):
            self._open = {}
            self._tasks.add(task := asyncio.create_task(self._hand_over(self._open)))
            task.add_done_callback(self._tasks.remove)
        result: asyncio.Future[_Result] = asyncio.get_running_loop().create_future()
        self._open[result] = item
        return await result

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _hand_over(self, batch: dict[asyncio.Future[_Result], _Item]) -> None:
        await asyncio.sleep(self._wait_seconds)
        if self._open is batch:
            self._open = {}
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
        finally:
            for result in wanted:
                result.cancel()  # Where this task was cancelled, nobody may wait for ever.
