import asyncio
import json
import threading
import time
from types import SimpleNamespace

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.judges.grades import Usage
from clinsuite.runners import prices
from clinsuite.runners.budget import Budget
from clinsuite.runners.caller import Caller, CallFailed, StopSignal
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.limits import EndpointLimit
from clinsuite.runners.model_settings import ModelSettings
from clinsuite.runners.model_spec import resolve_model
from clinsuite.runners.session import open_session
from clinsuite.runners.worst_case import WorstCase, output_cap
from support.model_server import ModelServer, completion, verdict
from support.workspace import GOOD, PLAIN

MESSAGES = [{"role": "user", "content": "Hello"}]
TABLE = {
    "big": {
        "litellm_provider": "openai",
        "max_output_tokens": 1000,
        "input_cost_per_token": 1e-6,
        "output_cost_per_token": 1e-4,
        "output_cost_per_token_priority": 3e-4,
        "input_cost_per_token_above_2k_tokens": 2e-6,
        "output_cost_per_token_above_2k_tokens": 2e-4,
    },
    "xai/thinker": {
        "litellm_provider": "xai",
        "supports_reasoning": True,
        "max_output_tokens": 1000,
        "input_cost_per_token": 0,
        "output_cost_per_token": 1e-4,
        "output_cost_per_reasoning_token": 5e-4,
    },
}


@pytest.fixture
def table(tmp_path, monkeypatch):
    """litellm's table holds TABLE, on one line."""
    (tmp_path / "model_prices_and_context_window_backup.json").write_text(json.dumps(TABLE))
    package = SimpleNamespace(origin=str(tmp_path / "__init__.py"))
    monkeypatch.setattr(prices, "find_spec", lambda name: package)
    prices.table_entry.cache_clear()
    prices._table.cache_clear()
    yield
    prices.table_entry.cache_clear()
    prices._table.cache_clear()


def entry(name="m", cap=500, input_price=0, more=""):
    """At these prices, an answer of 500 tokens costs 0.10."""
    sampling = f"sampling = {{max_tokens = {cap}}}\n" if cap else ""
    price = f"input_price = {input_price}\noutput_price = 200\n"
    return f'[models."openai/{name}"]\n{price}{sampling}{more}\n'


def spec_of(name="openai/m", **settings):
    return resolve_model(name, {name: ModelSettings(**settings)})


@pytest.mark.parametrize("concurrency", [1, 8, 64])
def test_cheap_answers_followed_by_the_longest_stay_in_the_limit(workspace, concurrency):
    workspace.add_case(body=PLAIN)
    workspace.configure(entry())
    workspace.server.models["m"] = lambda r: completion(GOOD, usage=(9, 500 if r.number > 4 else 1))
    outcome = workspace.run(repeats=100, max_cost=1, settings={"concurrency": concurrency})
    assert outcome.model_usage.cost == pytest.approx(0.901)


def test_a_prompt_is_reserved_at_a_token_a_byte(workspace):
    workspace.add_case(body=PLAIN, prompt="主诉" * 500)
    workspace.configure(entry(cap=1, input_price=100))
    workspace.server.models["m"] = completion(GOOD, usage=(3000, 1))
    outcome = workspace.run(repeats=20, max_cost=1)
    assert outcome.model_usage.cost == pytest.approx(0.9006)


def test_the_exam_stays_in_the_limit(workspace):
    workspace.add_case()
    workspace.configure(entry() + entry("j"))
    workspace.server.models["j"] = lambda request: completion(verdict(request), usage=(9, 500))
    outcome = workspace.run(judges=["openai/j"], trust_judge=False, max_cost=0.25)
    assert len(workspace.server.requests) == 2 and "--max-cost" in outcome.problems[0]


def test_a_budget_that_suffices_fills_every_place_from_the_start(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure(entry())
    together = threading.Barrier(8, timeout=20)
    workspace.server.models["m"] = lambda r: (r.number < 8 and together.wait(), GOOD)[1]
    # The reserves of eight calls fit, and those of the calls that queue would not.
    assert not workspace.run(repeats=40, max_cost=0.81).problems
    assert not together.broken and len(workspace.server.requests) == 40


def test_a_timed_out_call_counts_at_its_reserve(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure(entry())
    workspace.server.models["m"] = lambda request: time.sleep(2) or GOOD
    outcome = workspace.run(repeats=10, max_cost=0.35, settings={"timeout": 0.5})
    assert len(workspace.server.requests) == 3 and "--max-cost" in outcome.problems[-1]


@pytest.mark.parametrize(
    ("ending", "spent"),
    [
        (asyncio.CancelledError(), 0.1),
        (CallError("rejected", "", usage=Usage(1, None, None, cost=None)), 0.1),
        (CallError("rejected", "", usage=Usage(1, 1, 1, cost=0.03)), 0.03),
        (CallError("rejected", ""), 0),
    ],
)
def test_what_a_call_without_a_reply_counts(ending, spent):
    async def complete(messages, schema):
        raise ending

    spec = spec_of(input_price=0, output_price=200, sampling={"max_tokens": 500})
    stop_signal = StopSignal(Budget(1))
    caller = Caller(spec, SimpleNamespace(complete=complete), EndpointLimit(1, None), stop_signal)
    with pytest.raises((CallFailed, asyncio.CancelledError)):
        asyncio.run(caller.call(MESSAGES))
    assert stop_signal.budget.spent == pytest.approx(spent)


def test_a_server_that_ignores_max_tokens_raises_the_reserve(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure(entry(cap=10))
    workspace.server.models["m"] = completion(GOOD, usage=(9, 1500))
    outcome = workspace.run(repeats=10, max_cost=1, settings={"concurrency": 1})
    assert outcome.model_usage.cost == pytest.approx(0.9)


def test_calls_past_the_budget_do_not_sit_out_the_rate_limit(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure(entry(more="requests_per_minute = 120"))
    workspace.server.models["m"] = completion(GOOD, usage=(9, 500))
    workspace.run(repeats=5000, max_cost=0.25)
    first, second = workspace.server.requests
    assert second.time - first.time > 0.25


def test_without_a_known_limit_nothing_starts_and_each_model_is_named(workspace):
    workspace.add_case()
    workspace.configure(entry(cap=None) + entry("j", cap=-1))
    with pytest.raises(InputError, match=r"(?s)openai/m.*max_tokens.*openai/j.*max_tokens"):
        workspace.run(judges=["openai/j"], max_cost=1)
    assert not workspace.server.requests


def test_a_free_model_needs_no_limit(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure('[models."openai/m"]\ninput_price = 0\noutput_price = 0')
    assert not workspace.run(repeats=3, max_cost=0).problems


def test_a_limit_below_one_call_says_what_to_set(workspace, caplog):
    workspace.add_case(body=PLAIN)
    workspace.configure(entry())
    assert workspace.run(repeats=3, max_cost=0.05).problems
    assert caplog.text.count("can cost 0.1000 USD") == 1 and not workspace.server.requests


@pytest.mark.parametrize(
    ("sampling", "cap"),
    [
        ({"max_completion_tokens": 7}, 7),
        ({"maxOutputTokens": 7}, 7),
        ({"extra_body": {"max_tokens": 7.0}}, 7),
        ({"extra_body": {"options": {"num_predict": 7}}}, 7),
        ({"max_tokens": 3, "extra_body": {"max_new_tokens": 7}}, 7),
        ({"max_tokens": 3, "extra_body": {"max_tokens": -1}}, None),
        ({"extra_body": {"reasoning": {"max_tokens": 7}}}, None),
        ({"max_tokens": True}, None),
    ],
)
def test_spellings_of_max_tokens(sampling, cap):
    assert output_cap(spec_of(sampling=sampling)) == cap


@pytest.mark.parametrize(
    ("name", "sampling", "length", "cost"),
    [
        ("openai/big", {}, 5, 0.1),
        ("big", {"max_tokens": 100}, 5, 0.01),
        ("big", {"service_tier": "priority"}, 5, 0.3),
        ("big", {}, 5000, 0.21),
        ("big", {"max_tokens": 100, "extra_body": {"thinking_budget": 400}}, 5, 0.05),
        ("xai/thinker", {"max_tokens": 100}, 5, 0.55),
    ],
)
def test_the_worst_case_from_litellm_s_table(table, name, sampling, length, cost):
    messages = [{"role": "user", "content": "x" * length}]
    assert cost <= WorstCase(spec_of(name, sampling=sampling)).cost(messages, {}) < cost + 0.001


def test_a_dearer_tier_counts_over_plain_http(workspace, table):
    workspace.add_case(body=PLAIN, prompt="x" * 5000)
    workspace.server.models["big"] = completion(GOOD, usage=(5000, 1000))
    workspace.run(["openai/big"], repeats=20, max_cost=1)
    assert len(workspace.server.requests) == 4  # at 0.21 each


def test_a_model_and_a_judge_of_one_name_keep_their_endpoints():
    async def ask(*servers):
        model, judge = (resolve_model("openai/m", {}, server.url) for server in servers)
        async with open_session([model], [judge]) as session:
            return [(await c.call(MESSAGES)).text for c in (*session.models, *session.judges)]

    with ModelServer(m="model") as first, ModelServer(m="judge") as second:
        assert asyncio.run(ask(first, second)) == ["model", "judge"]
