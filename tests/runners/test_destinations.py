"""Keys and prompts go only where the user said, over plain HTTP and through litellm."""

import asyncio
import json

import httpx
import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.runners.clients.base import CallError
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.model_spec import resolve_model
from clinsuite.settings import Settings, load_settings
from support.calling import RecordingServer, ask
from support.model_server import Raw, error

KEY, OWN = "sk-provider-0123456789", "ward-key-0123456789"
A, B = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"
PROVIDERS = ["openai", "hosted_vllm", "ollama_chat", "anthropic", "azure", "azure_ai", "gemini"]
PROVIDERS += ["groq", "mistral", "deepseek", "openrouter", "together_ai", "bedrock"]
ROUTES = [("openai", False), ("hosted_vllm", False), *((name, True) for name in PROVIDERS)]
both_routes = pytest.mark.parametrize("litellm", [False, True])


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("WARD_KEY", OWN)
    monkeypatch.setenv("AWS_REGION_NAME", "eu-central-1")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    with RecordingServer() as server:
        yield server


@pytest.mark.parametrize("named", [None, "WARD_KEY"])
@pytest.mark.parametrize(("provider", "litellm"), ROUTES)
def test_another_server_gets_only_the_named_key(server, monkeypatch, provider, litellm, named):
    others = ["ANTHROPIC_AUTH_TOKEN", "AZURE_OPENAI_API_KEY", "AZURE_AD_TOKEN", "GOOGLE_API_KEY"]
    others += ["AZURE_OPENAI_AD_TOKEN", "OPENAI_ORGANIZATION", "AWS_BEARER_TOKEN_BEDROCK"]
    others += ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "OLLAMA_API_KEY"]
    for name in [*others, *(f"{name.upper()}_API_KEY" for name in PROVIDERS)]:
        monkeypatch.setenv(name, KEY)
    server.reply = error(401)
    model = "bedrock/anthropic.claude-x" if provider == "bedrock" else f"{provider}/m"
    assert "HTTP 401" in ask(model, server.url, litellm=litellm, api_key_env=named).detail
    sent = repr(server.requests)
    assert (KEY in sent, "no-key" in sent, OWN in sent) == (False, False, bool(named))


@pytest.mark.parametrize(
    ("provider", "litellm"), [("openai", False), ("openai", True), ("anthropic", True)]
)
def test_the_endpoint_in_the_provider_s_variable_gets_its_key(
    server, monkeypatch, provider, litellm
):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", KEY)
    monkeypatch.setenv(f"{provider.upper()}_BASE_URL", server.url)
    ask(f"{provider}/m", None, litellm=litellm)
    assert KEY in repr(server.requests[0].headers)


def test_openai_s_key_does_not_stand_in_for_another_provider_s(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for provider in ("nebius", "custom_openai", "hosted_vllm", "lm_studio"):
        monkeypatch.setenv(f"{provider.upper()}_API_BASE", server.url)
        ask(f"{provider}/m", None, litellm=True)
    assert server.requests and KEY not in repr(server.requests)


@pytest.mark.parametrize(
    ("model", "url", "gets_key"),
    [
        ("openai/m", "https://api.openai.com/v1", True),
        ("openai/m", "https://EU.api.openai.com:443/v1", True),
        ("openai/m", "http://api.openai.com/v1", False),
        ("openai/m", "https://api.openai.com.example/v1", False),
        ("openai/m", "https://gateway.example/api.openai.com", False),
        ("openai/m", "https://api.anthropic.com/v1", False),
        ("openai/m", "https://gateway.example/ours/v1/", True),
        ("openai/m", "https://gateway.example/ours-not/v1", False),
        ("azure/m", "https://ward.openai.azure.com/openai/deployments/m", True),
        ("azure/m", "https://ward.westeurope.cloudapp.azure.com", False),
    ],
)
def test_which_urls_are_the_provider_s(monkeypatch, model, url, gets_key):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("AZURE_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_API_BASE", "https://gateway.example/ours")
    spec = resolve_model(model, {}, url)
    assert (spec.api_key() == KEY, "--api-key-env" not in spec.key_advice) == (gets_key, gets_key)


@pytest.mark.parametrize("blocking", [False, True])
def test_a_provider_that_ignores_the_endpoint_sends_nothing(server, monkeypatch, blocking):
    with RecordingServer() as cloud:

        async def elsewhere(**arguments):
            if blocking:
                await asyncio.to_thread(httpx.post, cloud.url, json=arguments["messages"])
            async with httpx.AsyncClient() as client:
                await client.post(cloud.url, json=arguments["messages"])

        open_client(resolve_model("anthropic/m", {}, server.url))
        monkeypatch.setattr("litellm.acompletion", elsewhere)
        failure = ask("anthropic/m", server.url)
        assert (failure.fault, cloud.requests) == ("refused", [])
        assert httpx.post(cloud.url, json={}).status_code == 200


@pytest.mark.parametrize(
    ("model", "litellm"), [("openai/m", False), ("openai/m", True), ("anthropic/m", True)]
)
def test_a_redirect_is_not_followed(server, model, litellm):
    with RecordingServer() as cloud:
        server.reply = Raw("", 307, {"Location": cloud.url})
        failure = ask(model, server.url, litellm=litellm)
    assert (failure.fault, cloud.requests) == ("refused", [])


@pytest.mark.parametrize("provider", ["hosted_vllm", "lm_studio", "litellm_proxy", "azure"])
def test_a_server_without_an_address_is_refused(provider):
    with pytest.raises(InputError, match="no endpoint"):
        open_client(resolve_model(f"{provider}/m", {}))


@pytest.mark.parametrize(
    ("model", "destination"),
    [
        ("openai/m", "https://api.openai.com"),
        ("claude-sonnet-4-5", "https://gateway.example/a"),
        ("ollama/m", "http://localhost:11434"),
        ("bedrock/m", "https://bedrock.example"),
    ],
)
def test_the_destination_is_the_true_one(monkeypatch, model, destination):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "https://u:pw@gateway.example/a?key=hush")
    monkeypatch.setenv("AWS_BEDROCK_RUNTIME_ENDPOINT", "https://bedrock.example")
    assert resolve_model(model, {}).destination == destination


@pytest.mark.parametrize(
    ("given", "judge"),
    [
        ({}, (A, "K")),
        ({"judge_api_base": f"{A}/"}, (A, "K")),
        ({"judge_api_base": B}, (B, None)),
        ({"judge_api_base": B, "judge_api_key_env": "J"}, (B, "J")),
        ({"judge_api_key_env": "J"}, (A, "J")),
        ({"models": {"m": {"api_base": B}}, "judge_api_key_env": "J"}, (B, None)),
    ],
)
def test_a_judge_gets_the_models_key_only_at_their_endpoint(given, judge):
    (spec,) = Settings(api_base=A, api_key_env="K", **given).resolve_judges(["m"])
    assert (spec.destination, spec.settings.api_key_env) == judge


def test_a_key_stays_behind_when_an_option_replaces_its_endpoint(tmp_path):
    text = f'api_base = "{A}"\napi_key_env = "K"\njudge_api_key_env = "J"'
    (path := tmp_path / "suite.toml").write_text(text, "utf-8")

    def keys(**given):
        settings = load_settings(path, **given)
        return settings.api_key_env, settings.judge_api_key_env

    assert keys(api_base=A) == ("K", "J")
    assert keys(api_base=B) == (None, None)
    assert keys(judge_api_base=B) == ("K", None)
    assert keys(api_base=B, api_key_env="K") == ("K", None)


def test_one_key_is_not_sent_to_two_providers():
    settings = Settings(api_key_env="K")
    assert settings.resolve(["openai/a", "openai/b"])[1].key_variable == "K"
    assert settings.resolve_judges(["anthropic/j"])[0].key_variable == "ANTHROPIC_API_KEY"
    with pytest.raises(InputError, match="names one key"):
        settings.resolve(["openai/a", "anthropic/b"])


def test_naming_a_key_makes_nobody_pay_again():
    assert resolve_model("m", {}, A, api_key_env="K").key == resolve_model("m", {}, A).key


@pytest.mark.parametrize("option", ["api_key_env", "judge_api_key_env"])
@pytest.mark.parametrize("typed", [KEY, "hf_abcDEF", "A1B2C3D4E5F6A7B8C9D0", "GEHEIM"])
def test_a_key_in_place_of_a_name_is_refused_and_not_repeated(monkeypatch, option, typed):
    monkeypatch.setenv("WARD_KEY", "GEHEIM")
    with pytest.raises(InputError, match=f"--{option.replace('_', '-')}: ") as raised:
        load_settings(**{option: typed})
    assert typed not in str(raised.value)


@pytest.mark.parametrize(
    "sampling",
    [
        {"extra_body": {"api_key": "hush"}},
        {"extra_body": {"data_sources": [{"authentication": {"key": "hush"}}]}},
        {"extra_body": {"search": {"Authorization": "hush"}}},
        {"metadata": {"source": "postgres://u:hush@db/x"}},
        {"extra_body": {"model": "other"}},
        {"fallbacks": ["openai/gpt-4o"]},
        {"custom_llm_provider": "openai"},
        {"mock_response": "hush"},
    ],
)
def test_secrets_and_detours_in_sampling_are_refused(sampling):
    with pytest.raises(InputError, match="sampling") as raised:
        load_settings(models={"m": {"sampling": sampling}})
    assert "hush" not in str(raised.value)


@both_routes
@pytest.mark.parametrize(
    ("model", "sampling", "sent"),
    [
        ("openai/m", {"max_tokens": 9}, {"max_tokens": 9}),
        ("openai/o3-mini", {"max_tokens": 9}, {"max_completion_tokens": 9}),
        ("openai/gpt-5", {"max_tokens": 9}, {"max_completion_tokens": 9}),
        ("openai/m", {"max_completion_tokens": 9}, None),
        ("lm_studio/m", {"max_completion_tokens": 9}, {"max_tokens": 9}),
        ("openai/m", {"reasoning_effort": "low", "top_k": 3, "seed": 0}, None),
        ("hosted_vllm/m", {"extra_body": {"eos_token": "x"}}, {"eos_token": "x"}),
        ("openai/m", {"top_p": 1, "extra_body": {"top_p": 0.5}}, {"top_p": 0.5}),
        ("openai/m", {"guided_json": {"properties": {"key": {"type": "string"}}}}, None),
    ],
)
def test_sampling_is_sent_as_the_server_expects_it(server, litellm, model, sampling, sent):
    assert ask(model, server.url, litellm=litellm, sampling=sampling).text == "ok"
    body = server.requests[0].body
    assert {name: body[name] for name in body.keys() - {"model", "messages"}} == (sent or sampling)


@pytest.mark.parametrize("provider", ["anthropic", "gemini", "groq", "mistral", "azure", "bedrock"])
def test_extra_body_reaches_other_providers_as_its_content(server, provider):
    model = "bedrock/anthropic.claude-sonnet-4-5-20250929-v1:0"
    model = model if provider == "bedrock" else f"{provider}/m"
    ask(model, server.url, api_key_env="WARD_KEY", sampling={"extra_body": {"ours": 1}})
    sent = json.dumps(server.requests[0].body)
    assert '"ours": 1' in sent and "extra_body" not in sent


@pytest.mark.parametrize(
    ("model", "litellm"), [("openai/d", False), ("openai/d", True), ("azure/other", True)]
)
def test_azure_s_full_deployment_url(server, model, litellm):
    path = "/openai/deployments/d/chat/completions?api-version=2024-10-21"
    unsupported = error(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
    answer = server.reply
    server.reply = lambda request: unsupported if "max_tokens" in request.body else answer
    url = server.url.removesuffix("/v1") + path
    reply = ask(model, url, litellm=litellm, api_key_env="WARD_KEY", sampling={"max_tokens": 9})
    assert not isinstance(reply, CallError)
    request = server.requests[-1]
    assert (request.path, request.body["max_completion_tokens"]) == (path, 9)
    assert (request.headers["api-key"], request.headers.get("authorization")) == (OWN, None)


@pytest.mark.parametrize(("sampling", "cap"), [({}, 64000), ({"max_tokens": 9}, 9)])
def test_bedrock_gets_the_model_s_own_cap(server, monkeypatch, sampling, cap):
    monkeypatch.setenv("AWS_BEDROCK_RUNTIME_ENDPOINT", server.url)
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "test-id")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "test-secret")
    ask("bedrock/eu.anthropic.claude-sonnet-4-5-20250929-v1:0", None, sampling=sampling)
    (request,) = server.requests
    assert request.body["inferenceConfig"]["maxTokens"] == cap
    assert request.headers["authorization"].startswith("AWS4-HMAC-SHA256")
