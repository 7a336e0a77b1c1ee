"""Lets local models take turns. Together they would need the memory of all, and slow each other."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from clinsuite.runners.caller import Caller
from clinsuite.runners.session import Session

Turn = tuple[Caller, Callable[[], Sequence[Awaitable[None]]]]
"""A model, and what makes its workers."""


async def take_turns(turns: Sequence[Turn], session: Session) -> None:
    for model, make_workers in turns:
        if session.stop_signal.interrupted:
            return
        tasks = [asyncio.ensure_future(worker) for worker in make_workers()]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        if all(judge.spec != model.spec for judge in session.judges):
            await model.close()
