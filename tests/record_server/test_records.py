import gzip
import json

import pytest

from clinsuite.fhir_server import records
from clinsuite.fhir_server.records import RecordsError, read_records
from clinsuite.fhir_server.resources import Key
from support.fhir import patient, resource, uuid, xml
from support.record_server import bundle_of, result, to

DOCTOR = resource("Practitioner", id="d", identifier=[{"system": "urn:npi", "value": "9"}])


def test_an_export_like_syntheas(tmp_path):
    performer = [to("Practitioner?identifier=urn:npi|9")]
    export = bundle_of(
        "transaction",
        ("POST", "Observation", result(id="o", subject=to(uuid(1)), performer=performer)),
        ("POST", "Patient", patient(), {"fullUrl": uuid(1)}),
    )
    (tmp_path / "Anna.json").write_text(json.dumps(export, indent=1), "utf-8-sig", newline="\r\n")
    lines = f"{json.dumps(DOCTOR)}\r\n\r\n" * 2
    (tmp_path / "doctors.ndjson.gz").write_bytes(gzip.compress(lines.encode()))
    (tmp_path / "p.xml").write_text(xml("Patient", '<id value="x"/><active value="true"/>'))
    (tmp_path / "._Anna.json").write_bytes(b"\xff")
    read = read_records([tmp_path]).resources
    assert len(read) == 4
    assert read[Key("Observation", "o")]["subject"] == to(f"Patient/{uuid(1)[9:]}")
    assert read[Key("Observation", "o")]["performer"] == [to("Practitioner/d")]
    assert read[Key("Patient", "x")]["active"] is True


def test_records_follow_the_content(tmp_path):
    one, two = tmp_path / "one.json", tmp_path / "two.ndjson"
    one.write_text(json.dumps(DOCTOR, indent=2, sort_keys=True))
    two.write_text(json.dumps(DOCTOR))
    first = read_records([one])
    assert read_records([one]) is first
    assert read_records([two]).digest == first.digest
    one.write_text(json.dumps(DOCTOR | {"active": True}))
    assert read_records([one]).digest != first.digest


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.json", None, "No such file"),
        ("a.json", "{\n,", "line 2, column 1"),
        ("a.json.gz", "{}", "gzip"),
        ("a.ndjson", "\n[]", "line 2: expected a resource"),
        ("a.xml", xml("Patient", '<nam value="x"/>'), "line 1.*nam"),
        ("a.xml", "<Patient", "line 1"),
        ("a.json", json.dumps(patient(id="a b")), "the id 'a b'"),
        ("a.json", json.dumps(bundle_of("batch", ("DELETE", "Patient/1"))), r"entry\[0\]"),
        ("a.json", json.dumps(result(subject=to(uuid(1)))), "is a file missing"),
        ("a.json", json.dumps(result(subject=to("Patient?nam=1"))), "'nam'"),
        ("a.ndjson", f"{json.dumps(DOCTOR)}\n{json.dumps(DOCTOR | {'x': 1})}", "line 2.*line 1"),
        ("a.json", " " * 1001, "larger than"),
    ],
)
def test_errors_name_file_and_place(tmp_path, monkeypatch, name, content, said):
    monkeypatch.setattr(records, "MAX_BYTES", 1000)
    if content:
        (tmp_path / name).write_text(content)
    with pytest.raises(RecordsError, match=f"{name}.*{said}"):
        read_records([tmp_path / name])
