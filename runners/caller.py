"""The one retry layer: every call of a model or judge passes through here."""

import asyncio
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.judges.grades import Usage
from clinsuite.judges.protocols import Reply, UnusableReply
from clinsuite.runners.budget import Budget
from clinsuite.runners.clients.base import CallError, Client
from clinsuite.runners.limits import EndpointLimit
from clinsuite.runners.model_spec import ModelSpec

FIRST_BACKOFF_SECONDS = 0.5
MAX_BACKOFF_SECONDS = 60
MAX_RETRY_AFTER_SECONDS = 300
UNUSABLE_RETRIES = 2
DEAD_AFTER_FAILED_CALLS = 50


class CallFailed(Exception):
    """This call is given up. `unreachable` tells a fault of the endpoint from a useless reply."""

    def __init__(self, cause: str, usage: Usage, unreachable: bool = True) -> None:
        super().__init__(cause)
        self.usage, self.unreachable = usage, unreachable


class ModelStopped(Exception):
    """This model takes no more calls in this run."""


class NotAsked(Exception):
    """The run is ending, so the call was not made."""


@dataclass
class Brake:
    """What ends a run early, for all its callers."""

    budget: Budget | None = None
    over_budget: bool = False
    interrupted: bool = False


class Caller:
    def __init__(self, spec: ModelSpec, client: Client, limit: EndpointLimit, brake: Brake) -> None:
        self.spec, self.limit = spec, limit
        self.usage = Usage()
        self.stopped_by: CallError | None = None
        self._client, self._brake = client, brake
        self._takes_schema = True
        self._paused_until = 0.0
        self._failed_in_a_row = 0

    async def call(
        self,
        messages: list[Message],
        schema: dict[str, Any] | None = None,
        accept: Callable[[Reply], object] | None = None,
    ) -> Reply:
        """A reply with the usage of all attempts. Raises CallFailed, ModelStopped or NotAsked."""
        usage, faults, unusable = Usage(), 0, 0
        sent_schema = schema if self._takes_schema else None
        while True:
            try:
                reply = await self._attempt(messages, sent_schema)
            except CallError as error:
                usage += error.usage
                if error.fault == "rejected" and sent_schema:
                    sent_schema = None  # not every server takes one; the prompt states the form too
                    continue
                faults += 1
                await self._back_off(error, faults, usage)
                continue
            self._failed_in_a_row = 0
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

    async def _back_off(self, error: CallError, faults: int, usage: Usage) -> None:
        """Waits for the next attempt, or raises where there will be none."""
        if error.fault == "refused":
            raise ModelStopped(str(error))
        if error.fault not in {"outage", "timeout", "rate_limit"}:
            raise CallFailed(str(error), usage)
        asked = error.retry_after or 0
        if faults > self.spec.settings.retries or asked > MAX_RETRY_AFTER_SECONDS:
            self._failed_in_a_row += 1
            if self._failed_in_a_row >= DEAD_AFTER_FAILED_CALLS:
                self._stop(error)
            raise CallFailed(str(error), usage)
        # Retry-After speaks of the model, not of this call alone.
        self._paused_until = max(self._paused_until, time.monotonic() + asked)
        backoff = min(FIRST_BACKOFF_SECONDS * 2 ** (faults - 1), MAX_BACKOFF_SECONDS)
        await asyncio.sleep(max(asked, backoff / 2) + random.uniform(0, backoff / 2))

    async def _attempt(self, messages: list[Message], schema: dict[str, Any] | None) -> Reply:
        budget = self._brake.budget
        self._check_running()
        reserved = await budget.reserve(self.spec, messages) if budget else 0.0
        if reserved is None:
            self._brake.over_budget = True
            raise NotAsked
        billed = Usage()
        try:
            reply = await self._send(messages, schema)
            billed = reply.usage
            return reply
        except CallError as error:
            billed = error.usage
            raise
        finally:
            self.usage += billed
            if budget:
                budget.settle(self.spec, reserved, billed.cost)

    async def _send(self, messages: list[Message], schema: dict[str, Any] | None) -> Reply:
        while True:
            async with self.limit.place(self):
                self._check_running()
                if (pause := self._paused_until - time.monotonic()) <= 0:
                    try:
                        return await self._client.complete(messages, schema)
                    except CallError as error:
                        if error.fault == "refused":  # before the place goes to the next call
                            self._stop(error)
                        raise
            await asyncio.sleep(pause)

    def _stop(self, error: CallError) -> None:
        self.stopped_by = self.stopped_by or error
        self.limit.turn_away(self, lambda: ModelStopped(str(self.stopped_by)))

    def _check_running(self) -> None:
        if self.stopped_by:
            raise ModelStopped(str(self.stopped_by))
        if self._brake.interrupted:
            raise NotAsked
