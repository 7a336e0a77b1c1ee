"""What each provider sends, in its own format, is read as the right reply or fault."""

import asyncio
import socket
import time
from email.utils import formatdate

import pytest

from clinsuite.judges.replies import Served
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.clients.faults import http_error
from clinsuite.runners.clients.finish_reasons import FINISH_REASONS, known_ending
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.model_settings import ModelSettings
from clinsuite.runners.model_spec import resolve_model
from support.model_server import ModelServer, Raw, completion, error

PRICES = {"input_price": 1_000_000, "output_price": 2_000_000}
HTTP = "openai/m over HTTP"
OPENAI_STYLE = [
    *(HTTP, "openai/m", "azure/m", "openrouter/a/m", "deepseek/m", "mistral/m"),
    *("hosted_vllm/m", "dashscope/m", "groq/m"),
]
ANTHROPIC, GEMINI = "anthropic/claude-sonnet-4-5", "gemini/gemini-2.5-flash"
BEDROCK = "bedrock/converse/amazon.nova-pro-v1:0"
OLLAMA = ["ollama/m over HTTP", "ollama/m", "ollama_chat/m"]
ENDINGS = ("finished", "cut off", "withheld", "broken off")


class AnyModel(ModelServer):
    """Answers every request alike: Gemini and Bedrock name the model in the URL."""

    reply = None

    def respond(self, path, body, headers):
        if path.endswith("/api/show"):
            return Raw({})
        if self.reply is None:
            raise ConnectionError
        return self.reply() if callable(self.reply) else self.reply


@pytest.fixture
def ask(monkeypatch):
    for name in ("TEST_KEY", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.setenv(name, "not-a-real-key")
    monkeypatch.setenv("AWS_REGION_NAME", "eu-central-1")

    async def complete(spec, messages):
        client = open_client(spec)
        try:
            return await client.complete(messages, {})
        except CallError as fault:
            return fault
        finally:
            await client.close()

    def ask(route, reply, prompt="Which drug?", prices=PRICES, **entry):
        """Return the Reply, or the CallError."""
        server.reply = reply
        model = route.removesuffix(" over HTTP")
        entry = {"api_base": server.url, "api_key_env": "TEST_KEY", **prices, **entry}
        spec = resolve_model(model, {model: ModelSettings(litellm=model == route, **entry)})
        assert spec.route == ("litellm" if model == route else "http")
        messages = [{"role": "user", "content": prompt}] if isinstance(prompt, str) else prompt
        return asyncio.run(complete(spec, messages))

    with AnyModel() as server:
        # Where litellm looks up an Ollama model's details.
        monkeypatch.setenv("OLLAMA_API_BASE", server.url)
        yield ask


def ending(result):
    if isinstance(result, CallError):
        return "broken off" if result.fault == "outage" else result.fault
    return "withheld" if result.withheld else "cut off" if result.truncated else "finished"


def chat(reason="stop", choice=None, usage=(100, 50), **fields):
    body = completion("Asp", reason, usage).body | fields
    body["choices"][0] |= choice or {}
    return Raw(body)


def native(route, reason, tokens=100):
    """Return a response in the provider's own format, from the model `scripted`."""
    said = {"role": "assistant", "content": [{"type": "text", "text": "Asp"}]}
    counts = {"input_tokens": tokens, "output_tokens": 50}
    ollama = {"model": "scripted", "done": True, "done_reason": reason}
    ollama |= {"prompt_eval_count": tokens, "eval_count": 50}
    bodies = {
        ANTHROPIC: {"id": "1", "model": "scripted", "stop_reason": reason, "usage": counts, **said},
        GEMINI: {
            "candidates": [{"content": {"parts": [{"text": "Asp"}]}, "finishReason": reason}],
            "usageMetadata": {
                "promptTokenCount": tokens,
                "candidatesTokenCount": 50,
                "totalTokenCount": tokens + 50,
            },
            "modelVersion": "scripted",
        },
        BEDROCK: {
            "output": {"message": {"role": "assistant", "content": [{"text": "Asp"}]}},
            "stopReason": reason,
            "usage": {"inputTokens": tokens, "outputTokens": 50, "totalTokens": tokens + 50},
        },
        "cohere_chat/command-r": {
            "id": "1",
            "finish_reason": reason,
            "message": said,
            "usage": {"tokens": counts},
        },
        "ollama/m": {"response": "Asp", **ollama},
        "ollama_chat/m": {"message": {"role": "assistant", "content": "Asp"}, **ollama},
    }
    return Raw(bodies[route]) if route in bodies else chat(reason, usage=(tokens, 50))


@pytest.mark.parametrize(
    ("route", "reasons"),
    [
        *[
            (route, "stop length content_filter insufficient_system_resource")
            for route in OPENAI_STYLE
        ],
        (HTTP, "normal model_length sensitive network_error"),
        ("openai/m", "eos model_length sensitive abort"),
        (ANTHROPIC, "end_turn max_tokens refusal pause_turn"),
        (GEMINI, "STOP MAX_TOKENS SAFETY OTHER"),
        (GEMINI, "STOP MAX_TOKENS RECITATION MALFORMED_FUNCTION_CALL"),
        (BEDROCK, "end_turn max_tokens guardrail_intervened malformed_model_output"),
        ("cohere_chat/command-r", "COMPLETE MAX_TOKENS ERROR_TOXIC ERROR"),
        *[(route, "stop length content_filter unload") for route in OLLAMA],
    ],
)
def test_finish_reasons_keep_their_meaning_and_their_bill(ask, route, reasons):
    results = [ask(route, native(route, reason)) for reason in [*reasons.split(), "brand_new"]]
    assert [ending(result) for result in results] == [*ENDINGS, "broken off"]
    assert results[0].text == "Asp" and "brand_new" in str(results[-1])
    assert [result.usage.cost for result in results] == [pytest.approx(200)] * 5


def test_no_finish_reason_has_two_meanings():
    for endings in FINISH_REASONS.values():
        for meaning, reasons in endings.items():
            assert {known_ending(reason) for reason in reasons} == {meaning}


@pytest.mark.parametrize("route", OPENAI_STYLE)
def test_an_error_with_status_200_is_an_outage(ask, route):
    problem = {"message": "upstream failed", "code": 400}
    for reply in (chat(error=problem), chat(choice={"error": problem}), chat(error="failed")):
        result = ask(route, reply)
        assert (result.fault, result.usage.cost) == ("outage", pytest.approx(200))
    assert ask(route, Raw({"error": {"message": "failed"}})).fault == "outage"
    for empty in (None, {}, {"message": "", "code": None}):
        assert ask(route, chat(error=empty)).text == "Asp"


@pytest.mark.parametrize("route", [ANTHROPIC, GEMINI, BEDROCK, "ollama/m", "ollama_chat/m"])
def test_an_error_beside_a_native_answer_is_an_outage(ask, route):
    body = native(route, "STOP" if route == GEMINI else "stop").body
    assert ask(route, Raw(body | {"error": {"message": "failed"}})).fault == "outage"


@pytest.mark.parametrize("route", [HTTP, "openai/m", "openrouter/a/m"])
@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (chat(choice={"native_finish_reason": "SAFETY"}), "withheld"),
        (chat(choice={"native_finish_reason": "completed"}), "finished"),
        (chat(None), "finished"),
        (chat("content_filter: RECITATION", {"message": None}), "withheld"),
        (chat(base_resp={"status_code": 1027, "status_msg": "output new_sensitive"}), "withheld"),
        (chat(base_resp={"status_code": 1013, "status_msg": "internal error"}), "broken off"),
        (chat(base_resp={"status_code": 0, "status_msg": "success"}), "finished"),
        (chat(error={"code": 429, "message": "slow down"}), "rate_limit"),
        (completion("", None), "broken off"),
    ],
)
def test_what_gateways_add_to_a_completion(ask, route, reply, expected):
    assert ending(ask(route, reply)) == expected


@pytest.mark.parametrize("reason", ["SAFETY", "OTHER"])
def test_a_prompt_that_gemini_blocks_is_withheld(ask, reason):
    counts = {"promptTokenCount": 7, "totalTokenCount": 7}
    reply = ask(GEMINI, Raw({"promptFeedback": {"blockReason": reason}, "usageMetadata": counts}))
    assert (reply.withheld, reply.text, reply.usage.input_tokens) == (True, "", 7)


@pytest.mark.parametrize("route", [HTTP, "azure/m", "deepseek/m", ANTHROPIC])
def test_a_filter_s_error_is_a_withheld_answer(ask, route):
    for reply in (
        error(400, "No.", code="content_filter"),
        error(400, "No.", innererror={"code": "ResponsibleAIPolicyViolation"}),
        error(400, "Filtered by the content management policy"),
        error(400, "Output blocked by content filtering policy"),
        error(400, "Your prompt was flagged as potentially violating our usage policy."),
        error(400, "Input data may contain inappropriate content.", code="data_inspection_failed"),
        error(400, "Content Exists Risk"),
        error(400, "系统检测到输入或生成内容可能包含不安全或敏感内容", code="1301"),
        error(403, "Moderated", metadata={"reasons": ["self-harm"], "flagged_input": "Which"}),
        error(200, "No.", code="content_filter"),
    ):
        result = ask(route, reply)
        assert (ending(result), result.usage.cost) == ("withheld", None), reply


@pytest.mark.parametrize("route", [HTTP, "azure/m", ANTHROPIC])
def test_other_errors_that_speak_of_filters_are_faults(ask, route):
    prompt = "The value was flagged\nby a content filter. Log: insufficient_quota, context length"
    for reply, fault in (
        (Raw("<html>Blocked by the hospital's content filter</html>", 403), "refused"),
        (Raw("<html>Blocked by the hospital's content filter</html>", 200), "outage"),
        (error(403, "Blocked by content policy", code="content_filter"), "refused"),
        (error(400, f"Invalid message: {prompt}"), "rejected"),
        (error(400, f"Invalid message: {prompt!r}"), "rejected"),
        (error(422, "Invalid", input=prompt), "rejected"),
        (error(400, "Unknown parameter: content_filter", param="content_filter"), "rejected"),
        (error(500, "Not filtered: the content filter is down"), "outage"),
    ):
        assert ask(route, reply, prompt).fault == fault, reply


@pytest.mark.parametrize("route", [*OPENAI_STYLE, ANTHROPIC, GEMINI, *OLLAMA])
def test_the_served_name_is_the_server_s(ask, route):
    assert (
        ask(route, native(route, "STOP" if route == GEMINI else "stop")).served.model == "scripted"
    )


@pytest.mark.parametrize("route", [HTTP, "openai/m", "deepseek/m"])
def test_the_fingerprint_is_kept_and_no_name_is_made_up(ask, route):
    assert ask(route, chat(system_fingerprint="fp_1")).served == Served("scripted", "fp_1")
    assert ask(route, chat(model=None)).served == Served()
    assert ask(BEDROCK, native(BEDROCK, "end_turn")).served == Served()


LETTER = "Der Patient wurde wegen Atemnot aufgenommen und erhielt 40 mg Furosemid. "
CHINESE = "患者因为呼吸困难入院治疗，中华人民共和国。"
XML = '<code>\n  <coding><system value="http://loinc.org"/></coding>\n</code>\n'


@pytest.mark.parametrize("route", OLLAMA)
def test_a_prompt_that_ollama_cut_is_an_overflow(ask, route):
    for prompt, tokens in (
        (LETTER * 230, 4096),
        (LETTER * 230, 4095),
        (LETTER * 230, 2050),
        (LETTER * 900, 3333),
        (CHINESE * 500, 4096),
        (XML * 300, 2048),
    ):
        result = ask(route, native(route, "stop", tokens), prompt)
        assert (result.fault, result.usage.input_tokens) == ("context_overflow", tokens)
        assert "OLLAMA_CONTEXT_LENGTH" in str(result)
    turns = [("user", LETTER * 300), ("assistant", "Gelesen."), ("user", "Welches Mittel?")]
    messages = [{"role": role, "content": content} for role, content in turns]
    assert ask(route, native(route, "stop", 25), messages).fault == "context_overflow"


@pytest.mark.parametrize("route", OLLAMA)
def test_an_honest_count_of_ollama_s_is_no_overflow(ask, route):
    for prompt, tokens in (
        (LETTER * 230, 4140),
        (CHINESE * 500, 4010),
        (XML * 300, 5410),
        ("a" + " " * 40_000 + "-" * 40_000, 950),
        (LETTER * 230, 1),  # only what was not cached
        ("Hi", 11),
    ):
        assert ending(ask(route, native(route, "stop", tokens), prompt)) == "finished"


def test_ollama_is_seen_under_another_name_and_cached_tokens_count(ask):
    def read(tokens, cached=0, **fields):
        reply = chat(usage=(tokens, 50), **fields)
        reply.body["usage"]["prompt_tokens_details"] = {"cached_tokens": cached}
        return ending(ask(HTTP, reply, LETTER * 400))

    assert read(4096) == read(1500, system_fingerprint="fp_ollama") == "context_overflow"
    assert read(2050, 2049, system_fingerprint="fp_ollama") == "context_overflow"
    assert read(1500) == read(1500, 5700, system_fingerprint="fp_ollama") == "finished"


def test_a_count_below_the_chosen_context_is_honest(ask):
    route, larger = "ollama_chat/m", {"num_ctx": 16384}
    assert ask(route, native(route, "stop", 4096), LETTER * 230, sampling=larger).text == "Asp"


def gemini_quota(quota):
    details = [{"violations": [{"quotaId": quota}]}, {"retryDelay": "26.5s"}]
    return error(429, "You exceeded your current quota, please check your plan", details=details)


@pytest.mark.parametrize("route", [HTTP, "openai/m", ANTHROPIC, GEMINI])
def test_spent_credit_stops_a_model_and_a_limit_per_minute_does_not(ask, route):
    for reply in (
        error(429, "You exceeded your current quota", code="insufficient_quota"),
        error(400, "You have reached your specified API usage limits. You will regain access"),
        error(400, "You have reached your specified workspace API usage limits."),
        error(400, "Your credit balance is too low to access the Anthropic API."),
        gemini_quota("GenerateRequestsPerDayPerProjectPerModel-FreeTier"),
    ):
        assert ask(route, reply).fault == "refused", reply
    for reply, wait in (
        (gemini_quota("GenerateRequestsPerMinutePerProjectPerModel-FreeTier"), 26.5),
        (error(429, headers={"Retry-After-Ms": "1500", "Retry-After": "2"}), 1.5),
        (error(429, "Allocated quota exceeded", code="insufficient_quota"), None),
        (error(429, headers={"Retry-After": f"Fri, 31 Dec {'9' * 30} 23:59:59 GMT"}), None),
    ):
        result = ask(route, reply)
        assert (result.fault, result.retry_after, result.usage.cost) == ("rate_limit", wait, 0)


@pytest.mark.parametrize(
    "value",
    [
        *("9" * 400, "1e9", "nan", "inf", "-5", "", "soon", "99999999999", "²"),
        *("Fri, 31 Dec 9999 23:59:59 GMT", "Mon, 01 Jan 0001 00:00:00 +2359"),
        *("Fri, 99 Dec 2026 25:61:61 GMT", f"Fri, 31 Dec 2026 23:59:59 +{'9' * 30}"),
    ],
)
def test_an_absurd_wait_is_no_wait(value):
    assert http_error(429, "", {"retry-after": value}, []).retry_after is None


def test_a_date_is_a_wait():
    header = {"retry-after": formatdate(time.time() + 100)}
    assert http_error(429, "", header, []).retry_after == pytest.approx(100, abs=10)


@pytest.mark.parametrize("route", [HTTP, "openai/m", ANTHROPIC, "ollama/m"])
def test_a_cost_is_unknown_where_the_model_may_have_worked(ask, route):
    for reply in (None, Raw("<html>Gateway</html>"), Raw({"choices": []}), error(504)):
        result = ask(route, reply)
        assert (result.fault, result.usage.cost) == ("outage", None), reply
    assert ask(route, error(503)).usage.cost == 0
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        unsent = ask(route, None, api_base=f"http://127.0.0.1:{deaf.getsockname()[1]}/v1")
    assert (unsent.fault, unsent.usage.cost) == ("outage", 0)


@pytest.mark.parametrize("route", ["openai/m over HTTP", "openai/m", ANTHROPIC])
def test_the_cost_of_a_timed_out_call_is_unknown(ask, route):
    late = ask(route, lambda: time.sleep(2) or chat(), timeout=0.1)
    assert (late.fault, late.usage.cost) == ("timeout", None)


def test_litellm_s_price_knows_cached_input(ask):
    reply = chat(usage=(2000, 50), model="gpt-4o")
    full = ask("openai/gpt-4o", reply, prices={}).usage.cost
    reply.body["usage"]["prompt_tokens_details"] = {"cached_tokens": 1900}
    assert 0 < ask("openai/gpt-4o", reply, prices={}).usage.cost < full
