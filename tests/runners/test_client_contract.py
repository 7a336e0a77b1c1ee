"""The direct HTTP path and litellm behave alike."""

import time

import pytest

from support.model_server import Raw, completion, error, verdict
from support.workspace import GOOD, PLAIN

KEY = "sk-test-0123456789abcdefghij"


@pytest.fixture(params=["direct", "litellm"])
def space(request, workspace, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    entry = f"litellm = {str(request.param == 'litellm').lower()}\nretries = 2\n"
    workspace.entry = f'[models."openai/j"]\n{entry}[models."openai/m"]\n{entry}'
    workspace.configure(workspace.entry)
    workspace.add_case(body=PLAIN)
    expected = {"direct": "http", "litellm": "litellm"}[request.param]
    assert workspace.settings().resolve(["openai/m"])[0].route == expected
    return workspace


def test_sends_the_prompt_unchanged_and_nothing_the_user_did_not_set(space):
    prompt = "Prüfe 主诉 {{x}} {# {0} ${y}"
    space.add_case(body=PLAIN, prompt=prompt)
    space.run()
    (request,) = space.server.requests
    assert request.path == "/v1/chat/completions"
    assert request.body == {"model": "m", "messages": [{"role": "user", "content": prompt}]}
    assert "authorization" not in request.headers
    usage = space.only_run().attempt.usage
    assert (usage.input_tokens, usage.output_tokens, usage.cost) == (100, 50, None)


def test_sampling_and_prices_come_from_the_entry(space):
    space.configure(
        space.entry + "sampling = {temperature = 0.5}\ninput_price = 2\noutput_price = 10\n"
    )
    space.run()
    assert space.server.requests[0].body["temperature"] == 0.5
    assert space.only_run().attempt.usage.cost == pytest.approx((100 * 2 + 50 * 10) / 1e6)


def test_missing_usage_is_unknown_not_free(space):
    space.configure(space.entry + "input_price = 2\noutput_price = 10\n")
    space.server.models["m"] = completion(GOOD, usage=None)
    space.run()
    usage = space.only_run().attempt.usage
    assert (usage.input_tokens, usage.cost) == (None, None)


@pytest.mark.parametrize(
    "reply",
    [
        completion(f"<think>hm</think>{GOOD}"),
        completion(f"\n<think>hm</think>\n{GOOD}"),
        completion(f"hm</think>\n\n{GOOD}"),
        completion(GOOD, reasoning_content="hm"),
    ],
)
def test_reasoning_is_stored_apart(space, reply):
    space.server.models["m"] = reply
    space.run()
    answer = space.only_run().attempt
    assert (answer.answer, answer.reasoning) == (GOOD, "hm")


@pytest.mark.parametrize("content", [None, f"<think>{GOOD} perhaps"])
def test_a_cut_off_thought_is_not_answered(space, content):
    space.add_case()
    space.server.models["m"] = completion(content, "length")
    space.run(judges=["openai/j"])
    run = space.only_run()
    assert (run.grade.label, run.attempt.stop == "token_limit") == ("not_answered", True)
    assert len(space.server.requests) == 1


def test_surrogates_and_nul_are_stored_and_judged(space):
    space.add_case()
    space.server.models["m"] = f"{GOOD} a\udc00b\x00"
    space.run(judges=["openai/j"])
    run = space.only_run()
    assert (run.attempt.answer, run.grade.label) == (f"{GOOD} a\ufffdb\ufffd", "correct")


@pytest.mark.parametrize(
    "reply",
    [
        Raw({"choices": []}),
        Raw("<html>Gateway</html>"),
        error(500),
        error(503),
        error(429),
        completion("Asp", "error"),
        completion("Asp", "abort"),
        completion("Asp", "insufficient_system_resource"),
        Raw(completion("Asp").body | {"error": {"message": "upstream failed"}}),
    ],
)
def test_an_outage_is_retried_in_one_layer_and_is_never_a_wrong_answer(space, reply):
    space.server.models["m"] = reply
    outcome = space.run()
    run = space.only_run()
    assert (run.status, run.grade, len(space.server.requests)) == ("call_failed", None, 3)
    assert outcome.problems and not outcome.refused

    space.server.models["m"] = GOOD
    assert not space.run().problems
    assert space.only_run().grade.label == "correct"


def test_retry_after_is_obeyed(space):
    limited = error(429, headers={"Retry-After": "1"})
    space.server.models["m"] = lambda request: GOOD if request.number else limited
    space.run()
    first, second = space.server.requests
    assert second.time - first.time >= 1
    assert space.only_run().status == "graded"


def test_every_call_has_a_timeout(space):
    space.server.models["m"] = lambda request: time.sleep(5) or GOOD
    space.run(settings={"timeout": 0.2})
    assert space.only_run().error == "timeout: no reply within 0.2 s"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (error(400, "This model's maximum context length is 8192 tokens"), "context overflow"),
        (error(400, "the request exceeds the available context size"), "context overflow"),
        (error(400, "temperature is out of range"), "rejected"),
    ],
)
def test_what_would_fail_again_is_not_retried(space, reply, cause):
    space.server.models["m"] = reply
    space.run()
    assert space.only_run().error.startswith(cause)
    assert len(space.server.requests) == 1


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_refusal_stops_that_model_and_leaks_no_key(space, status, capfd):
    space.server.models |= {"m": error(status, f"Incorrect API key: {KEY}"), "other": GOOD}
    outcome = space.run(["openai/m", "openai/other"], repeats=20, settings={"concurrency": 1})
    assert outcome.refused and "openai/m was stopped" in outcome.problems[0]
    assert (len(space.server.calls("m")), len(space.server.calls("other"))) == (1, 20)
    assert KEY not in repr(outcome) + "".join(capfd.readouterr())
    files = [path for path in space.folder.rglob("*") if path.is_file()]
    assert not any(KEY.encode() in path.read_bytes() for path in files)


def test_the_schema_is_sent_and_dropped_where_a_server_rejects_it(space):
    space.add_case()
    space.server.models["j"] = lambda request: (
        error(400, "unknown field") if "response_format" in request.body else verdict(request)
    )
    space.run(judges=["openai/j"])
    first, second = space.server.calls("j")
    schema = first.body["response_format"]["json_schema"]["schema"]
    assert schema["required"] == ["criteria", "reason", "label"]
    assert "response_format" not in second.body
    assert space.only_run().grade.label == "correct"


def test_every_leading_thought_is_reasoning(space):
    space.server.models["m"] = completion(
        f"<think>a</think>\n<think>b</think>{GOOD}", "model_length"
    )
    space.run()
    answer = space.only_run().attempt
    assert (answer.answer, answer.stop == "token_limit") == (GOOD, True)


@pytest.mark.parametrize(
    "reply", [completion(GOOD, "content_filter"), error(400, "No.", code="content_filter")]
)
def test_a_withheld_answer_is_not_answered_and_not_asked_again(space, reply):
    space.server.models["m"] = reply
    space.run()
    space.run()
    assert (space.only_run().grade.label, len(space.server.requests)) == ("not_answered", 1)


def test_a_withheld_answer_that_is_billed_counts_towards_max_cost(space):
    space.configure(space.entry + "input_price = 10\noutput_price = 20\nsampling.max_tokens = 500")
    space.server.models["m"] = completion("", "content_filter", usage=(100, 500))
    outcome = space.run(repeats=60, max_cost=0.05)
    assert (len(space.server.requests), outcome.model_usage.cost) == (4, pytest.approx(0.044))


def test_a_secret_in_the_url_s_query_is_not_repeated(space):
    space.server.models["m"] = lambda request: error(404, f"Cannot POST {request.path}")
    outcome = space.run(settings={"api_base": f"{space.server.url}?key=hush-hush"})
    assert outcome.refused and "hush-hush" not in repr([outcome, space.runs()])


def test_a_judge_s_own_response_format_wins(space):
    space.add_case()
    own = '[models."openai/j"]\nsampling = {response_format = {type = "json_object"}}\n'
    space.configure(space.entry.replace('[models."openai/j"]\n', own))
    space.run(judges=["openai/j"])
    assert space.server.calls("j")[0].body["response_format"] == {"type": "json_object"}
