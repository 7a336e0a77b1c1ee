"""Keeps a run under `--max-cost` by setting money aside before each call."""

import asyncio
from collections import Counter

from clinsuite.catalog.base import Message
from clinsuite.runners.model_spec import ModelSpec
from clinsuite.runners.prices import ASSUMED_OUTPUT_TOKENS, estimated_tokens

# Calls that run side by side may each turn out dearer than any before them.
_MARGIN = 2


def output_cap(spec: ModelSpec) -> int | None:
    cap = spec.sampling.get("max_completion_tokens") or spec.sampling.get("max_tokens")
    return cap if isinstance(cap, int) else None


class Budget:
    def __init__(self, limit: float) -> None:
        self._limit = limit
        self.spent = 0.0
        self._reserved = 0.0
        self._dearest: dict[str, float] = {}
        self._in_flight: Counter[str] = Counter()
        self._settled = asyncio.Event()

    async def reserve(self, spec: ModelSpec, messages: list[Message]) -> float | None:
        """The amount set aside, or None where the call no longer fits."""
        while True:
            amount = self._estimate(spec, messages)
            alone = not self._in_flight.total()
            # Until a model has answered once, its cost is a guess: one call goes first.
            guessing = amount and spec.key not in self._dearest and self._in_flight[spec.key]
            needed = amount if alone else _MARGIN * (self._reserved + amount)
            if not amount or (not guessing and self.spent + needed <= self._limit):
                self._reserved += amount
                self._in_flight[spec.key] += 1
                return amount
            if alone:
                return None
            await self._settled.wait()

    def settle(self, spec: ModelSpec, reserved: float, cost: float | None) -> None:
        """A cost that the provider did not report counts as the amount set aside."""
        cost = reserved if cost is None else cost
        self.spent += cost
        self._reserved -= reserved
        self._in_flight[spec.key] -= 1
        if cost:
            self._dearest[spec.key] = max(cost, self._dearest.get(spec.key, 0))
        self._settled.set()
        self._settled = asyncio.Event()

    def _estimate(self, spec: ModelSpec, messages: list[Message]) -> float:
        assert spec.price
        dearest = self._dearest.get(spec.key, 0)
        output = output_cap(spec) or (0 if dearest else ASSUMED_OUTPUT_TOKENS)
        return max(dearest, spec.price.of(estimated_tokens(messages), output))
