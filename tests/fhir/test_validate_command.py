"""`suite validate`."""

import json

import pytest

from clinsuite import Validator
from clinsuite.catalog.errors import InputError
from support.cli import json_lines, suite
from support.fhir import patient, xml

SCHEMA = '<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">{}</xs:schema>'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "good.xml").write_text(xml("Patient", ""), encoding="utf-8")
    (tmp_path / "bad.json").write_text(json.dumps(patient(gender="男")), encoding="utf-8")
    return tmp_path


def test_json_output(folder):
    good, bad = json_lines(
        suite("validate", "good.xml", "bad.json", "--json", cwd=folder, expect=1)
    )
    assert good == {"file": "good.xml", "valid": True, "issues": []}
    (issue,) = bad["issues"]
    assert "male, female" in issue.pop("message")
    assert issue.pop("checked") is True
    assert [issue.pop(name) for name in ("profile", "element", "slice")] == [None] * 3
    assert issue == {"severity": "error", "rule": "binding", "path": "Patient.gender", "line": 1}


def test_what_was_not_checked_is_a_state_of_its_own(folder):
    claims = patient(meta={"profile": ["http://example.org/p"]})
    (folder / "claims.json").write_text(json.dumps(claims), encoding="utf-8")
    text = suite("validate", "claims.json", cwd=folder, expect=3).stdout
    assert text.startswith("claims.json:1: not checked [profile-not-checked] Patient.meta.profile")
    (result,) = json_lines(suite("validate", "claims.json", "--json", cwd=folder, expect=3))
    assert [issue["checked"] for issue in result["issues"]] == [False]


def test_a_missing_file_does_not_stop_the_others(folder):
    arguments = ("validate", "none.xml", "bad.json", "--lang", "de")
    result = suite(*arguments, cwd=folder, env={"PYTHONIOENCODING": "cp1252"}, expect=2)
    assert "none.xml" in result.stderr
    assert "bad.json:1: Fehler [binding] Patient.gender" in result.stdout
    assert "Erlaubt" in result.stdout


def test_an_own_schema_may_include_files_of_its_folder_only(folder):
    inner = folder / "schemas"
    inner.mkdir()
    for place in (folder, inner):
        part = SCHEMA.format('<xs:element name="n" type="xs:int"/>')
        (place / "part.xsd").write_text(part, encoding="utf-8")
    for name, location in [("in.xsd", "part.xsd"), ("out.xsd", "../part.xsd"), ("no.xsd", "x.xsd")]:
        main = SCHEMA.format(f'<xs:include schemaLocation="{location}"/>')
        (inner / name).write_text(main, encoding="utf-8")
    (folder / "n.xml").write_text("<n>1</n>", encoding="utf-8")
    assert (
        suite("validate", "n.xml", "--xsd", "schemas/in.xsd", cwd=folder).stdout == "n.xml: valid\n"
    )
    assert not Validator(xsd=inner / "in.xsd")(b"<n>one</n>").valid
    for name in ("out.xsd", "no.xsd", "absent.xsd"):
        with pytest.raises(InputError, match=name):
            Validator(xsd=inner / name)


@pytest.mark.parametrize("version", ["R4B", "r5", "STU3"])
def test_other_versions_are_labelled_as_a_structure_check(version):
    check = Validator(fhir_version=version)
    for good in (json.dumps(patient(active=True)), xml("Patient", '<active value="true"/>')):
        assert [issue.rule for issue in check(good.encode()).not_checked] == ["structure-only"]
        assert check(good).valid is None
    for bad in (
        json.dumps(patient(birthDate="soon")),
        '{"resourceType": "HumanName"}',
        xml("Patient", "<nope/>"),
        "<Patient/>",
        "<!DOCTYPE a>" + xml("Patient", ""),
        "{",
        '{"resourceType": "Patient", "active": true, "active": false}',
        "[" * 5000,
    ):
        assert check(bad.encode()).valid is False, bad


def test_an_unknown_version_is_refused():
    with pytest.raises(InputError, match="R4B"):
        Validator(fhir_version="R6")
