"""Keeps a run under `--max-cost` by setting each call's worst case aside while it is in flight."""

import asyncio
import logging
import math
from collections import defaultdict

from clinsuite.runners.model_spec import ModelSpec
from clinsuite.runners.wording import phrase
from clinsuite.runners.worst_case import output_cap as output_cap


class Budget:
    def __init__(self, limit: float) -> None:
        self._limit = limit
        self.spent = 0.0
        self._reserves: list[float] = []
        self._overruns: defaultdict[str, float] = defaultdict(float)
        self._warned_about: set[str] = set()
        self._settled = asyncio.Event()

    async def wait_for_room(self, spec: ModelSpec, worst_case: float) -> bool:
        """Wait until the call fits beside those in flight. Return False if it never will."""
        while not self._fits(amount := self._amount(spec, worst_case), self._reserves):
            if not self._fits(amount, []):
                self._warn_if_over_limit(spec, amount)
                return False
            await self._settled.wait()
        return True

    def reserve(self, spec: ModelSpec, worst_case: float) -> float | None:
        """Return the amount set aside, or None if the call does not fit at this moment."""
        if not self._fits(amount := self._amount(spec, worst_case), self._reserves):
            return None
        self._reserves.append(amount)
        return amount

    def settle(
        self, spec: ModelSpec, worst_case: float, reserve: float, cost: float | None
    ) -> None:
        """Replace a reserve by the call's cost. A cost that is unknown counts as the reserve."""
        self._reserves.remove(reserve)
        self.spent += reserve if cost is None else cost
        if cost is not None:
            # A server that went past `max_tokens` once will do so again.
            self._overruns[spec.key] = max(self._overruns[spec.key], cost - worst_case)
        self._settled.set()
        self._settled = asyncio.Event()

    def _amount(self, spec: ModelSpec, worst_case: float) -> float:
        return worst_case + self._overruns[spec.key]

    def _fits(self, amount: float, reserves: list[float]) -> bool:
        return not amount or math.fsum([self.spent, amount, *reserves]) <= self._limit

    def _warn_if_over_limit(self, spec: ModelSpec, amount: float) -> None:
        if amount > self._limit > 0 and spec.key not in self._warned_about:
            self._warned_about.add(spec.key)
            logging.getLogger("clinsuite").warning(
                phrase("call_over_limit", name=spec.name, amount=amount)
            )
