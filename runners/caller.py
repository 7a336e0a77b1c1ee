"""Retries, limits and budgets every call of a model or judge. No other layer retries."""

import asyncio
import random
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.grades import Usage
from clinsuite.judges.question import UnusableReply
from clinsuite.judges.replies import Reply
from clinsuite.runners.budget import Budget
from clinsuite.runners.clients.base import CallError, Client, response_format
from clinsuite.runners.limits import EndpointLimit
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.runners.worst_case import WorstCase

FIRST_BACKOFF_SECONDS = 0.5
MAX_BACKOFF_SECONDS = 60
MAX_RETRY_AFTER_SECONDS = 300
CREDIBLE_RETRY_AFTER_SECONDS = 24 * 3600
RATE_WINDOW_BACKOFFS = 130
"""A minute and a little more, as a multiple of the first backoff."""
RATE_WINDOW_STEPS = 4
UNUSABLE_RETRIES = 2
DEAD_AFTER_FAILED_CALLS = 50


class CallFailed(Exception):
    """This call is given up. `unreachable` tells a fault of the endpoint from a useless reply."""

    def __init__(self, cause: str, usage: Usage, unreachable: bool = True) -> None:
        super().__init__(cause)
        self.usage, self.unreachable = usage, unreachable


class CallRejected(CallFailed):
    """The endpoint works, and does not take this request."""


class ContextFull(CallRejected):
    """The server says that the request is longer than the model's context."""


class ModelStopped(Exception):
    """This model takes no more calls in this run."""


class NotAsked(Exception):
    """The run is ending, so the call was not made."""


@dataclass
class StopSignal:
    """Holds the conditions that end a command early, for all its callers."""

    budget: Budget | None = None
    over_budget: bool = False
    interrupted: bool = False


@dataclass
class _Faults:
    """Counts the faults that one call has met so far."""

    outages: int = 0
    rate_limits: int = 0
    limited_since: float = 0.0
    replies_before: int = 0
    """How many replies the model had given at `limited_since`."""


class Caller:
    def __init__(
        self, spec: ModelSpec, client: Client, limit: EndpointLimit, stop_signal: StopSignal
    ) -> None:
        self.spec, self.limit = spec, limit
        self.usage = Usage()
        self.stopped_by: CallError | None = None
        self._client, self._stop_signal = client, stop_signal
        self._takes_schema = True
        self._paused_until = 0.0
        self._failed_in_a_row = self._replies = 0
        self._stopped = asyncio.Event()
        self._worst_case = WorstCase(spec) if stop_signal.budget else None

    async def call(
        self,
        messages: list[Message],
        schema: dict[str, Any] | None = None,
        accept: Callable[[Reply], object] | None = None,
        parameters: Mapping[str, Any] | None = None,
    ) -> Reply:
        """Return a reply with all tries' usage, or raise CallFailed, ModelStopped or NotAsked."""
        usage, faults, unusable = Usage(), _Faults(), 0
        sent_schema = schema if self._takes_schema else None
        while True:
            try:
                fields = {**(parameters or {}), **response_format(sent_schema)}
                reply = await self._try(messages, fields)
            except CallError as error:
                usage += error.usage
                if error.fault == "rejected" and sent_schema:
                    sent_schema = None  # not every server takes one; the prompt states the form too
                    continue
                await self._back_off(error, faults, usage)
                continue
            self._failed_in_a_row = 0
            self._replies += 1
            if schema and not sent_schema:
                self._takes_schema = False
            usage += reply.usage
            try:
                if accept:
                    accept(reply)
                return replace(reply, usage=usage)
            except UnusableReply as problem:
                unusable += 1
                if unusable > UNUSABLE_RETRIES:
                    raise CallFailed(str(problem), usage, unreachable=False) from None

    async def close(self) -> None:
        """Free what the model holds, after its last call."""
        await self._client.close()

    async def _back_off(self, error: CallError, faults: _Faults, usage: Usage) -> None:
        """Wait for the next try, or raise where there will be none."""
        if error.fault == "refused":
            raise ModelStopped(str(error))
        # A gateway's 413, a busy server's 500 and a prompt that seems cut say less than this.
        if error.fault == "context_overflow" and error.detail.startswith(("HTTP 400", "HTTP 422")):
            raise ContextFull(str(error), usage)
        if error.fault not in {"outage", "timeout", "rate_limit", "exception"}:
            raise CallRejected(str(error), usage)
        asked = error.retry_after or 0
        if not 0 <= asked <= CREDIBLE_RETRY_AFTER_SECONDS:
            asked = 0
        if error.fault == "rate_limit":
            # While other calls get through, this one is only waiting for its turn.
            if not faults.rate_limits or self._replies > faults.replies_before:
                faults.rate_limits, faults.replies_before = 0, self._replies
                faults.limited_since = time.monotonic()
            retry = faults.rate_limits = faults.rate_limits + 1
        else:
            retry = faults.outages = faults.outages + 1
        if retry > self.spec.settings.retries or asked > MAX_RETRY_AFTER_SECONDS:
            self._failed_in_a_row += 1
            if self._failed_in_a_row >= DEAD_AFTER_FAILED_CALLS:
                self._stop(error)
            raise CallFailed(str(error), usage)
        # Retry-After speaks of the model, not of this call alone.
        self._paused_until = max(self._paused_until, time.monotonic() + asked)
        backoff = min(FIRST_BACKOFF_SECONDS * 2 ** (retry - 1), MAX_BACKOFF_SECONDS)
        wait = max(asked, backoff / 2)
        if error.fault == "rate_limit":
            wait = max(wait, self._rate_limit_wait(faults, stated=bool(asked)))
        await self._sleep(wait + random.uniform(0, backoff / 2))

    def _rate_limit_wait(self, faults: _Faults, stated: bool) -> float:
        """Return a wait that doubles, so that the retries outlast a limit per minute."""
        window = FIRST_BACKOFF_SECONDS * RATE_WINDOW_BACKOFFS
        steps = min(self.spec.settings.retries, RATE_WINDOW_STEPS)
        # A stated wait is believed until it has proved too short and one step is left.
        if stated and faults.rate_limits < max(steps, 2):
            return 0
        due: float = window * (2**faults.rate_limits - 1) / (2**steps - 1)
        return min(window, faults.limited_since + due - time.monotonic())

    async def _try(self, messages: list[Message], parameters: dict[str, Any]) -> Reply:
        """Send one try, once the model's pause is over and the limits and the budget allow it."""
        budget = self._stop_signal.budget
        worst_case = self._worst_case.cost(messages, parameters) if self._worst_case else 0.0
        while True:
            self._check_running()
            if budget and not await budget.wait_for_room(self.spec, worst_case):
                self._stop_signal.over_budget = True
                raise NotAsked
            self._check_running()
            async with self.limit.place(self):
                self._check_running()
                if (pause := self._paused_until - time.monotonic()) <= 0:
                    reserve = budget.reserve(self.spec, worst_case) if budget else 0.0
                    if reserve is not None:
                        return await self._send(messages, parameters, worst_case, reserve)
                self.limit.nothing_sent()
            await self._sleep(pause)

    async def _send(
        self,
        messages: list[Message],
        parameters: dict[str, Any],
        worst_case: float,
        reserve: float,
    ) -> Reply:
        # A provider finishes and bills a call that has timed out or was cancelled here.
        billed = Usage(cost=None)
        try:
            reply = await self._client.complete(messages, parameters)
            billed = reply.usage
            self.usage += billed
            return reply
        except CallError as error:
            self.usage += error.usage
            if error.fault != "timeout":
                billed = error.usage
            if error.fault == "refused":  # before the place goes to the next call
                self._stop(error)
            raise
        finally:
            if self._stop_signal.budget and self._worst_case:
                cost = self._worst_case.billed(billed)
                self._stop_signal.budget.settle(self.spec, worst_case, reserve, cost)

    async def _sleep(self, seconds: float) -> None:
        """Sleep, but no longer than until the model is stopped."""
        if seconds > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopped.wait(), seconds)

    def _stop(self, error: CallError) -> None:
        self.stopped_by = self.stopped_by or error
        self._stopped.set()
        self.limit.fail_waiting(self, lambda: ModelStopped(str(self.stopped_by)))

    def _check_running(self) -> None:
        if self.stopped_by:
            raise ModelStopped(str(self.stopped_by))
        if self._stop_signal.interrupted:
            raise NotAsked
