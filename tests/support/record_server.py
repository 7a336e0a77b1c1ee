"""Small records for the tests of the record server."""

from datetime import datetime

from clinsuite.fhir_server.record_server import RecordServer
from clinsuite.fhir_server.records import Records
from clinsuite.fhir_server.resources import Key
from support.fhir import UCUM, concept, resource

NOW = datetime.fromisoformat("2025-03-01T12:00:00+01:00")


def to(reference):
    return {"reference": reference}


def result(patient="a", code="2160-0", **elements):
    coded = concept("http://loinc.org", code)
    given = {"status": "final", "code": coded, "subject": to(f"Patient/{patient}")}
    return resource("Observation", **given | elements)


RESOURCES = [
    resource("Organization", id="org", name="Klinikum Nord"),
    resource(
        "Patient",
        id="a",
        name=[{"family": "Müller", "given": ["Anna"], "text": "Anna Müller"}],
        identifier=[{"system": "urn:mrn", "value": "1"}],
        telecom=[{"system": "phone", "value": "+4930123"}],
        managingOrganization=to("Organization/org"),
    ),
    resource("Patient", id="b", name=[{"text": "张伟"}], deceasedBoolean=True),
    resource("Encounter", id="e", status="finished", subject=to("Patient/a"))
    | {"class": {"code": "IMP"}},
    *(
        result(
            id=f"o{day}",
            effectiveDateTime=f"2025-01-{day:02}T08:00:00+01:00",
            valueQuantity={"value": day, "system": UCUM, "code": "mg/dL"},
        )
        for day in range(1, 26)
    ),
    result(id="wrong", status="entered-in-error", encounter=to("Encounter/e")),
    result("b", "718-7", id="hb", performer=[to("Practitioner/gone")]),
]
RECORDS = Records({Key(each["resourceType"], each["id"]): each for each in RESOURCES})


def record_server(**options):
    return RecordServer(RECORDS, NOW, **options)


def found(server, url):
    status, bundle = server.request("GET", url)
    assert status == 200, bundle
    return [entry["resource"]["id"] for entry in bundle.get("entry", [])]


def bundle_of(kind, *calls):
    """Each call is a method, a URL, and optionally a resource and more of the entry's request."""

    def entry(method, url, body=None, request=()):
        request = {"method": method, "url": url, **dict(request)}
        full_url = {"fullUrl": request.pop("fullUrl")} if "fullUrl" in request else {}
        return {"request": request, **full_url, **({"resource": body} if body else {})}

    return resource("Bundle", type=kind, entry=[entry(*call) for call in calls])
