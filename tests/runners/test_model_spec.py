import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.runners.clients.routes import open_client
from clinsuite.runners.model_spec import resolve_model
from clinsuite.settings import load_settings
from support.model_server import Raw
from support.workspace import GOOD, PLAIN


def test_an_endpoint_from_the_environment_is_part_of_the_key(monkeypatch):
    plain = resolve_model("openai/m", {})
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:1/v1/")
    redirected = resolve_model("openai/m", {})
    assert redirected.key != plain.key
    assert redirected.key == resolve_model("openai/m", {}, "http://127.0.0.1:1/v1").key


@pytest.mark.parametrize("url", ["localhost:8000", "ftp://x", "http://x:port", "http://u:pw@x"])
def test_bad_endpoints_are_refused_without_repeating_them(url):
    with pytest.raises(InputError) as raised:
        resolve_model("openai/m", {}, url)
    assert "pw" not in str(raised.value)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("nobody/m", "Unknown model 'nobody/m'"),
        ("no-such-alias", "Unknown model"),
        ("openai/gpt-4o", "OPENAI_API_KEY"),
        ("anthropic/claude-x", "ANTHROPIC_API_KEY"),
    ],
)
def test_unknown_models_and_missing_keys_are_named_before_any_call(name, message):
    with pytest.raises(InputError, match=message):
        open_client(resolve_model(name, {}))


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('sampling = {api_key = "sk-secret"}', "not a sampling parameter"),
        ('api_key = "sk-secret"', "unknown field"),
        ('api_key_env = "sk-secret"', "api_key_env"),
        ("input_price = 1", "both"),
    ],
)
def test_a_bad_entry_is_named_and_no_key_is_printed(tmp_path, entry, message):
    (path := tmp_path / "suite.toml").write_text(f"[models.a]\n{entry}", "utf-8")
    with pytest.raises(InputError, match=message) as raised:
        load_settings(path)
    assert "sk-secret" not in str(raised.value)


def test_ollama_takes_its_bare_host(workspace):
    workspace.add_case(body=PLAIN)
    workspace.run(["ollama/m"], settings={"api_base": workspace.server.url.removesuffix("/v1")})
    assert workspace.server.requests[0].path == "/v1/chat/completions"


def test_a_provider_with_a_protocol_of_its_own_goes_through_litellm(workspace, monkeypatch):
    monkeypatch.setenv("MY_KEY", "key-of-mine")
    workspace.add_case(body=PLAIN)
    workspace.configure('[models.a]\nmodel = "anthropic/m"\napi_key_env = "MY_KEY"')
    message = {"id": "1", "type": "message", "role": "assistant", "model": "m"}
    usage = {"input_tokens": 7, "output_tokens": 3}
    content = [{"type": "text", "text": GOOD}]
    workspace.server.models["m"] = Raw(
        {**message, "content": content, "stop_reason": "max_tokens", "usage": usage}
    )
    workspace.run(["a"], settings={"api_base": workspace.server.url.removesuffix("/v1")})
    (request,) = workspace.server.requests
    assert (request.path, request.headers["x-api-key"]) == ("/v1/messages", "key-of-mine")
    answer = workspace.only_run().attempt
    assert (answer.answer, answer.stop == "token_limit", answer.usage.input_tokens) == (
        GOOD,
        True,
        7,
    )
