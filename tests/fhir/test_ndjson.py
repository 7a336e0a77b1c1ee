import pytest

from clinsuite import validate
from support.cli import suite

GOOD = '{"resourceType": "Patient", "name": [{"text": "a\u2028b"}]}'
BAD = '{"resourceType": "Patient", "active": []}'


def errors(text):
    return [issue.line for issue in validate(text).errors]


def test_each_finding_names_its_line():
    assert errors(f"\ufeff{GOOD}\r\n\r\n{GOOD}\r\n".encode()) == []
    xml = '<Patient xmlns="http://hl7.org/fhir"/>'
    assert errors("\n".join(["", GOOD, BAD, "", GOOD[:-5], xml, GOOD, BAD])) == [3, 5, 6, 8]
    assert errors(f"{GOOD[:-1]}\n{GOOD}\n{BAD}") == [1, 3]
    assert errors(f"{GOOD}\nnull") == [2]


def test_one_document_with_an_entry_a_line_stays_one():
    assert errors('{"resourceType": "Bundle", "type": "batch", "meta":\n{"source": "a"}}') == []


def test_validation_stops_after_1000_errors():
    assert len(errors(f"{BAD}\n" * 1500)) == 1000


@pytest.mark.parametrize("version", ["R4", "R5"])
def test_the_command(tmp_path, version):
    (tmp_path / "a.ndjson").write_text(f'{GOOD}\n{GOOD[:-1]}, "x": 1}}\n', "utf-8")
    result = suite("validate", "a.ndjson", "--fhir-version", version, cwd=tmp_path, expect=1)
    assert "a.ndjson:2: error" in result.stdout and "errors: 1" in result.stdout
