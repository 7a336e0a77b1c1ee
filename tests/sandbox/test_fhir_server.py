import json
from urllib.parse import quote

import pytest
import requests
from fhirpy import SyncFHIRClient
from fhirpy.base.exceptions import BaseFHIRError, ResourceNotFound

from clinsuite.fhir_server import parameters
from clinsuite.fhir_server.messages import Request
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import BASE_PATH, Key
from clinsuite.validators.fhir import base_r4, validate
from support.fhir_server import fhir_server, listening, transaction

UCUM = "http://unitsofmeasure.org"


def observation(id, patient, code, system="urn:lab", **more):
    return {
        "resourceType": "Observation",
        "id": id,
        "status": "final",
        "code": {"coding": [{"system": system, "code": code} if system else {"code": code}]},
        "subject": {"reference": f"Patient/{patient}"},
        **more,
    }


def amount(value, code="mg"):
    return {"valueQuantity": {"value": value, "unit": "毫克", "system": UCUM, "code": code}}


def component(code):
    return {"code": {"text": code}, "valueCodeableConcept": {"coding": [{"code": code}]}}


RESOURCES = [
    observation(
        "a",
        1,
        "血糖",
        **amount(5.4),
        effectiveDateTime="2023-09-08T23:02",
        meta={"profile": ["u:p"]},
    ),
    observation(
        "b",
        1,
        "x,y",
        **amount(5.45),
        effectiveDateTime="2023-09-08T20:00:00Z",
        meta={"profile": ["u:p-long"]},
        encounter={"reference": "Encounter/e"},
    ),
    observation(
        "c",
        2,
        "血糖",
        "urn:other",
        **amount(0, "g"),
        effectivePeriod={"start": "2022-12-30", "end": "2023-01-02"},
        meta={"profile": ["u:p|2"]},
    ),
    observation("d", 2, "k", None, valueString="Größe normal", status="amended"),
    observation(
        "f",
        3,
        "k",
        component=[component("m"), component("n")],
        subject={"reference": f"http://localhost:3456{BASE_PATH}/Patient/3"},
    ),
    {"resourceType": "Encounter", "id": "e", "class": {"code": "IMP"}, "period": {"start": "2020"}},
    {
        "resourceType": "Condition",
        "id": "g",
        "subject": {"reference": "Group/1"},
        "code": {"text": "Diabetes"},
        "onsetRange": {"low": {"value": 30}, "high": {"value": 40}},
    },
]


@pytest.fixture(scope="module")
def filled():
    server = fhir_server("1", "2", "3", "4")
    server.load(transaction(*RESOURCES))
    return server


def get(server, url):
    path, _, query = url.partition("?")
    response = server(Request("GET", f"{BASE_PATH}/{path}", quote(query, safe="=&")))
    return response.status, json.loads(response.body)


SEARCHES = {
    "Observation": "abcdf",
    "Observation?code=血糖": "ac",
    "Observation?code=urn:lab|血糖": "a",
    "Observation?code=|k": "d",
    "Observation?code=urn:lab|": "abf",
    "Observation?code=血糖,k": "acdf",
    "Observation?code=血糖&code=k": "",
    r"Observation?code=x\,y": "b",
    "Observation?code=K": "",
    "Observation?code=": "abcdf",
    "Observation?code=,&date&value-quantity=&cdoe=&status=amended": "d",
    "Observation?code:missing=&code:not=&subject.name=&_has:Condition:subject:code=": "abcdf",
    "Observation?_count=&_offset=&_sort=&_include=&_revinclude=&_summary=&_format=": "abcdf",
    "Observation?code:not=血糖,k": "b",
    "Condition?code:text=diab": "g",
    "Observation?status=amended": "d",
    "Observation?status=http://hl7.org/fhir/observation-status|amended": "d",
    "Observation?status=urn:lab|amended": "",
    "Observation?component-value-concept=n": "f",
    "Encounter?class=IMP": "e",
    "Observation?_id=b,a,zz": "ab",
    "Observation?_profile=u:p": "ac",
    "Observation?_profile=u:p|2": "c",
    "Observation?_profile:below=u:p-": "b",
    "Observation?subject=Patient/1": "ab",
    "Observation?subject=2": "cd",
    "Observation?subject:Patient=3": "f",
    f"Observation?patient=http://localhost:3456{BASE_PATH}/Patient/2": "cd",
    "Condition?subject=1": "g",
    "Condition?patient=1": "",
    "Observation?encounter:missing=false": "b",
    "Observation?date=2023-09-08": "a",
    "Observation?date=2023-09-09": "b",
    "Observation?date=2023-09-08T15:02Z": "a",
    "Observation?date=2023-09-08T23:02 08:00": "a",
    "Observation?date=2023": "ab",
    "Observation?date=2022-12": "",
    "Observation?date=ne2023": "c",
    "Observation?date=gt2023-09-08": "b",
    "Observation?date=ge2023-09-08": "ab",
    "Observation?date=lt2023": "c",
    "Observation?date=ge2023-01-01&date=le2023-09-08": "ac",
    "Observation?date=sa2022": "ab",
    "Observation?date=eb2023-01-03": "c",
    "Encounter?date=gt2030": "e",
    "Observation?value-quantity=5.4": "a",
    "Observation?value-quantity=5": "ab",
    "Observation?value-quantity=5.5": "b",
    "Observation?value-quantity=gt5.4": "b",
    "Observation?value-quantity=ge5.4": "ab",
    "Observation?value-quantity=lt5.4": "c",
    "Observation?value-quantity=le0": "c",
    "Observation?value-quantity=ne5.4": "bc",
    f"Observation?value-quantity=lt9|{UCUM}|mg": "ab",
    "Observation?value-quantity=lt9|urn:units|mg": "",
    "Observation?value-quantity=lt9||毫克": "abc",
    "Condition?onset-age=gt35": "g",
    "Condition?onset-age=gt40": "",
    "Observation?value-string=gro": "d",
    "Observation?value-string=normal": "",
    "Observation?value-string:contains=NORMAL": "d",
    "Observation?value-string:exact=größe normal": "",
    "Patient?name=2": "2",
    "Patient?deceased=false": "1234",
    "Observation?encounter.class=IMP": "b",
    "Observation?subject:Patient.identifier=2": "cd",
    "Patient?_has:Observation:patient:code=血糖": "12",
    "Patient?_has:Observation:subject:code=血糖&_has:Observation:subject:code=k": "2",
    "Observation?code=血糖&_include=Observation:subject": "ac12",
    "Observation?_id=a,b&_include=Observation:subject:Group": "ab",
    "Patient?_id=2&_revinclude=Observation:patient": "2cd",
    "Observation?_sort=-date": "bacdf",
    "Observation?_sort=status,value-quantity": "dcabf",
    "Observation?_count=2&_offset=1": "bc",
}


@pytest.mark.parametrize("url", SEARCHES)
def test_search(filled, url):
    status, bundle = get(filled, url)
    assert status == 200, bundle
    assert "".join(entry["resource"]["id"] for entry in bundle.get("entry", ())) == SEARCHES[url]


@pytest.mark.parametrize(
    "url",
    [
        "Observation?cdoe=k",
        "Procedure?cdoe=k",
        "Observaton?code=k",
        "Observation?_text=k",
        "Observation?_elements=id",
        "Observation?_summary=true",
        "Observation?_format=xml",
        "Observation?code-value-quantity=k$5",
        "Procedure?code:in=urn:set",
        "Observation?subject:Medication=1",
        "Observation?date=yesterday",
        "Observation?date=ap2023",
        "Observation?value-quantity=5|mg",
        "Observation?value-quantity=NaN",
        "Observation?_count=-1",
        "Observation?_sort=size",
        "Observation?code.name=k",
        "Observation?subject.size=1",
        "Observation?encounter.subject.name=1",
        "Patient?_has:Observation:code:code=k",
        "Patient?_has:Observation=k",
        "Observation?_include=Observation:code",
        "Observation?_include=*",
        "Observation?_include:iterate=Observation:subject",
        "Patient/1?_summary=true",
    ],
)
def test_what_is_not_supported_is_an_error(filled, url):
    status, outcome = get(filled, url)
    assert (status, outcome["resourceType"]) == (400, "OperationOutcome")


def test_every_offered_parameter_has_an_expression_for_its_type():
    for type in base_r4().resource_types:
        for code in parameters.supported(type):
            assert parameters._paths(type, code), (type, code)


def test_a_real_client_creates_reads_searches_and_pages():
    with listening(fhir_server("1", "2")) as base:
        client = SyncFHIRClient(base)
        for number in range(5):
            fields = observation(None, 1 + number % 2, "血糖", **amount(number))
            created = client.resource("Observation", **fields)
            created.save()
        assert client.reference("Observation", created.id).to_resource().valueQuantity.value == 4
        search = client.resources("Observation").search(code="urn:lab|血糖")
        assert len(search.limit(2).fetch()) == 2
        assert [found.valueQuantity.value for found in search.limit(2).fetch_all()] == [*range(5)]
        assert len(search.search(value_quantity__ge=3, subject="Patient/1").fetch()) == 1
        having = client.resources("Patient").has("Observation", "patient", value_quantity=3)
        assert [patient.id for patient in having.fetch()] == ["2"]
        assert len(search.include("Observation", "subject").fetch_raw().entry) == 7
        created.delete()
        with pytest.raises(ResourceNotFound):
            client.reference("Observation", created.id).to_resource()
        with pytest.raises(BaseFHIRError):
            client.resource("Patient", id="1", gender="male").save()
        posted = requests.post(f"{base}/Observation/_search", {"subject": "2", "_summary": "count"})
        assert posted.json()["total"] == 2


def test_its_own_documents_are_valid_fhir(filled):
    statement = get(filled, "metadata")[1]
    del statement["rest"][0]["resource"][3:]
    response = fhir_server("1").load(transaction(RESOURCES[3]))
    for document in (statement, response, get(filled, "Patient?_count=1")[1], get(filled, "x")[1]):
        assert validate(document).errors == ()


def test_the_mapping_route(filled):
    def mapped(id):
        query = f"source=FHIR_PATIENT&sourceId={id}&target=PAPERLESS_NGX"
        return filled(Request("GET", "/api/empi/mapping", query))

    assert json.loads(mapped("2").body) == {"targetId": "2"}
    assert mapped("9").status == 404


def nested(depth):
    return {"extension": [nested(depth - 1)]} if depth else {}


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        (transaction({"resourceType": "Patient"})["entry"][0], "Patient is read-only"),
        ({"request": {"method": "DELETE", "url": "Patient/1"}}, "Patient is read-only"),
        (transaction({"resourceType": "Patient"}, url="Basic")["entry"][0], "resourceType is"),
        (transaction({"resourceType": "Finding"})["entry"][0], "no resource type"),
        (transaction(RESOURCES[1], method="PUT")["entry"][0], "Type/id"),
        (transaction(RESOURCES[1] | nested(30))["entry"][0], "levels deep"),
        ({"resource": RESOURCES[1]}, "needs a request"),
        ("text", "needs a request"),
    ],
)
def test_a_transaction_is_all_or_nothing(entry, problem):
    server, bundle = fhir_server("1"), transaction(RESOURCES[0])
    bundle["entry"].append(entry)
    with pytest.raises(Refusal, match=problem):
        server.load(bundle)
    assert list(server.store.resources) == [("Patient", "1")]


def test_client_ids_are_kept_while_free_and_references_follow_them():
    server = fhir_server("1", "2")
    for patient in "12":
        links = [{"reference": "Observation/part"}, {"reference": "urn:uuid:1"}]
        bundle = transaction(
            observation(f"whole{patient}", patient, "k", hasMember=links),
            observation("part", patient, "k"),
        )
        bundle["entry"][1]["fullUrl"] = "urn:uuid:1"
        server.load(bundle)
    stored = {str(key): resource for key, resource in server.store.resources.items()}
    assert stored["Observation/part"]["subject"] == {"reference": "Patient/1"}
    for patient in "12":
        for link in stored[f"Observation/whole{patient}"]["hasMember"]:
            assert stored[link["reference"]]["subject"] == {"reference": f"Patient/{patient}"}


def test_a_search_sees_later_writes():
    server = fhir_server("1")
    for code, total in (("k", 1), ("other", 0)):
        server.load(transaction(observation("a", 1, code), method="PUT", url="Observation/a"))
        assert get(server, "Observation?code=k&subject=1")[1]["total"] == total


def test_conditional_create():
    server = fhir_server("1")
    for id in "ab":
        server.load(transaction(observation(id, 1, "k"), ifNoneExist="code=k"))
    assert Key("Observation", "b") not in server.store.resources


@pytest.mark.parametrize("value", [None, 7, "x", "\ud800", [], [[]], {"value": {}}, [{"a": None}]])
def test_malformed_elements_are_loaded_and_searched_without_a_crash(value):
    server = fhir_server("1")
    names = ["id", "meta", "code", "subject", "status", "valueQuantity", "effectiveDateTime"]
    server.load(transaction({"resourceType": "Observation", **dict.fromkeys(names, value)}))
    for query in ("_profile=p", "code=k", "patient=1", "value-quantity=1", "date=2020"):
        assert get(server, f"Observation?{query}")[1]["total"] == 0
    assert get(server, "Observation?_sort=date,code,value-quantity")[1]["total"] == 1
