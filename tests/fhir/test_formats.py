"""What XML and JSON can each get wrong, and input that is no document at all."""

import json
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinsuite.validators.fhir import validate
from support.fhir import bundle, errors, issues, observation, patient, xml

ABSENT = {"extension": [{"url": "http://example.org/e", "valueCode": "unknown"}]}


@pytest.mark.parametrize(
    ("document", "rule"),
    [
        (xml("Patient", '<gender value="male"/><active value="true"/>'), "element-order"),
        (xml("Patient", "<gender>male</gender>"), "text-for-value"),
        (xml("Patient", '<name>Ada<family value="A"/></name>'), "text-content"),
        (xml("Patient", '<name family="A"/>'), "attribute-for-element"),
        (xml("Patient", '<name><id value="a"/><text value="A"/></name>'), "element-for-attribute"),
        (xml("Patient", '<active value="true" x="1"/>'), "unknown-attribute"),
        (xml("Patient", '<active value="true"/><active value="true"/>'), "max-cardinality"),
        (xml("Patient", '<active id="a"/>'), "ele-1"),
        (xml("Patient", '<active value="1"/>'), "boolean-format"),
        (xml("Patient", "<contained/>"), "resource-wrapper"),
        (xml("Patient", "<contained><Person2/></contained>"), "resource-type"),
        (xml("Patient", '<text><status value="generated"/><div>a</div></text>'), "xhtml-root"),
        (xml("Patient", "&nbsp;"), "xml-syntax"),
        (xml("Pateint", ""), "resource-type"),
        ('<Patient><name><family value="A"/></name></Patient>', "namespace"),
        ('<?xml version="1.0" encoding="ISO-8859-1"?>' + xml("Patient", ""), "encoding"),
        (xml("Patient", "").encode("utf-16"), "encoding"),
        ('{"resourceType": "Patient", "id": "a", "id": "b"}', "duplicate-key"),
        ('{"resourceType": "Patient",}', "json-syntax"),
        ('{"resourceType": "Patient", "multipleBirthInteger": 1.0}', "integer-format"),
        ('{"resourceType": "Patient", "multipleBirthInteger": NaN}', "integer-format"),
        ("[]", "no-resource-type"),
        ("", "not-a-document"),
        (patient(active="true"), "json-type"),
        (patient(id=1), "json-type"),
        (patient(name=["Ada"]), "json-type"),
        (patient(name={"family": "A"}), "array-expected"),
        (patient(gender=["male"]), "no-array"),
        (patient(name=[]), "json-empty"),
        (patient(name=[{}]), "ele-1"),
        (patient(gender=None), "json-empty"),
        (patient(name=[{"given": [None]}]), "json-empty"),
        (patient(name=[{"given": ["A"], "_given": [None, ABSENT]}]), "array-lengths"),
        (patient(_name=[ABSENT]), "unknown-element"),
        (patient(deceasedString="no"), "choice-type"),
        (patient(deceasedBoolean=True, deceasedDateTime="2020"), "max-cardinality"),
        (patient(name=[{"text": "\ud800"}]), "character"),
        (patient(contained=[{"id": "a"}]), "no-resource-type"),
        (
            {"resourceType": "Observation", "Status": "final", "code": {"text": "x"}},
            "unknown-element",
        ),
    ],
)
def test_one_fault_gives_one_finding(document, rule):
    assert errors(document) == [rule]


@pytest.mark.parametrize(
    "document",
    [
        '<f:Patient xmlns:f="http://hl7.org/fhir"><f:active value="true"/></f:Patient>',
        '<?xml version="1.0" encoding="utf-8"?><!-- <!DOCTYPE x> -->'
        + xml("Patient", "<!-- a -->"),
        b"\xef\xbb\xbf" + xml("Patient", '\r\n<name><text value="王"/></name>\r\n').encode(),
        patient(_birthDate=ABSENT),
        patient(name=[{"given": ["A", None], "_given": [None, ABSENT]}]),
        {"active": True, "resourceType": "Patient"},
    ],
)
def test_valid_spellings(document):
    assert errors(document) == []


def test_a_finding_names_its_place_and_what_would_be_right():
    document = bundle("collection", patient(), observation(valueQuantity={"vaule": 1}))
    text = json.dumps(document, indent=1)
    (issue,) = issues(text)
    assert issue.path == "Bundle.entry[1].resource.value.ofType(Quantity).vaule"
    assert '"vaule"' in text.split("\n")[issue.line - 1]
    assert "“value”" in issue.message("en")
    (issue,) = issues(xml("Patient", '\n<active value="true"/>\n<gender value="m"/>'))
    assert (issue.line, issue.path) == (3, "Patient.gender")
    assert "male, female, other, unknown" in issue.message("zh")


def test_json_lines_are_not_misled_by_strings():
    text = (
        '{"resourceType": "Patient",\n"name": [{"text": "\\"given\\": [{,"},\n'
        '{"given": ["A",\n""]}]}'
    )
    assert [(i.path, i.line) for i in issues(text)] == [("Patient.name[1].given[1]", 4)]


def test_a_dict_is_json_without_lines():
    assert validate(observation(valueQuantity={"value": Decimal("1.5")})).valid
    (issue,) = validate(patient(gender="m")).issues
    assert (issue.rule, issue.line) == ("binding", None)
    assert not validate(patient(gender={"male"})).valid


def test_no_entity_is_expanded_or_read(tmp_path):
    secret = tmp_path / "secret"
    secret.write_text("classified", encoding="utf-8")
    doctype = f'<!-- a --><!DOCTYPE Patient [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'
    narrative = {"status": "generated", "div": doctype + "<div>&e;</div>"}
    for document, rule in [
        (doctype + xml("Patient", "&e;"), "dtd"),
        (patient(text=narrative), "xhtml-syntax"),
    ]:
        (issue,) = issues(document)
        assert issue.rule == rule
        assert "classified" not in issue.message("en")


@pytest.mark.parametrize("depth", [101, 100_000])
def test_nesting_is_limited(depth):
    in_xml = xml("Patient", '<extension url="a:b">' * depth + "</extension>" * depth)
    in_json = '{"resourceType": "Patient", ' + '"extension": [{' * depth + "}]" * depth + "}"
    assert errors(in_xml) == errors(in_json) == ["too-deep"]


def test_the_deepest_allowed_document_is_checked():
    inner = '<extension url="a:b">' * 98 + '<valueCode value=""/>' + "</extension>" * 98
    assert errors(xml("Patient", inner)) == ["empty-value"]


def test_size_and_number_of_findings_are_limited():
    assert errors(b" " * (64 * 2**20 + 1)) == ["too-large"]
    assert len(validate(patient(name=[{"use": "x"}] * 3000)).issues) == 1000


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.sampled_from([b"", b"<", b"{", b'{"resourceType":"Patient","']), st.binary())
def test_arbitrary_bytes_give_an_issue(start, rest):
    assert errors(start + rest)
