"""`$validate-code` against a server on loopback."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from clinsuite.validators.fhir import base_r4
from clinsuite.validators.fhir.definitions.value_sets import Code
from clinsuite.validators.fhir.terminology import TerminologyOutage, server
from clinsuite.validators.fhir.terminology.lookup import is_member
from clinsuite.validators.fhir.validation import validate_document
from support.cli import suite
from support.fhir import UCUM, resource
from support.terminology import (
    LOINC,
    NOT_CHECKED,
    OWN,
    SNOMED,
    coded,
    findings,
    listing,
    loaded,
    named_set,
    selecting,
)

KNOWN = {"2951-2": "Sodium", "57054005": "Acute myocardial infarction"}


def result(value, *more, **texts):
    parts = [{"name": name, "valueString": text} for name, text in texts.items()]
    parameters = [{"name": "result", "valueBoolean": value}, *parts, *more]
    return 200, resource("Parameters", parameter=parameters)


def outcome(code):
    return resource("OperationOutcome", issue=[{"severity": "error", "code": code}])


def operation(asked):
    if "valueSet" not in asked and asked["url"] not in (LOINC, SNOMED, OWN + "remote"):
        return 404, outcome("not-found")
    if (right := KNOWN.get(asked["code"])) is None:
        return result(False, message=f"Unknown code '{asked['code']}' in the CodeSystem 'x'")
    return result(asked.get("display", right) in (right, "Na"), display=right)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        parts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["parameter"]
        asked = {part.pop("name"): part.popitem()[1] for part in parts}
        self.server.requests.append((self.path, asked, self.headers["Authorization"]))
        status, body = self.server.answer(asked)
        self.send_response(status)
        if status == 307:
            self.send_header("Location", body)
        with suppress(ConnectionError):  # The client may have given up.
            self.end_headers()
            self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def tx(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    server.server_at.cache_clear()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.requests, running.answer = [], operation
        running.url = f"http://ann:s%40cret@127.0.0.1:{running.server_port}/r4/?key=token"
        running.definitions = base_r4().with_tx(running.url)
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.mark.parametrize(
    ("document", "found", "requests"),
    [
        (coded(LOINC, "2951-2", display="sodium"), "", 1),
        (coded(LOINC, "2951-2", "en", display="Na"), "", 2),
        (coded(LOINC, "2951-2", "en", display="Potassium"), "error:display", 2),
        (coded(LOINC, "2951-2", "de", display="Natrium"), "warning:display-doubtful", 2),
        (coded(LOINC, "718-7"), "error:code-refused", 1),
        (coded(OWN + "local", "a"), NOT_CHECKED, 1),
        (coded(LOINC, "2951-3"), "error:loinc-check-digit", 0),
        (coded(UCUM, "mg"), "", 0),
    ],
)
def test_the_server_decides_what_is_left_and_is_asked_once(tx, document, found, requests):
    assert findings(document, tx.definitions) == found
    server.server_at.cache_clear()
    tx.answer = lambda _: (500, "")
    assert findings(document, tx.definitions) == found
    assert len(tx.requests) == requests


def test_only_the_code_is_sent_and_the_cache_is_private(tx):
    validate_document(coded(LOINC, "2951-2", version="2.80") | {"id": "private"}, tx.definitions)
    asked = {"url": LOINC, "code": "2951-2", "version": "2.80"}
    path = "/r4/CodeSystem/$validate-code?key=token"
    assert tx.requests == [(path, asked, "Basic YW5uOnNAY3JldA==")]
    (file,) = server.cache_folder().iterdir()
    assert json.loads(file.read_text()) == {"result": True, "display": "Sodium"}
    assert (file.stat().st_mode | file.parent.stat().st_mode) & 0o077 == 0
    file.write_text("{")
    assert findings(coded(LOINC, "2951-2", version="2.80"), tx.definitions) == ""


def test_value_sets_that_the_server_knows_and_those_of_a_guide(tx):
    rule = selecting(SNOMED, "concept", "is-a", "22298006")
    own = named_set("own", rule, listing(LOINC, "718-7"))
    definitions = loaded(own, below=tx.definitions)
    assert is_member(Code(LOINC, "718-7"), OWN + "own", definitions)
    assert tx.requests == []
    for name, expected in {"remote": [True, False], "own": [True, False], "x": [None] * 2}.items():
        codes = (Code(SNOMED, "57054005"), Code(SNOMED, "7771000"))
        assert [is_member(code, OWN + name, definitions) for code in codes] == expected
    sent = [asked["valueSet"] for _, asked, _ in tx.requests if "valueSet" in asked]
    assert sent[0]["compose"] == {"include": [rule]}


@pytest.mark.parametrize(
    ("reply", "is_wrong"),
    [
        (result(False, {"name": "x-unknown-system", "valueCanonical": LOINC}), False),
        (result(False, {"name": "issues", "resource": outcome("not-found")}), False),
        (result(False, message=f"A definition for CodeSystem '{LOINC}' could not be found"), False),
        (result(False, message=f"Unknown code system {LOINC}"), False),
        (result(False, message="CodeSystem is unknown and can't be validated"), False),
        (result(False, message=f"The code system {LOINC} is not supported"), False),
        ((422, outcome("too-costly")), False),
        (result(False, message=f"Code 2951-2 in CodeSystem {LOINC} not found"), True),
        (result(False, {"name": "issues", "resource": outcome("code-invalid")}), True),
    ],
)
def test_an_unknown_system_is_not_a_wrong_code(tx, reply, is_wrong):
    tx.answer = lambda _: reply
    found = findings(coded(LOINC, "2951-2"), tx.definitions)
    assert found == ("error:code-refused" if is_wrong else NOT_CHECKED)


@pytest.mark.parametrize(
    "reply",
    [
        *((status, outcome("processing")) for status in (401, 429, 500, 503)),
        *((200, body) for body in ("<html>", "", [], {"resourceType": "Parameters"}, "x" * 9999)),
        (404, "<html>"),
        (400, outcome("timeout")),
        result("false"),
        "slow",
    ],
    ids=lambda reply: str(reply)[:30],
)
def test_an_outage_is_no_verdict_is_not_kept_and_is_not_waited_for_again(tx, monkeypatch, reply):
    monkeypatch.setattr(server, "MAX_REPLY_BYTES", 5000)
    if reply == "slow":
        monkeypatch.setattr(server, "TIMEOUT_SECONDS", 0.3)
    tx.answer = lambda _: (time.sleep(0.6) or result(False)) if reply == "slow" else reply
    for code in ("2951-2", "718-7"):
        with pytest.raises(
            TerminologyOutage, match=r"server http://127\.0\.0\.1:\d+/r4 "
        ) as raised:
            validate_document(coded(LOINC, code), tx.definitions)
        assert "cret" not in str(raised.value)
        assert "token" not in str(raised.value)
    assert len(tx.requests) == 1
    server.server_at.cache_clear()
    tx.answer = operation
    assert findings(coded(LOINC, "2951-2"), tx.definitions) == ""


def test_a_server_that_has_stopped(tx):
    tx.shutdown()
    tx.server_close()
    with pytest.raises(TerminologyOutage, match="cannot be reached"):
        validate_document(coded(LOINC, "2951-2"), tx.definitions)


def test_redirects_are_followed_only_to_the_same_address(tx):
    tx.answer = lambda asked: (307, "/moved") if len(tx.requests) == 1 else operation(asked)
    assert findings(coded(LOINC, "2951-2"), tx.definitions) == ""
    tx.answer = lambda _: (307, f"http://localhost:{tx.server_port}/r4")
    with pytest.raises(TerminologyOutage, match="another address"):
        validate_document(coded(LOINC, "718-7"), tx.definitions)
    assert len(tx.requests) == 3


def test_through_the_command(tx, tmp_path):
    for code in ("2951-2", "718-7", "2823-3"):
        (tmp_path / f"{code}.json").write_text(json.dumps(coded(LOINC, code)))
    suite("validate", "718-7.json", "2951-2.json", "--tx", tx.url, cwd=tmp_path, expect=1)
    tx.answer = lambda _: (503, "")
    suite("validate", "2951-2.json", "--tx", tx.url, cwd=tmp_path)
    down = suite("validate", "2823-3.json", "--tx", tx.url, cwd=tmp_path, expect=3)
    assert "HTTP 503" in down.stdout
    assert "cret" not in down.stdout + down.stderr
