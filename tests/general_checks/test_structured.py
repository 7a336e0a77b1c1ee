import pytest

from clinsuite.validators.answer import Answer
from clinsuite.validators.registry import CheckError, NoResult, compile_checks
from support.checking import finding, holds

XML = """```xml
<?xml version="1.0" encoding="ISO-8859-1"?>
<p:Patient xmlns:p="http://hl7.org/fhir">
  <!-- <p:active value="true"/> -->
  <p:name><p:family value="Müller"/><p:given value="Eva"/><p:given value="Li"/></p:name>
  <note> a <b>b</b></note>
</p:Patient>
```"""
JSON = '```json\n{"dose": 5.0, "prn": false, "end": null, "tags": ["a", "b"], "x": "\\udc00"}\n```'


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ("/f:Patient/f:name", True),
        ("/Patient", False),
        ("//f:active", False),
        ("//f:active | //note[b | c or . = ']|']", True),
        ("//f:active | //note = 'x'", False),
        ({"path": "//f:active | (//f:given | //x)/@value | //b", "equals": ["Eva", "Li"]}, False),
        ({"path": "//f:family/@value | //b", "equals": ["Müller", "b"]}, True),
        ("count(//f:given) = 2 and (//note)", True),
        ("count(//f:given) = 3", False),
        ("count(//f:active)", False),
        ("number(//f:family/@value)", False),
        ("//*[@value = 'urn:x(' or text()]", True),
        ({"path": "count(//f:active)", "equals": "0"}, True),
        ({"path": "//f:family/@value", "equals": "Müller"}, True),
        ({"path": "//note", "equals": "a b"}, True),
        ({"path": "//f:given/@value", "equals": "Eva"}, False),
        ({"path": "//f:given/@value", "equals": ["Eva", "Li"]}, True),
        ({"path": "//f:suffix/@value", "equals": "Eva"}, False),
    ],
)
def test_xpath(parameters, expected):
    assert holds({"xpath": parameters}, XML) is expected


def test_an_expression_that_cannot_be_evaluated_gives_no_result():
    spec = {"xpath": "//note[count(1)]"}
    for check in (spec, {"not": spec}):
        with pytest.raises(NoResult, match="`xpath` gave no result"):
            compile_checks([check])(Answer(XML))


@pytest.mark.parametrize("text", ["", "<a>", "No XML here.", '<!DOCTYPE a [<!ENTITY e "x">]><a/>'])
def test_xpath_fails_on_what_is_not_readable_xml(text):
    assert not holds({"xpath": "not(//b)"}, text)


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ("$.end", True),
        ("$.start", False),
        ("$.tags[?@ == 'b']", True),
        ({"path": "$.dose", "equals": "5"}, True),
        ({"path": "$.dose", "equals": "five"}, False),
        ({"path": "$.prn", "equals": "false"}, True),
        ({"path": "$.prn", "equals": "0"}, False),
        ({"path": "$.end", "equals": "null"}, True),
        ({"path": "$.tags[*]", "equals": "a"}, False),
        ({"path": "$.tags", "equals": '["a","b"]'}, True),
        ({"path": "$.x", "equals": "a"}, False),
    ],
)
def test_json_path(parameters, expected):
    assert holds({"json.path": parameters}, JSON) is expected


def test_a_repeated_key_is_json_but_gives_no_value():
    assert holds("json.well_formed", '{"a": 1, "a": 2}')
    assert not holds({"json.path": {"path": "$.a", "equals": "2"}}, '{"a": 1, "a": 2}')


@pytest.mark.parametrize("text", ["", "{'a': 1}", "[1,]", "[NaN]", "{} ok", "[" * 5000])
def test_malformed_json(text):
    assert not holds("json.well_formed", text)
    assert not holds({"json.path": "$"}, text)


def test_a_fault_has_the_line_of_the_whole_answer():
    assert finding("json.well_formed", "```json\n{\n,}\n```").evidence[0].line == 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Observation?code=http%3A%2F%2Floinc.org%7C1,2&patient=7", True),
        ("GET [base]/Observation?patient=7&code=2,http://loinc.org|1", True),
        (
            "https://example.org/fhir/R4/Observation?subject=Patient%2F7&code=http://loinc.org|1,2",
            True,
        ),
        ("GET /Observation\n  ?patient=7\n  &code=http://loinc.org|1,2 HTTP/1.1", True),
        ("Observation?patient=7%26code=http://loinc.org|1,2", False),
        ("Observation?patient=7&code=http://loinc.org|1&code=2", False),
        ("Observation?patient=7&code=http://loinc.org|1,2&status=final", False),
        ("Observation?patient=7", False),
        ("Patient/8/Observation?patient=7&code=http://loinc.org|1,2", False),
        ("observation?patient=7&code=http://loinc.org|1,2", False),
        ("DELETE Observation?patient=7&code=http://loinc.org|1,2", False),
    ],
)
def test_search_url(text, expected):
    url = "Observation?patient=7&code=http://loinc.org|1,2"
    spec = {"url": url, "synonyms": [["subject=Patient/7", "patient=7"]]}
    assert holds({"search_url": spec}, text) is expected


def test_blanks_and_the_order_of_sorting():
    assert holds({"search_url": "Patient?family=von Bülow"}, "Patient?family=von+B%C3%BClow")
    assert holds({"search_url": "Patient?phone=+49"}, "Patient?phone=%2B49")
    assert not holds({"search_url": "Patient?_sort=name,_id"}, "Patient?_sort=_id,name")


@pytest.mark.parametrize(
    "spec",
    [
        {"xpath": "//a["},
        {"xpath": "//a/x:b"},
        {"xpath": "//a[ends-with(., 'x')]"},
        {"json.path": "name"},
        {"search_url": "family=Meier"},
    ],
)
def test_bad_expressions_are_refused_before_any_answer(spec):
    with pytest.raises(CheckError):
        compile_checks([spec])


@pytest.mark.parametrize(
    "start", ["Aaa/" * 50_000, "Aaa/" * 50_000 + "/?", "http://" + "a" * 200_000], ids=len
)
def test_a_long_path_is_no_search(start):
    assert finding({"search_url": "Patient?a=b"}, start + "x").holds is None
