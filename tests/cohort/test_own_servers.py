"""--sandbox-model and --fhir-server."""

import copy
import json
import time
from contextlib import contextmanager
from dataclasses import replace

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.fhir_server import criteria
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.remote import RemoteServerError, remote_store
from clinsuite.fhir_server.resources import BASE_PATH
from clinsuite.fhir_server.server import FhirServer
from clinsuite.judges.core import Context
from clinsuite.kinds.cohort.case import CONTEST_NOW
from clinsuite.kinds.cohort.kind import KIND
from clinsuite.runners.sandbox_model_spec import KEY_VARIABLE
from clinsuite.sandbox import model_endpoint
from clinsuite.sandbox.web import Request, json_response
from support.cohort import GENERATOR, PROFILE, SYSTEM, cohort_case, graded
from support.fhir_server import fhir_server, listening, transaction
from support.model_server import ModelServer, Raw, error

ASKS_A_MODEL = """
import requests
def says_yes(text):
    body = {"model": "local-model", "messages": [{"role": "user", "content": text}], "n": 50}
    reply = requests.post("http://127.0.0.1:1213/v1/chat/completions", json=body, timeout=30)
    print(reply.text)
    return reply.ok and reply.json()["choices"][0]["message"]["content"] == "yes"
""" + GENERATOR.replace('"否认" not in report["text"]', 'says_yes(report["text"])')


def reader(request):
    return "no" if "否认" in request.text else "yes"


def test_the_model_is_metered_and_its_key_stays_outside(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "sk-probe")
    with ModelServer(real=reader) as server:
        grade = graded(ASKS_A_MODEL, Context(sandbox_model=f"{server.url}#real"))
    assert (grade.score, grade.details["model_calls"], grade.details["model_tokens"]) == (1, 3, 450)
    sent = server.requests[0]
    assert sent.headers["authorization"] == "Bearer sk-probe"
    assert (sent.path, sent.body["max_tokens"]) == ("/v1/chat/completions", 4096)
    assert "n" not in sent.body


def test_calls_past_the_budget_are_refused_and_named(monkeypatch):
    monkeypatch.setattr(model_endpoint, "TOKENS_PER_PATIENT", 25)
    with ModelServer(**{"local-model": reader}) as server:
        grade = graded(ASKS_A_MODEL, Context(sandbox_model=server.url))
    assert len(server.requests) == 1
    assert "used up" in grade.reason


def test_an_error_that_repeats_the_key_reaches_the_code_without_it(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "sk-probe")
    with ModelServer(**{"local-model": error(400, "too long for sk-probe")}) as server:
        grade = graded(ASKS_A_MODEL, Context(sandbox_model=server.url))
    assert "too long for [key]" in grade.details["output"]
    assert "port 1213 was answered with HTTP 400" in grade.reason


def test_a_password_in_any_script_is_sent_and_reaches_no_grade():
    def echo(request):
        return error(400, f"密码9 {request.headers['authorization']}")

    with ModelServer(**{"local-model": echo}) as server:
        url = server.url.replace("//", "//user:密码9@")
        grade = graded(ASKS_A_MODEL, Context(sandbox_model=url))
    assert server.requests[0].headers["authorization"] == "Basic dXNlcjrlr4bnoIE5"
    assert "[key] Basic [key]" in grade.reason


@pytest.mark.parametrize(("status", "calls"), [(401, 1), (503, 5)])
def test_a_failing_endpoint_is_no_zero(status, calls):
    with (
        ModelServer(**{"local-model": error(status)}) as server,
        pytest.raises(InputError, match=f"HTTP {status}"),
    ):
        graded(ASKS_A_MODEL, Context(sandbox_model=server.url))
    assert len(server.requests) == calls


def test_only_text_completions_are_forwarded():
    picture = {"messages": [{"content": [{"type": "image_url"}]}]}
    endpoint = model_endpoint.ModelEndpoint(pytest.fail, 1, "")
    assert endpoint(Request("POST", "/v1/files", body=b"{}")).status == 404
    for body in (json.dumps(picture).encode(), b"[]", b"{", b'{"max_tokens": "9"}'):
        assert endpoint(Request("POST", "/v1/chat/completions", body=body)).status == 400
    assert (
        endpoint(Request("POST", "/v1/completions", body=b'{"prompt": ["a", "b"]}')).status == 400
    )


def test_a_program_may_stream_and_use_the_older_route():
    asks = """
import requests
base = "http://127.0.0.1:1213/v1"
chat = {"model": "m", "messages": [{"role": "user", "content": "?"}], "stream": True}
print(requests.post(base + "/chat/completions", json=chat).text)
print(requests.post(base + "/completions", json={"model": "m", "prompt": "?"}).json())
"""

    def model(request):
        return Raw({"choices": [{"text": "older"}]}) if "prompt" in request.body else "streamed"

    with ModelServer(m=model) as server:
        output = graded(asks + GENERATOR, Context(sandbox_model=server.url)).details["output"]
    assert [request.path for request in server.requests] == [
        "/v1/chat/completions",
        "/v1/completions",
    ]
    assert '"delta": {"role": "assistant", "content": "streamed"}' in output
    assert "data: [DONE]" in output and "'text': 'older'" in output


def test_a_program_that_misses_its_own_deadline_is_shown_its_wait():
    with ModelServer(**{"local-model": lambda request: time.sleep(1) or "yes"}) as server:
        impatient = "import time\nSTART = time.monotonic()" + ASKS_A_MODEL.replace(
            "print(reply.text)", "assert time.monotonic() - START < 0.5"
        )
        grade = graded(impatient, Context(sandbox_model=server.url))
    assert grade.details["failed_step"] == "generate"
    assert grade.details["longest_wait"] >= 1 and "s for its model" in grade.reason


def condition(patient, **more):
    return {
        "resourceType": "Condition",
        "id": "own",
        "meta": {"profile": [PROFILE]},
        "code": {"coding": [{"system": SYSTEM, "code": "高血压"}]},
        "subject": {"reference": f"Patient/{patient}"},
        **more,
    }


@pytest.fixture
def own_server():
    """The user's, with data under the ids that the run uses too, and one hit a page."""
    server = fhir_server("1", "2")
    server.read_only = ()
    server.load(transaction(condition("2")))
    before = copy.deepcopy(server.store.resources)

    def app(request):
        query = request.query.replace("_count=1000", "_count=1")
        return server(Request(request.method, request.path, query, request.body, "elsewhere"))

    with listening(app) as server.url:
        yield server
    assert server.store.resources == before


def test_the_users_server_decides_the_searches_and_keeps_its_own_data(own_server):
    options = Context(fhir_server=own_server.url)
    KIND.prepare([cohort_case()], options)
    assert graded(options=options).details["found"] == ["1", "3"]
    assert ("_profile", PROFILE) in own_server.searched["Condition"]


def test_it_is_left_clean_after_a_failed_run(own_server):
    code = GENERATOR.replace('print("reading", patient_id)', 'assert patient_id != "4"')
    grade = graded(code, Context(fhir_server=own_server.url))
    assert (grade.score, grade.details["resources"]) == (0, 2)


def test_ids_and_references_never_lead_to_the_users_data(own_server):
    with remote_store(own_server.url, CONTEST_NOW) as store:
        server = FhirServer(store, ["1", "2"])
        server.load(
            transaction(condition("1", asserter={"reference": f"{own_server.url}/Patient/2"}))
        )
        assert '/2"' not in json.dumps(list(own_server.store.resources.values())[3:])
        for type, name, value, ids in [
            ("Condition", "subject", "Patient/1", ["own"]),
            ("Condition", "patient", "2", []),
            ("Condition", "subject._id", "1", ["own"]),
            ("Patient", "_id", "2,9", ["2"]),
            ("Patient", "_has:Condition:patient:_id", "own", ["1"]),
        ]:
            assert criteria.select(store, type, [(name, value)]) == ids
        server.load(
            {**transaction(), "entry": [{"request": {"method": "DELETE", "url": "Condition/own"}}]}
        )
        with pytest.raises(Refusal, match="your own server"):
            server.load(transaction({"resourceType": "Subscription"}))


def test_a_failing_fhir_server_is_no_zero_and_its_password_is_not_shown():
    with listening(lambda request: json_response(503, {})) as url:
        options = Context(fhir_server=url.replace("//", "//user:secret密@"))
        with pytest.raises(InputError, match="HTTP 503") as raised:
            graded(options=options)
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize("name", ["fhir_server", "sandbox_model"])
@pytest.mark.parametrize(
    "url",
    [
        "secret",
        "http://127.0.0.1/v1?key=secret",
        *(
            f"http://127.0.0.1:{password}@127.0.0.1"
            for password in ("secret#1", "1/secret", "#secret")
        ),
    ],
)
def test_what_is_no_url_is_refused_before_any_call_and_not_shown(name, url):
    with pytest.raises(InputError, match="takes a URL") as raised:
        KIND.prepare([], Context(**{name: url}))
    assert "secret" not in str(raised.value)


@contextmanager
def altered(change):
    """Yield the URL of a user's server whose replies pass through `change`."""
    server = fhir_server()
    server.read_only = ()

    def app(request):
        response = server(replace(request, query=request.query.replace("=1000", "=1")))
        change(request, reply := json.loads(response.body))
        return json_response(response.status, reply)

    with listening(app) as url:
        yield url
    assert not server.store.resources


@pytest.mark.parametrize(
    "start", ["Patient", "./Patient", "", "/Patient", f"{BASE_PATH}/Patient", "//elsewhere/Patient"]
)
def test_a_relative_next_link_keeps_the_base_path(start):
    def relative(request, reply):
        for link in reply.get("link", ()):
            link["url"] = f"{start}?{link['url'].partition('?')[2]}"

    with altered(relative) as url, remote_store(url, CONTEST_NOW) as store:
        FhirServer(store, "123")
        assert criteria.select(store, "Patient", []) == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("status", "raised"),
    [("422 Unprocessable", Refusal), ("500", RemoteServerError), (None, RemoteServerError)],
)
def test_a_failed_entry_in_a_reply_is_noticed_and_the_others_are_deleted(status, raised):
    def failing(request, reply):
        if b'"resourceType": "Condition"' in request.body:
            outcome = {"issue": [{"diagnostics": "no such code"}]}
            reply["entry"][1]["response"] = {"status": status, "outcome": outcome}

    with altered(failing) as url, remote_store(url, CONTEST_NOW) as store:
        server = FhirServer(store, "1")
        with pytest.raises(raised, match=r"PUT of a Condition .*no such code"):
            server.load(transaction(condition("1"), condition("1")))
        assert not store.ids("Condition")


def test_a_failed_deletion_names_the_tag():
    def failing(request, reply):
        if b"DELETE" in request.body:
            reply["entry"][0]["response"]["status"] = "409 Conflict"

    with (
        altered(failing) as url,
        pytest.raises(RemoteServerError, match=r"status 409.*may be left"),
        remote_store(url, CONTEST_NOW) as store,
    ):
        FhirServer(store, "1")


def test_conditional_references_are_resolved_before_they_reach_it(own_server):
    with remote_store(own_server.url, CONTEST_NOW) as store:
        server = FhirServer(store, ["1", "2"])
        server.load(transaction(condition("", subject={"reference": "Patient?identifier=1"})))
        assert criteria.select(store, "Condition", [("patient", "1")]) == ["own"]
