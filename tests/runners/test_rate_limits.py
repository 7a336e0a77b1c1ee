"""Retries at their real lengths, on a clock that skips the waiting."""

import asyncio
import math
from collections import Counter
from types import SimpleNamespace

import pytest

from clinsuite.judges.replies import Reply
from clinsuite.runners.caller import Caller, CallFailed, StopSignal
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.limits import EndpointLimit
from clinsuite.runners.model_settings import ModelSettings
from clinsuite.runners.model_spec import resolve_model


class SkippingLoop(asyncio.SelectorEventLoop):
    now = 0.0

    def __init__(self):
        super().__init__()
        self._selector.select = self.skip

    def skip(self, seconds):
        self.now += seconds
        return []

    def time(self):
        return self.now


@pytest.fixture
def call(monkeypatch):
    """Makes calls that meet `fault_at(time)`, and returns the attempts' times and the results."""

    def run(fault_at, calls=1, retries=4):
        loop, times = SkippingLoop(), []
        monkeypatch.setattr("clinsuite.runners.caller.time", SimpleNamespace(monotonic=loop.time))

        async def complete(messages, schema):
            times.append(loop.now)
            if fault := fault_at(loop.now):
                raise fault
            return Reply("answer")

        async def main():
            spec = resolve_model("m", {"m": ModelSettings(retries=retries)})
            client = SimpleNamespace(complete=complete)
            caller = Caller(spec, client, EndpointLimit(8, None), StopSignal())
            tasks = (caller.call([]) for _ in range(calls))
            return await asyncio.gather(*tasks, return_exceptions=True)

        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return times, [type(result) for result in runner.run(main())]

    return run


def limited(retry_after=None):
    return CallError("rate_limit", "HTTP 429", retry_after)


@pytest.mark.parametrize(("retries", "stated"), [(1, None), (2, 0), (4, None), (4, 1), (20, None)])
def test_a_limit_per_minute_is_waited_out(call, retries, stated):
    times, results = call(lambda now: now < 60 and limited(stated), retries=retries)
    assert results == [Reply] and times[-1] < 75


def test_outages_before_a_limit_do_not_use_up_its_retries(call):
    _, results = call(lambda now: CallError("outage", "") if now < 1.5 else now < 62 and limited())
    assert results == [Reply]


def test_every_call_gets_its_turn_under_a_lasting_limit(call):
    asked = Counter()

    def five_a_minute(now):
        asked[now // 60] += 1
        return asked[now // 60] > 5 and limited()

    times, results = call(five_a_minute, calls=40)
    assert results == [Reply] * 40 and times[-1] < 9 * 60


def test_a_limit_that_never_ends_fails_the_call(call):
    times, results = call(lambda now: limited())
    assert results == [CallFailed] and len(times) == 5 and 65 <= times[-1] < 75


@pytest.mark.parametrize("stated", [0.3, 42, 300])
def test_a_stated_wait_is_kept_and_hardly_passed(call, stated):
    times, results = call(lambda now: not now and limited(stated))
    assert results == [Reply] and stated <= times[1] < stated + 0.5


@pytest.mark.parametrize("stated", [math.inf, math.nan, -5, 1e11])
def test_an_absurd_wait_counts_as_none(call, stated):
    times, results = call(lambda now: not now and limited(stated), calls=3)
    assert results == [Reply] * 3 and times[-1] < 10


def test_a_wait_of_hours_fails_the_call_at_once(call):
    assert call(lambda now: limited(7200)) == ([0], [CallFailed])
