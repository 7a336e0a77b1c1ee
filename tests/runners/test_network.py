"""Proxies, certificates and lost connections are treated alike on both routes."""

import os
import shutil
import ssl
import subprocess
from base64 import b64encode
from urllib.parse import quote

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.runners.clients.network import proxy_for
from clinsuite.runners.clients.secrets import redacted
from support.calling import RecordingServer, ask
from support.model_server import error

PASSWORD = "p@ss/wö#rd"
TOKEN = b64encode(f"anna:{PASSWORD}".encode()).decode()
routes = pytest.mark.parametrize(
    ("model", "litellm"), [("openai/m", False), ("openai/m", True), ("mistral/m", True)]
)


@pytest.fixture(autouse=True)
def plain_network(monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith(("_PROXY", "_CA_BUNDLE")) or name.startswith("SSL_"):
            monkeypatch.delenv(name)


@routes
@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize("typed", [PASSWORD, quote(PASSWORD, safe="")])
def test_a_proxy_gets_its_password_and_no_error_has_it(monkeypatch, model, litellm, scheme, typed):
    logins = []

    def refuse(handler):
        logins.append(handler.headers["Proxy-Authorization"])
        handler.send_error(407, logins[-1])

    for method in ("do_CONNECT", "do_POST"):
        monkeypatch.setattr(f"support.model_server._Handler.{method}", refuse, raising=False)
    with RecordingServer() as proxy:
        address = proxy.url.removesuffix("/v1")
        monkeypatch.setenv(f"{scheme.upper()}_PROXY", address.replace("//", f"//anna:{typed}@"))
        failure = ask(model, f"{scheme}://ward.invalid/v1", litellm=litellm)
    assert (logins, failure.fault, failure.usage.cost) == ([f"Basic {TOKEN}"], "refused", 0)
    assert failure.detail == (
        f"the proxy {address} answered HTTP 407. Check the login in HTTPS_PROXY or HTTP_PROXY"
    )


@pytest.mark.parametrize("name", ["HTTPS_PROXY", "http_proxy", "ALL_PROXY"])
@pytest.mark.parametrize("form", [PASSWORD, quote(PASSWORD, safe=""), TOKEN, r"p@ss\/w\u00f6#rd"])
def test_a_proxy_s_password_is_removed_in_every_spelling(monkeypatch, name, form):
    monkeypatch.setenv(name, f"anna:{quote(PASSWORD)}@proxy.invalid:3128")
    assert redacted(f"denied {form}").rstrip("=") == "denied [key]"


def test_an_unusable_proxy_is_named_without_its_password(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks5://anna:hush@proxy.invalid")
    with pytest.raises(InputError, match="ALL_PROXY") as raised:
        proxy_for("https://ward.invalid")
    assert "hush" not in str(raised.value)


@pytest.mark.parametrize(
    ("host", "is_direct"),
    [
        ("10.1.2.3:8000", True),
        ("11.1.2.3", False),
        ("[fd00::5]", True),
        ("127.0.0.2", True),
        ("llm.klinik.example", True),
        ("otherklinik.example", False),
        ("gpu:8000", True),
        ("gpu:9000", False),
    ],
)
def test_no_proxy_takes_ranges_domains_and_ports(monkeypatch, host, is_direct):
    monkeypatch.setenv("HTTPS_PROXY", "proxy.invalid:3128")
    monkeypatch.setenv("NO_PROXY", "10.0.0.0/8, fd00::/8,*.Klinik.example,gpu:8000,")
    assert (proxy_for(f"https://{host}/v1") is None) == is_direct


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    folder = tmp_path_factory.mktemp("tls")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out ca.pem -subj /CN=ward"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command.split(), *names], cwd=folder, check=True, capture_output=True)
    return folder / "ca.pem"


@routes
@pytest.mark.parametrize("name", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"])
def test_an_own_authority_is_trusted_once_named(monkeypatch, certificate, model, litellm, name):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))
    with RecordingServer().use_tls(context) as server:
        assert "SSL_CERT_FILE" in ask(model, server.url, litellm=litellm).detail
        monkeypatch.setenv(name, str(certificate))
        assert ask(model, server.url, litellm=litellm).text == "ok"
        monkeypatch.setenv(name, str(certificate.with_name("typo.pem")))
        with pytest.raises(InputError, match=name):
            ask(model, server.url, litellm=litellm)


@routes
def test_only_a_request_that_was_sent_may_have_been_billed(model, litellm):
    def hang_up(request):
        raise ConnectionError

    with RecordingServer() as server:
        server.reply = hang_up
        lost = ask(model, server.url, litellm=litellm)
    assert (lost.fault, lost.usage.cost, len(server.requests)) == ("outage", None, 1)
    unsent = ask(model, server.url, litellm=litellm)
    assert (unsent.fault, unsent.usage.cost) == ("outage", 0)


@routes
def test_a_url_s_query_is_sent_and_not_repeated(model, litellm):
    with RecordingServer() as server:
        server.reply = lambda request: error(404, request.path)
        failure = ask(model, f"{server.url}?code=hush-hush", litellm=litellm)
    assert server.requests[0].path == "/v1/chat/completions?code=hush-hush"
    assert "hush" not in failure.detail
