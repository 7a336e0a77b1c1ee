"""The checks `xml.schema` and `json.schema`."""

import json

import pytest

from clinsuite.validators.registry import CheckError, compile_checks
from support.checking import finding, holds


def xsd(content):
    return f'<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">{content}</xs:schema>'


DOSE = xsd(
    """<xs:element name="dose"><xs:complexType>
    <xs:sequence><xs:element name="mg" type="xs:integer"/></xs:sequence>
    <xs:assert test="mg le 100"/></xs:complexType></xs:element>"""
)
VISIT = json.dumps(
    {
        "type": "object",
        "required": ["day"],
        "properties": {"day": {"$ref": "#/$defs/day"}, "at": {"format": "date-time"}},
        "$defs": {"day": {"type": "string", "format": "date"}},
    }
)


def test_xml_schema():
    assert holds({"xml.schema": DOSE}, "```xml\n<dose><mg>5</mg></dose>\n```")
    answer = "```xml\n<dose><mg>5</mg>\n<g>5</g></dose>\n```"
    (fault,) = finding({"xml.schema": DOSE}, answer).evidence
    assert (fault.key, fault.line) == ("schema.xsd", 3)


@pytest.mark.parametrize(
    "answer",
    [
        "<dose><mg>500</mg></dose>",
        "<mg>5</mg>",
        xsd(""),
        "dose.xml",
        '<!DOCTYPE dose [<!ENTITY n "5">]><dose><mg>&n;</mg></dose>',
        "<dose>" * 500 + "</dose>" * 500,
    ],
)
def test_xml_that_does_not_fit(answer):
    assert not holds({"xml.schema": DOSE}, answer)


def test_json_schema():
    assert holds({"json.schema": VISIT}, '{"day": "2024-02-29", "at": "2024-02-29T10:00:00Z"}')
    (fault,) = finding({"json.schema": VISIT}, '{"day": "2023-02-29"}').evidence
    assert fault.path == "$.day"


@pytest.mark.parametrize(
    "answer",
    [
        "{}",
        "{",
        '{"day": "2024-01-01", "at": "noon"}',
        '{"day": 1, "day": "2024-01-01"}',
        '{"day": "2024-01-01", "n": NaN}',
        '{"day": "\\ud800"}',
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_json_that_does_not_fit(answer):
    assert not holds({"json.schema": VISIT}, answer)


def test_a_schema_that_is_broken_or_reaches_outside_is_refused(tmp_path):
    (tmp_path / "dose.xsd").write_text(DOSE, encoding="utf-8")
    (tmp_path / "visit.json").write_text(VISIT, encoding="utf-8")
    for spec in [
        {"xml.schema": "<a/>"},
        {"xml.schema": xsd('<xs:element name="a" type="nope"/>')},
        {"xml.schema": str(tmp_path / "dose.xsd")},
        {"xml.schema": xsd(f'<xs:include schemaLocation="{(tmp_path / "dose.xsd").as_uri()}"/>')},
        {"json.schema": "{"},
        {"json.schema": '{"type": "text"}'},
        {"json.schema": '{"items": {"$ref": "#/nope"}}'},
        {"json.schema": json.dumps({"$ref": (tmp_path / "visit.json").as_uri()})},
    ]:
        with pytest.raises(CheckError):
            compile_checks([spec])
