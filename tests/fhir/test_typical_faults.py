"""FHIR as models and people get it wrong: one finding each, which says what would be right."""

import pytest

from support.fhir import (
    CORE,
    XHTML,
    bundle,
    code_system,
    concept,
    errors,
    issues,
    narrated,
    observation,
    patient,
    resource,
    uuid,
    xml,
)

LOINC = "http://loinc.org"
CATEGORIES = "http://terminology.hl7.org/CodeSystem/observation-category"
POST = {"method": "POST", "url": "Patient"}
PUT = {"method": "PUT", "url": "Patient/1"}
DONE = {"status": "200"}
NEXT = [{"relation": "next", "url": "https://example.org/2"}]


def coded_xml(code):
    return xml("Observation", f'<status value="final"/>{code}')


def narrated_xml(html):
    return xml("Patient", f'<text><status value="generated"/><div {XHTML}>{html}</div></text>')


def document(*others, link=None, **elements):
    fixed = {"status": "final", "type": {"text": "x"}, "date": "2024", "title": "x"}
    composition = resource("Composition", **fixed, author=[{"display": "x"}], **elements)
    identity = {"identifier": {"system": "a:b", "value": "1"}, "timestamp": "2024-01-01T00:00:00Z"}
    links = {"link": [{"relation": "stylesheet", "url": link}]} if link else {}
    return bundle("document", composition, *others, **identity, **links)


FAULTS = [
    (
        observation(code={"system": LOINC, "code": "1", "display": "x"}),
        "misplaced-element",
        "coding",
    ),
    (patient(family="A", given=["B"]), "misplaced-element", "in: name"),
    (observation(code={"label": "x"}), "foreign-element", "coding, text"),
    (observation(subject="Patient/1"), "json-type", '{"reference": …'),
    (
        resource("Bundle", type="collection", entry=[patient(active=True)]),
        "resource-unwrapped",
        "“resource”",
    ),
    (
        xml("Bundle", '<type value="collection"/><entry><Patient/></entry>'),
        "resource-unwrapped",
        "“resource”",
    ),
    (coded_xml('<code value="x"/>'), "value-for-elements", "coding, text"),
    (
        coded_xml('<code><coding system="a:b" code="c"/></code>'),
        "attribute-for-element",
        "<system value",
    ),
    (
        xml("Patient", '<gender><value value="male"/></gender>'),
        "text-for-value",
        '<gender value="male"/>',
    ),
    (
        '<?xml version="1.0"?>\n<?xml-stylesheet href="a"?>' + xml("Patient", ""),
        "processing-instruction",
        "xml-stylesheet",
    ),
    ('{"resourceType": "Patient" // a note\n}', "json-syntax", "// a note"),
    (observation(code=concept(LOINC, "1\u3000")), "code-format", "single spaces"),
    (patient(identifier=[{"system": "urn:oid:1.2.3"}]), "oid-short", "whole OID"),
    (bundle("collection", patient(), link=NEXT), "bundle-link-paging", "searchset"),
    (
        bundle("history", {"resource": patient(id="1"), "request": PUT, "response": DONE}),
        "full-url-missing",
        "fullUrl",
    ),
    (
        bundle(
            "transaction",
            {"fullUrl": "https://example.org/Patient/1", "resource": patient(), "request": POST},
        ),
        "full-url-mismatch",
        "type and id",
    ),
    (document(event=[{"detail": [{"reference": uuid(5)}]}]), "reference-not-included", "included"),
    (narrated("<b>a<i><b>b</b></i></b>"), "xhtml-nested", "<b>"),
    (narrated("<ul>a<li>b</li></ul>"), "xhtml-content", "li"),
    (narrated("<p><p>a</p></p>"), "txt-1", "Allowed"),
    (narrated('<a href="my file.pdf">a</a>'), "xhtml-url", "%20"),
    (narrated('<a href="">a</a>'), "xhtml-url", "empty"),
    (narrated('<img alt="a" src="data:image/png;base64,abc"/>'), "xhtml-url", "base64"),
    (resource("Parameters", parameter=[{"name": "a"}]), "inv-1", "value[x], resource and part"),
    (
        resource("Task", status="draft", intent="order", authoredOn="2024", lastModified="2023"),
        "inv-1",
        "before authoredOn",
    ),
]


@pytest.mark.parametrize(("broken", "rule", "advice"), FAULTS, ids=[row[1] for row in FAULTS])
def test_one_finding_with_advice(broken, rule, advice):
    (found,) = [issue for issue in issues(broken) if issue.severity == "error"]
    assert found.rule == rule
    assert advice in found.message()


@pytest.mark.parametrize(
    ("valid", "rule", "advice"),
    [
        (observation(code=concept("https://loinc.org/", "1")), "system-misspelt", LOINC + "."),
        (
            observation(category=[concept("http://hl7.org/fhir/observation-category", "exam")]),
            "system-misspelt",
            CATEGORIES,
        ),
        (observation(subject={"reference": "patient/1"}), "reference-format", "Type/id"),
        (resource("ValueSet", status="draft", name="a"), "vsd-0", "capital letter"),
    ],
)
def test_a_likely_slip_is_a_warning(valid, rule, advice):
    (found,) = issues(valid)
    assert (found.severity, found.rule) == ("warning", rule)
    assert advice in found.message()


@pytest.mark.parametrize(
    "valid",
    [
        bundle("searchset", patient(), link=NEXT),
        bundle("history", {"resource": patient(), "request": POST, "response": DONE}),
        document(resource("Binary", id="css", contentType="text/css"), link="Binary/css"),
        document(link="http://example.org/a.css"),
        narrated('<img alt="a" src="data:image/png;base64,abcd"/><span><span>a</span></span>'),
        patient(identifier=[{"system": "urn:oid:1.3.160"}]),
        code_system(extension=[{"url": CORE + "structuredefinition-wg", "valueCode": "cic"}]),
    ],
)
def test_valid_neighbours(valid):
    assert errors(valid) == []


@pytest.mark.parametrize("html", ["<blockquote><b>a</b></blockquote>", '<p align="left">a</p>'])
def test_what_only_the_xhtml_schema_forbids_passes_in_json(html):
    assert errors(narrated(html)) == []
    assert errors(narrated_xml(html)) == ["txt-1"]


def test_brackets_in_a_url_pass_in_json():
    url = "http://hl7.org/fhir/5.0/StructureDefinition/extension-Task.value[x]"
    assert errors(patient(implicitRules=url)) == []
    assert errors(patient(implicitRules=url + " ")) == ["uri-format"]
    assert errors(xml("Patient", f'<implicitRules value="{url}"/>')) == ["uri-format"]
