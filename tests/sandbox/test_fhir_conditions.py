"""Conditional references and conditional creates."""

import copy
import json
from itertools import permutations

import pytest
import requests

from clinsuite.fhir_server import criteria
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import Key
from clinsuite.fhir_server.server import FHIR_BASE
from support.fhir_server import fhir_server, listening, transaction


def entry(type, id, method="POST", if_none_exist=None, **fields):
    links = {name: {"reference": to} for name, to in fields.items() if name != "number"}
    resource = {"resourceType": type, "id": id, **links}
    resource["identifier"] = [{"system": "urn:n", "value": fields.get("number", id)}]
    request = {"method": method, "url": type if method == "POST" else f"{type}/{id}"}
    request |= {"ifNoneExist": if_none_exist} if if_none_exist else {}
    return {"fullUrl": f"urn:uuid:{id}", "resource": resource, "request": request}


def load(server, *entries, type="transaction"):
    reply = server.load(transaction() | {"type": type, "entry": list(entries)})
    return [each["response"] for each in reply["entry"]]


def link(server, key, name):
    return server.store.resources[Key(*key.split("/"))][name]["reference"]


@pytest.mark.parametrize(
    "reference",
    [
        "Patient?identifier=2",
        "Patient?identifier=%7C2&name=&_count=1",
        "Patient?_id=2",
        f"{FHIR_BASE}/Patient?identifier=2",
    ],
)
def test_a_conditional_reference_becomes_its_one_match(reference):
    server = fhir_server("1", "2")
    load(server, entry("Condition", "c", subject=reference))
    assert link(server, "Condition/c", "subject") == "Patient/2"
    assert criteria.select(server.store, "Condition", [("patient", "2")]) == ["c"]


def test_references_see_the_whole_transaction_in_any_order():
    entries = [
        entry("Condition", "c", encounter="Encounter?patient=1&identifier=urn:n|7"),
        entry("Encounter", "new", "PUT", number="7", subject="Patient?identifier=1"),
        entry("Encounter", "other", number="7", subject="Patient?identifier=2"),
        entry("Encounter", "old", "DELETE"),
    ]
    for order in permutations(entries):
        server = fhir_server("1", "2")
        load(server, entry("Encounter", "old", number="7", subject="Patient/1"))
        responses = load(server, *order)
        assert link(server, "Condition/c", "encounter") == "Encounter/new"
        assert [r["location"].split("/")[1] for r in responses] == [
            each["resource"]["id"] for each in order
        ]


@pytest.mark.parametrize(
    ("reference", "status", "problem"),
    [
        ("Patient?identifier=9", 400, "Condition/c: .*identifier=9' matches no resource"),
        ("Patient?identifier=1,2", 412, "matches 2 resources"),
        ("Patient?identifier=", 400, "no search parameter with a value"),
        ("Patient?size=1", 400, "'size' does not exist"),
        ("Encounter?identifier=a", 400, "matches no resource"),
    ],
)
def test_without_exactly_one_match_nothing_is_written(reference, status, problem):
    server = fhir_server("1", "2")
    load(server, *(entry("Encounter", id) for id in "ab"))
    before = copy.deepcopy(server.store.resources)
    changes = [entry("Encounter", "a", "DELETE"), entry("Encounter", "b", "PUT", number="x")]
    with pytest.raises(Refusal, match=problem) as raised:
        load(server, *changes, entry("Condition", "c", subject=reference))
    assert (raised.value.status, server.store.resources) == (status, before)
    assert criteria.select(server.store, "Encounter", [("identifier", "urn:n|")]) == ["a", "b"]
    assert criteria.select(server.store, "Encounter", [("identifier", "x")]) == []
    assert not server.store.replaced


def test_only_a_transaction_has_conditional_references():
    server = fhir_server("1")
    load(server, entry("Condition", "c", subject="Patient?identifier=1"), type="batch")
    assert link(server, "Condition/c", "subject") == "Patient?identifier=1"
    load(server, entry("Condition", "d", subject="http://example.org/Patient?identifier=1"))
    assert link(server, "Condition/d", "subject").startswith("http://example.org/")


@pytest.mark.parametrize("condition", ["identifier=a?b", "Encounter?identifier=urn:n|a?b&date="])
def test_a_conditional_create_sees_its_own_transaction(condition):
    server = fhir_server("1")
    twins = [entry("Encounter", id, if_none_exist=condition, number="a?b") for id in "ab"]
    responses = load(server, entry("Condition", "c", encounter="urn:uuid:b"), *twins)
    assert responses[1:] == [
        {"status": "201 Created", "location": "Encounter/a"},
        {"status": "200 OK", "location": "Encounter/a"},
    ]
    assert link(server, "Condition/c", "encounter") == "Encounter/a"


def test_a_patient_who_exists_may_be_created_conditionally():
    server = fhir_server("1", "2")
    patient = entry("Patient", "p", if_none_exist="identifier=2")
    load(server, patient, entry("Condition", "c", subject="urn:uuid:p"))
    assert link(server, "Condition/c", "subject") == "Patient/2"
    with pytest.raises(Refusal, match="read-only, and none matches"):
        load(server, entry("Patient", "p", if_none_exist="identifier=3"))


def test_an_update_is_not_held_back_by_if_none_exist():
    server = fhir_server("1")
    load(server, entry("Encounter", "a"))
    load(server, entry("Encounter", "a", "PUT", "identifier=a", subject="Patient/1"))
    assert link(server, "Encounter/a", "subject") == "Patient/1"


def test_a_create_leaves_an_id_to_the_update_that_names_it():
    for order in permutations(
        [entry("Encounter", "a"), entry("Encounter", "a", "PUT", number="7")]
    ):
        server = fhir_server("1")
        load(server, *order)
        assert len(server.store.ids("Encounter")) == 2
        assert criteria.select(server.store, "Encounter", [("identifier", "7")]) == ["a"]


def test_the_if_none_exist_header():
    with listening(fhir_server("1")) as base:

        def create(id, condition=""):
            body = json.dumps(entry("Encounter", id, number="住院")["resource"])
            headers = {"If-None-Exist": condition.encode()}
            return requests.post(f"{base}/Encounter", body, headers=headers)

        assert create("a", "identifier=住院").status_code == 201
        again = create("b", "identifier=urn:n|%E4%BD%8F%E9%99%A2")
        assert (again.status_code, again.json()["id"]) == (200, "a")
        assert again.headers["Location"] == f"{base}/Encounter/a"
        assert create("b", "identifier=").status_code == 400
        assert create("b").status_code == 201
        several = create("c", "identifier=住院")
        assert (several.status_code, several.json()["issue"][0]["code"]) == (
            412,
            "multiple-matches",
        )
        assert requests.post(f"{base}/Encounter/_search", {"_count": ""}).json()["total"] == 2
