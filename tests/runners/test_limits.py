import threading
import time
from itertools import pairwise

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.runners.caller import DEAD_AFTER_FAILED_CALLS
from clinsuite.runners.prices import Price, list_price
from clinsuite.running.runs import RunRequest, plan_cases
from support.model_server import completion, error, verdict
from support.workspace import GOOD, PLAIN

PRICED = '[models."openai/{}"]\ninput_price = 100\noutput_price = 200\n'
CALL_COST = 0.02  # 100 tokens in, 50 out


def test_model_and_judge_share_their_endpoint_s_places(workspace):
    workspace.add_case()
    together = threading.Barrier(3, timeout=20)

    def model(request):
        if request.number < 3:
            together.wait()
        time.sleep(0.01)
        return GOOD

    workspace.server.models |= {"m": model, "j": lambda r: time.sleep(0.01) or verdict(r)}
    workspace.run(judges=["openai/j"], repeats=30, settings={"concurrency": 3})
    assert workspace.server.most_in_flight == 3


def test_requests_per_minute(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure('[models."openai/m"]\nrequests_per_minute = 600')
    started = time.monotonic()
    workspace.run(repeats=6)
    arrivals = [request.time - started for request in workspace.server.requests]
    assert all(arrival >= 0.1 * number for number, arrival in enumerate(arrivals))


def test_a_hanging_model_does_not_hold_up_another_on_its_endpoint(workspace):
    workspace.add_case(body=PLAIN)
    fast_is_done = threading.Event()

    def fast(request):
        if request.number == 39:
            fast_is_done.set()
        return GOOD

    def slow(request):
        return GOOD if fast_is_done.wait(10) else "the fast model was held up"

    workspace.server.models |= {"slow": slow, "fast": fast}
    workspace.run(["openai/slow", "openai/fast"], repeats=40, settings={"concurrency": 4})
    assert {run.grade.label for run in workspace.runs()} == {"correct"}


def test_backoff_grows(workspace, monkeypatch):
    monkeypatch.setattr("clinsuite.runners.caller.FIRST_BACKOFF_SECONDS", 0.04)
    workspace.add_case(body=PLAIN)
    workspace.server.models["m"] = error(503)
    workspace.run()
    gaps = [b.time - a.time for a, b in pairwise(workspace.server.requests)]
    assert all(gap >= least for gap, least in zip(gaps, [0.02, 0.04, 0.08, 0.16], strict=True))


def test_a_dead_model_is_given_up(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure('[models."openai/m"]\nretries = 0')
    workspace.server.models["m"] = error(503)
    outcome = workspace.run(repeats=500)
    assert len(workspace.server.requests) < 2 * DEAD_AFTER_FAILED_CALLS
    assert [run.status for run in workspace.runs()] == ["call_failed"] * 500
    assert not outcome.refused


def test_max_cost_is_never_passed_and_the_next_run_goes_on(workspace):
    workspace.add_case()
    workspace.configure("".join(PRICED.format(n) + "sampling = {max_tokens = 50}\n" for n in "mj"))
    outcome = workspace.run(
        judges=["openai/j"], repeats=50, max_cost=1, settings={"concurrency": 64}
    )
    spent = len(workspace.server.requests) * CALL_COST
    assert 0.5 < spent <= 1 + 1e-9
    assert (outcome.model_usage + outcome.judge_usage).cost == pytest.approx(spent)
    assert "--max-cost" in outcome.problems[0]
    assert {run.status for run in workspace.runs()} <= {"graded", "awaiting_judge"}

    assert not workspace.run(judges=["openai/j"], repeats=50).problems
    assert len(workspace.server.requests) == 100


def test_max_cost_holds_where_the_server_reports_no_usage(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure(PRICED.format("m") + "sampling = {max_tokens = 500}")
    workspace.server.models["m"] = completion(GOOD, usage=None)
    workspace.run(repeats=50, max_cost=0.7)  # each sets 0.13 aside
    assert len(workspace.server.requests) == 5


def test_max_cost_needs_a_price(workspace):
    workspace.add_case()
    with pytest.raises(InputError, match="needs the price of openai/m"):
        workspace.run(max_cost=1)
    assert not workspace.server.requests


def test_a_plan_counts_only_what_is_missing(workspace):
    workspace.add_case()
    workspace.configure(PRICED.format("m"))

    def plan():
        cases = list(workspace.catalog().cases.values())
        request = RunRequest(["openai/m"], ["openai/j"], repeats=3, trust_judge=True)
        return plan_cases(cases, workspace.settings(), request)

    model, judge = plan()
    assert (model.calls, judge.calls, judge.cost) == (3, 3, None)
    assert model.cost == pytest.approx(model.input_tokens * 1e-4 + model.output_tokens * 2e-4)
    assert not workspace.server.requests and not (workspace.folder / "store.sqlite").exists()
    workspace.run(judges=["openai/j"], repeats=2)
    assert [row.calls for row in plan()] == [1, 1]


def test_list_prices_are_litellm_s():
    from clinsuite.runners.clients.providers import litellm

    named = [n for n, e in litellm.model_cost.items() if e.get("litellm_provider") == "anthropic"]
    for name in named[:3]:
        entry = litellm.model_cost[name]
        expected = Price(entry["input_cost_per_token"], entry["output_cost_per_token"])
        assert list_price(f"anthropic/{name}") == expected
        assert list_price(f"hosted_vllm/{name}") is None
    assert named


def test_a_refused_model_does_not_sit_out_its_rate_limit(workspace):
    workspace.add_case(body=PLAIN)
    workspace.configure('[models."openai/m"]\nrequests_per_minute = 0.001')
    workspace.server.models["m"] = error(401)
    assert workspace.run(repeats=10).refused
    assert len(workspace.runs()) == 10
