import json

import pytest

from clinsuite.fhir_server.record_server import BASE_URL
from clinsuite.validators.fhir import validate
from support.record_server import found, record_server


@pytest.mark.parametrize(
    ("url", "ids"),
    [
        ("/Patient?name=Anna Müller", "a"),
        ("Patient?family=muller&_format=json", "a"),
        (f"{BASE_URL}/Patient?name=张", "b"),
        ("Patient?name:contains=%E4%BC%9F", "b"),
        ("Patient?identifier=urn:mrn|1", "a"),
        ("Patient?phone=+4930123", "a"),
        ("Patient?deceased=true", "b"),
        ("Patient?_id=b, a", "a b"),
        ("Patient?organization:missing=true", "b"),
        ("Observation?date=ge2025-01-24T08:00:00+01:00", "o24 o25"),
        ("Observation?patient=a&date=gt2025-01-02&date=lt2025-01-04", "o3"),
        ("Observation?value-quantity=gt24|http://unitsofmeasure.org|mg/dL", "o25"),
        ("Observation?code=http://loinc.org|2160-0&_sort=-date&_count=2", "o25 o24"),
        ("Observation?patient=a&status:not=final", "wrong"),
        ("Observation?subject:Patient.name=张伟", "hb"),
        ("Observation?encounter.patient.organization.name=klinikum", "wrong"),
        ("Patient?_has:Observation:patient:code=718-7", "b"),
        ("Encounter?patient._has:Observation:patient:code=2160-0", "e"),
        ("Observation?_id=hb&_include=Observation:patient", "hb b"),
        ("Observation?_id=wrong&_include=*", "wrong e a"),
        ("Encounter?_include=Encounter:patient&_include:iterate=Patient:organization", "e a org"),
        ("Patient?_id=b&_revinclude=Observation:subject", "b hb"),
        ("Organization?_revinclude:iterate=Patient:organization", "org a"),
        ("Patient/b/Observation", "hb"),
        ("Encounter/e/Observation?code=2160-0", "wrong"),
        ("Observation?_summary=count", ""),
    ],
)
def test_searches(url, ids):
    assert sorted(found(record_server(), url)) == sorted(ids.split())


def test_paging_links_keep_order_and_subset():
    server, url = record_server(), "Patient/a/Observation?status=final&_sort=-date&_elements=value"
    first = server.request("GET", url)[1]
    assert (first["total"], len(first["entry"])) == (25, 20)
    links = {link["relation"]: link["url"] for link in first["link"]}
    assert found(server, links["next"]) == ["o5", "o4", "o3", "o2", "o1"]
    part = server.request("GET", links["next"])[1]["entry"][0]["resource"]
    assert set(part) == {"resourceType", "id", "meta", "status", "code", "valueQuantity"}
    assert server.request("PUT", "Observation/o5", part)[0] == 400


@pytest.mark.parametrize(
    ("url", "status", "said"),
    [
        ("Observation?patent=a", 400, "are patient"),
        ("Observation?patent=", 400, "are patient"),
        ("Observation?patent", 400, "are patient"),
        ("Observation?patient=", 400, "has no value"),
        ("Observation?code:txt=", 400, ":text"),
        ("Observation?subject:Patent=a", 400, "are Patient"),
        ("Observation?patient.nam=", 400, "are name"),
        ("Patient?_has:Observation:patient:cod=1", 400, "are code"),
        ("Observation?_id=none&_sort=effective", 400, "does not exist"),
        ("Observation?_id=none&_include=Observation:patent", 400, "are patient"),
        ("Observation?_id=none&_include:iterate=Patient:org", 400, "organization"),
        ("Observation?count=1", 400, "_count"),
        ("Observation?_elements=valu", 400, "are value"),
        ("Observation?date=yesterday", 400, "not a date"),
        ("Patient/a?name=x", 400, "not supported"),
        ("Observations", 404, "are Observation"),
        ("Patient/z/Observation", 404, "no Patient/z"),
        ("Patient/a/$everything", 405, "Patient/id/Type"),
        ("http://other.invalid/Patient", 400, "not on this server"),
        ("//other.invalid/Patient", 400, "not on this server"),
        (f"{BASE_URL}x/Patient", 400, "not on this server"),
    ],
)
def test_nothing_is_ignored(url, status, said):
    server = record_server()
    got, outcome = server.request("GET", url)
    assert (got, server.refused_writes) == (status, 0)
    assert said in outcome["issue"][0]["diagnostics"]


def test_parameters_in_a_body_are_used_or_refused():
    server = record_server()
    assert server.request("POST", "Patient/_search", {"name": "张"})[1]["total"] == 1
    assert server.request("GET", "Patient", {"name": "张"})[0] == 400
    assert server.request("GET", "Patient", {})[0] == 200


@pytest.mark.parametrize(
    "url", ["metadata", "Patient?name=张", "Patient/b/_history", "Patient?x=1"]
)
def test_responses_are_valid_and_short(url):
    body = record_server().request("GET", url)[1]
    assert validate(body).errors == ()
    assert len(json.dumps(body)) < 3000
