import base64
import json
import random
from copy import deepcopy

import pytest

from clinsuite.fhir_server.record_server import BASE_URL
from clinsuite.fhir_server.resources import Key
from clinsuite.validators.fhir import validate
from support.fhir import CORE, patient, resource, uuid
from support.record_server import NOW, RECORDS, bundle_of, found, record_server, result, to

AMEND = {"op": "replace", "path": "/status", "value": "amended"}


def fhirpath(type, path, **parts):
    given = {"type": {"valueCode": type}, "path": {"valueString": path}, **parts}
    part = [{"name": name, **value} for name, value in given.items()]
    return resource("Parameters", parameter=[{"name": "operation", "part": part}])


def test_a_create_is_repeatable_and_stays_in_its_run():
    one, two = record_server(), record_server()
    one.request("POST", "Observation", result("nobody"))
    status, made = one.request("POST", "Observation", result("b", id="o1"))
    assert (status, made["id"], made["meta"]["lastUpdated"]) == (201, "new-1", NOW.isoformat())
    assert found(one, "Observation?patient=b") == ["hb", "new-1"]
    assert found(two, "Observation?patient=b") == ["hb"]
    assert one.changes() == [(Key("Observation", "new-1"), None, made)]
    assert two.request("POST", "Observation", result("b")) == (201, made)


def test_versions_and_net_changes():
    server, key = record_server(), Key("Observation", "hb")
    first = server.resource(key)
    assert server.request("PUT", str(key), first | {"status": "amended"})[0] == 200
    assert found(server, "Observation?status=amended") == ["hb"]
    assert found(server, "Observation?status=final&patient=b") == []
    assert server.request("PUT", str(key), first)[0] == 409
    assert server.request("GET", f"{key}/_history/1") == (200, first)
    assert server.request("DELETE", str(key)) == server.request("DELETE", str(key)) == (204, None)
    assert server.request("GET", str(key))[0] == 410
    assert found(server, "Observation?patient=b") == []
    assert server.changes() == [(key, first, None)]
    assert server.request("PUT", str(key), first)[1]["meta"]["versionId"] == "4"
    history = server.request("GET", f"{key}/_history")[1]
    assert (history["total"], validate(history).errors) == (4, ())
    server.request("DELETE", f"Patient/{server.request('POST', 'Patient', patient())[1]['id']}")
    assert (server.changes(), server.refused_writes) == ([], 1)


@pytest.mark.parametrize(
    ("body", "expression"),
    [
        (result(status="done"), "Observation.status"),
        (result(valu=1), "Observation.valu"),
        (result("nobody"), "Observation.subject.reference"),
        (result(subject=to("a")), "Observation.subject.reference"),
        (result(hasMember=[to("")]), "Observation.hasMember[0].reference"),
        (result(subject=to(uuid(1))), "Observation.subject.reference"),
        (result(subject=to(f"{BASE_URL}/Patient/z")), "Observation.subject.reference"),
        (result(subject=to("Patient/a/_history/9")), "Observation.subject.reference"),
        (result(subject=to("Patient?identifier=9")), "Observation.subject.reference"),
        (result(meta=[]), "Observation.meta"),
        (patient(), "Observation"),
    ],
)
def test_a_refusal_names_the_element(body, expression):
    server = record_server()
    status, outcome = server.request("POST", "Observation", body)
    assert status in (400, 422)
    assert outcome["issue"][0]["expression"] == [expression]
    assert (server.changes(), server.refused_writes) == ([], 1)
    assert server.request("GET", "Observation")[1]["total"] == 27


def test_profiles_hold_for_their_type():
    server = record_server(profiles=[f"{CORE}vitalsigns"])
    status, outcome = server.request("POST", "Observation", result())
    assert status == 422
    assert "category" in json.dumps(outcome)
    claiming = patient(meta={"profile": ["http://hospital.example/StructureDefinition/unknown"]})
    assert server.request("POST", "Patient", claiming)[0] == 201
    with pytest.raises(ValueError, match="urn:none"):
        record_server(profiles=["urn:none"])


def test_conditional_writes():
    server, url = record_server(), "Patient?identifier=urn:mrn|2"
    body = patient(identifier=[{"system": "urn:mrn", "value": "2"}])
    assert [server.request("POST", url, body)[0] for _ in range(2)] == [201, 200]
    assert server.request("PUT", url, body | {"active": True})[1]["id"] == "new-1"
    assert server.request("PUT", url, body | {"id": "a"})[0] == 400
    assert server.request("PUT", "Patient?name=nobody", patient())[0] == 201
    for method in ("POST", "PUT"):
        assert server.request(method, "Observation?patient=a", result())[0] == 412
        assert server.request(method, "Observation?code=718-7&patient=", result())[0] == 400
    assert server.request("DELETE", "Observation?patient=a")[0] == 412
    assert server.request("DELETE", "Observation")[0] == 405
    assert len(server.changes()) == 2


@pytest.mark.parametrize(
    "body",
    [
        [{"op": "test", "path": "/status", "value": "final"}, AMEND],
        AMEND,
        {"patch": [AMEND]},
        resource("Binary", data=base64.b64encode(json.dumps([AMEND]).encode()).decode()),
        fhirpath("replace", "Observation.status", value={"valueCode": "amended"}),
    ],
)
def test_each_form_of_patch(body):
    server = record_server()
    assert server.request("PATCH", "Observation/o1", body)[0] == 200
    [(_, before, after)] = server.changes()
    assert after | {"meta": 0} == before | {"meta": 0, "status": "amended"}
    assert before["status"] == "final"


GIVEN = "Patient.name.given"
PATCHES = [
    ([{"op": "add", "path": "/name/0/given/-", "value": "B"}], ["Anna", "B"]),
    ([{"op": "copy", "from": "/name/0/family", "path": "/name/0/given/0"}], ["Müller", "Anna"]),
    ([{"op": "move", "from": "/name/0/family", "path": "/name/0/given/1"}], ["Anna", "Müller"]),
    ([{"op": "remove", "path": "/name/0/given"}], None),
    (fhirpath("delete", f"{GIVEN}.where($this = 'Anna')"), None),
    (fhirpath("replace", f"{GIVEN}[0]", value={"valueString": "B"}), ["B"]),
    (
        fhirpath("insert", GIVEN, index={"valueInteger": 0}, value={"valueString": "B"}),
        ["B", "Anna"],
    ),
    (
        fhirpath("add", "Patient.name", name={"valueString": "given"}, value={"valueString": "B"}),
        ["Anna", "B"],
    ),
]


@pytest.mark.parametrize(("body", "given"), PATCHES)
def test_patch_operations(body, given):
    assert record_server().request("PATCH", "Patient/a", body)[1]["name"][0].get("given") == given


@pytest.mark.parametrize(
    "body",
    [
        [AMEND, {"op": "test", "path": "/status", "value": "final"}],
        [AMEND | {"value": "done"}],
        [AMEND | {"path": "/id"}],
        [AMEND | {"path": "/note/0"}],
        [{"op": "copy", "from": "", "path": f"/x{n}"} for n in range(100)],
        {"status": "amended"},
        fhirpath("delete", "Observation.code.coding"),
        fhirpath("delete", "Observation.("),
    ],
)
def test_a_bad_patch_changes_nothing(body):
    server = record_server()
    assert 400 <= server.request("PATCH", "Observation/o1", body)[0] < 500
    assert (server.changes(), server.refused_writes) == ([], 1)


CALLS = [
    ("GET", "Observation?status=amended"),
    ("POST", "Observation", result(subject=to(uuid(1)), performer=[to("Patient?identifier=1")])),
    ("POST", "Patient", patient(), {"fullUrl": uuid(1), "ifNoneExist": "name=张"}),
    ("PATCH", "Observation/o1", AMEND, {"ifMatch": 'W/"1"'}),
    ("DELETE", "Observation/o2"),
]


def test_a_transaction_links_its_entries_and_reads_last():
    server = record_server()
    entries = server.request("POST", "", bundle_of("transaction", *CALLS))[1]["entry"]
    assert [e["response"]["status"][:3] for e in entries] == ["200", "201", "200", "200", "204"]
    assert entries[0]["resource"]["total"] == 1
    made = entries[1]["resource"]
    assert (made["subject"], made["performer"]) == (to("Patient/b"), [to("Patient/a")])
    assert len(server.changes()) == 3


@pytest.mark.parametrize(
    ("last", "status"),
    [
        (("GET", "Observation/o2"), 410),
        (("POST", "Observation", result(hasMember=[to("Observation/o2")])), 422),
        (("DELETE", "Observation/o3", None, {"ifMatch": 'W/"2"'}), 412),
    ],
)
def test_a_transaction_is_undone_as_a_whole(last, status):
    server = record_server()
    got, outcome = server.request("POST", "/", bundle_of("transaction", *CALLS, last))
    assert (got, server.changes(), server.refused_writes) == (status, [], 1)
    assert outcome["issue"][0]["diagnostics"].startswith("entry[5]")
    assert found(server, "Observation?status=final&_count=3") == ["o1", "o2", "o3"]


def test_a_batch_keeps_what_succeeds():
    server = record_server()
    entries = server.request("POST", "", bundle_of("batch", *CALLS))[1]["entry"]
    assert [e["response"]["status"][:3] for e in entries] == ["200", "422", "200", "200", "204"]
    assert (len(server.changes()), server.refused_writes) == (2, 1)


def test_damaged_requests_get_an_answer_and_leave_the_records_alone():
    rng, shared = random.Random(1), deepcopy(dict(RECORDS.resources))
    junk = [None, True, -1, 1e400, "", "\udc00", "\0", "/", "a?b", "Patient", [], [[]], [1], {}]
    junk += [{"a": 1}, {1}, "Patient.name", "Patient", "Patient.id", "'x'", "%resource"]
    pieces = [*"/?&=:.,|\\%+$*- ", "_has:", "_sort=", "_include=", "_history", "_search", "%ff"]
    calls = [("POST", "", bundle_of(kind, *CALLS)) for kind in ("batch", "transaction")]
    calls += [("PATCH", "Patient/a", body) for body, _ in PATCHES]
    calls += [("PUT", "Observation/o1", result(id="o1", meta={"versionId": "1", "tag": [{}]}))]
    calls += [("GET", "Patient/a/Observation?date=ge2025&patient.name=a&_sort=date&_count=1", None)]

    def damaged(value):
        if isinstance(value, dict | list) and value and rng.random() < 0.85:
            at = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
            value = value.copy()
            value[at] = damaged(value[at])
            return value
        if isinstance(value, str) and rng.random() < 0.6:
            at = rng.randint(0, len(value))
            return value[:at] + rng.choice(pieces) + value[at + rng.randint(0, 3) :]
        return rng.choice(junk)

    for _ in range(2000):
        server, call = record_server(), list(rng.choice(calls))
        at = rng.choice([0, 1, 1, 2, 2, 2, 2, 2])
        call[at] = damaged(call[at])
        status, body = server.request(*call)
        assert status < 500, call
        assert status < 400 or not server.changes()
        json.dumps(body, ensure_ascii=False, allow_nan=False).encode()
    assert shared == RECORDS.resources
