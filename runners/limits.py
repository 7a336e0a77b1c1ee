"""Limits an endpoint's calls at a time and per minute, and shares them fairly among its models."""

import asyncio
import time
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager


class EndpointLimit:
    """Gives each free place to the caller with the fewest calls in flight.

    First come, first served would let a slow model fill every place.
    """

    def __init__(self, concurrency: int, requests_per_minute: float | None) -> None:
        self.concurrency = self._free = concurrency
        self._interval = 60 / requests_per_minute if requests_per_minute else 0.0
        self._next_start = 0.0
        self._in_flight: Counter[Hashable] = Counter()
        self._waiting: dict[Hashable, deque[asyncio.Future[None]]] = defaultdict(deque)
        self._handing_out: asyncio.Handle | None = None

    @asynccontextmanager
    async def place(self, caller: Hashable) -> AsyncIterator[None]:
        turn = asyncio.get_running_loop().create_future()
        self._waiting[caller].append(turn)
        self._hand_out_soon()
        try:
            await turn
            yield
        finally:
            if turn.done() and not turn.cancelled() and not turn.exception():
                self._in_flight[caller] -= 1
                self._free += 1
                self._hand_out_soon()

    def nothing_sent(self) -> None:
        """Let the next call start at once, as the place just granted is given back unused."""
        self._next_start = 0.0
        if self._handing_out:
            self._handing_out.cancel()
            self._handing_out = None

    def fail_waiting(self, caller: Hashable, error: Callable[[], Exception]) -> None:
        """Fail the caller's waiting calls now, so that they do not sit out the rate limit."""
        for turn in self._waiting.pop(caller, ()):
            if not turn.cancelled():
                turn.set_exception(error())

    def _hand_out_soon(self) -> None:
        # Not at once: all who are about to ask get to queue first.
        if self._handing_out is None:
            self._handing_out = asyncio.get_running_loop().call_soon(self._hand_out)

    def _hand_out(self) -> None:
        self._handing_out = None
        while self._free and self._waiting:
            if (pause := self._next_start - time.monotonic()) > 0:
                self._handing_out = asyncio.get_running_loop().call_later(pause, self._hand_out)
                return
            caller = min(self._waiting, key=self._in_flight.__getitem__)
            queue = self._waiting.pop(caller)
            turn = queue.popleft()
            if queue:
                self._waiting[caller] = queue  # now last among equals
            if not turn.cancelled():
                self._in_flight[caller] += 1
                self._free -= 1
                self._next_start = time.monotonic() + self._interval
                turn.set_result(None)
