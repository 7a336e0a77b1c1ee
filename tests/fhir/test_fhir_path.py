"""The checks `fhir.path` and `fhir.valid`, and the FHIRPath behind them."""

import json

import fhirpathpy
import pytest
from fhirpathpy.models import models

from clinsuite.validators.answer import Answer
from clinsuite.validators.fhir import base_r4
from clinsuite.validators.fhir.fhirpath import compile_expression, limits, values
from clinsuite.validators.fhir.validation import read_document
from clinsuite.validators.patterns import matching
from clinsuite.validators.registry import CheckError, NoResult, compile_checks
from support.checking import finding, holds
from support.fhir import UCUM, bundle, observation, patient, uuid, valid_examples, xml

AS_JSON = json.dumps(
    bundle(
        "collection",
        patient(
            extension=[{"url": "a:b", "valueInteger": 2}],
            active=False,
            name=[{"family": "Müller", "given": ["Ada", "Mia"]}],
            birthDate="1980-02-29",
        ),
        observation(
            contained=[{"resourceType": "Device", "id": "d"}],
            subject={"reference": uuid(0)},
            effectiveDateTime="2024-03-01T00:30:00+02:00",
            valueQuantity={"value": 0.3, "system": UCUM, "code": "g"},
            device={"reference": "#d"},
        ),
    )
)
AS_XML = xml(
    "Bundle",
    f"""<type value="collection"/>
    <entry><fullUrl value="{uuid(0)}"/><resource><Patient>
      <extension url="a:b"><valueInteger value="2"/></extension><active value="false"/>
      <name><family value="Müller"/><given value="Ada"/><given value="Mia"/></name>
      <birthDate value="1980-02-29"/>
    </Patient></resource></entry>
    <entry><fullUrl value="{uuid(1)}"/><resource><Observation>
      <contained><Device><id value="d"/></Device></contained>
      <status value="final"/><code><text value="x"/></code>
      <subject><reference value="{uuid(0)}"/></subject>
      <effectiveDateTime value="2024-03-01T00:30:00+02:00"/>
      <valueQuantity><value value="0.30"/><system value="{UCUM}"/><code value="g"/></valueQuantity>
      <device><reference value="#d"/></device>
    </Observation></resource></entry>""",
)
P, OBS = "Bundle.entry.resource.ofType(Patient)", "entry.resource.ofType(Observation)"


@pytest.mark.parametrize(
    "expression",
    [
        f"{P}.name.given = ('Ada' | 'Mia') and {P}.name.given[1] = 'Mia'",
        f"{P}.name.family.lower().matches('^m(ü|ue)ller$')",
        f"{P}.name.family ~ 'MÜLLER' and {P}.name.given.join(' ') = 'Ada Mia'",
        f"{P}.active = false and {P}.active.not() and {P}.active.exists()",
        f"{P}.extension('a:b').value = 2 and {P}.extension('a:c').empty()",
        f"{P}.birthDate = @1980-02-29 and {P}.birthDate + 1 year = @1981-02-28",
        f"({P}.birthDate = @1980-02).empty() and {P}.birthDate < @1980-03",
        f"{OBS}.effective = @2024-02-29T22:30:00Z and {OBS}.effective < @2024-02-29T23:00:00Z",
        f"{OBS}.effective.toDate() = @2024-03-01 and {OBS}.effective is dateTime",
        f"{OBS}.effective - 45 minutes = @2024-02-29T23:45:00+02:00",
        f"{OBS}.value.ofType(Quantity).value = 0.1 + 0.2 and {OBS}.valueQuantity.value = 0.300",
        f"{OBS}.value = 300 'mg' and {OBS}.value < 1 'g' and ({OBS}.value = 1 'L').empty()",
        f"{OBS}.value.ofType(string).empty() and {OBS}.valueString.empty()",
        f"{OBS}.value.system = %ucum and ({OBS}.value as Quantity).code = 'g'",
        f"{OBS}.subject.resolve() = {P} and {OBS}.subject.resolve() is Patient",
        f"{OBS}.device.resolve().ofType(Device).id = 'd'",
        f"{OBS}.all(%resource.type = 'collection' and status in ('final' | 'amended'))",
        "descendants().ofType(Reference).count() = 2 and Patient.empty()",
        "entry.select($index).sum() = 1 and (1 | 2 | 3).aggregate($total + $this, 0) = 6",
        "(true and {}).empty() and (true or {}) and (false implies {}) and ({} implies true)",
        "({} and false).not() and (true implies {}).empty() and (true xor false)",
        "1 + 2 * 3 = 7 and 7 - 2 - 1 = 4 and -7 div 2 = -3 and -7 mod 2 = -1 and (1 / 0).empty()",
        "(1 | 1.0 | true).count() = 2 and 2.5.round() = 3 and 1.24 ~ 1.2 and (1 = '1').not()",
        r"'a1'.matches('\\d') and 'a1'.matches('\d') and 'ab'.matchesFull('a').not()",
        r"'a-b'.replaceMatches('(.)-(.)', '$2$1') = 'ba' and 'abc'.substring(1, 1) = 'b'",
        "iif({}, 1, 2) = 2 and '12'.toInteger() = 12 and '1.5'.toInteger().empty() // note\n",
        "@T10:00:00 < @T10:00:00.5 and @T10:00:00 = @T10:00:00.000",
    ],
)
def test_true_of_xml_and_json_alike(expression):
    for answer in (AS_JSON, AS_XML):
        assert holds({"fhir.path": expression}, answer)
        assert not holds({"fhir.path": f"({expression}).not()"}, answer)


@pytest.mark.parametrize(
    "expression",
    [f"{P}.gender = 'male'", f"{P}.name", "1", "true | false"],
)
def test_only_exactly_true_holds(expression):
    assert not holds({"fhir.path": expression}, AS_JSON)


@pytest.mark.parametrize("answer", ["", "Gern!", "<Patient", '{"resourceType": "X"}'])
def test_an_unreadable_answer_fails(answer):
    assert not holds({"fhir.path": "name.empty()"}, answer)
    assert not holds("fhir.valid", answer)


def test_facts_are_read_from_an_invalid_answer():
    answer = json.dumps(patient(name={"family": "A"}, birthDate="1.2.1980", x=1))
    assert holds({"fhir.path": "name.family = 'A'"}, answer)
    assert compile_checks([{"fhir.path": "birthDate < @2000"}])(Answer(answer)).holds is None


def test_a_relative_reference_resolves_only_on_the_same_server():
    def answer(base):
        entries = [
            {"fullUrl": "https://a.example/Patient/p", "resource": patient(id="p")},
            {"fullUrl": base, "resource": observation(subject={"reference": "Patient/p"})},
        ]
        return json.dumps(bundle("collection", *entries))

    check = {"fhir.path": f"{OBS}.subject.resolve().exists()"}
    assert holds(check, answer("https://a.example/Observation/o"))
    assert not holds(check, answer("https://b.example/Observation/o"))
    assert not holds(check, answer(uuid(1)))


def test_variables():
    expression = f"{P}.name.where(family = %family).given.subsetOf(%given)"
    variables = {"family": "Müller", "given": ["Ada", "Mia", "Eva"]}
    assert holds({"fhir.path": {"expression": expression, "variables": variables}}, AS_XML)
    with pytest.raises(CheckError, match="%given is not defined"):
        compile_checks([{"fhir.path": {"expression": expression, "variables": {"family": "a"}}}])


@pytest.mark.parametrize(
    ("expression", "problem"),
    [
        ("name.where(", "found the end"),
        ('name = "a"', "character 8"),
        ("name.exist()", "Did you mean `exists`"),
        ("name.famly.empty()", "Did you mean `family`"),
        ("ofType(Pateint)", "Did you mean `Patient`"),
        ("name.where()", "takes 1"),
        ("id.matches('(')", "regular expression"),
        ("birthDate = @2023-02-29", "real date"),
        ("birthDate < tomorrow()", "unknown function"),
        ("1 /* open", "comment without an end"),
        ("9" * 5000, "digits"),
        ("(" * 5000, "nested"),
    ],
)
def test_a_wrong_expression_is_refused_with_the_case(expression, problem):
    with pytest.raises(CheckError, match=problem):
        compile_checks([{"fhir.path": expression}])


def test_fhir_valid_counts_lines_in_the_whole_answer():
    assert holds("fhir.valid", f"```json\n{AS_JSON}\n```")
    for body in (
        xml("Patient", '\n<gender value="m"/>'),
        '{"resourceType":"Patient",\n"gender":"m"}',
    ):
        (fault,) = finding("fhir.valid", f"\n```\n{body}\n```").evidence
        assert (fault.key, fault.line, fault.path) == ("fhir.binding", 4, "Patient.gender")


def test_fhir_valid_gives_a_bounded_number_of_errors():
    found = finding("fhir.valid", json.dumps(patient(telecom=[{"value": "1"}] * 50)))
    assert [fault.args["rule"] for fault in found.evidence] == ["cpt-2"] * 20


def test_agrees_with_fhirpathpy_on_the_examples():
    expressions = [
        "descendants().ofType(Coding).code.distinct().count()",
        "descendants().ofType(Reference).where(reference.startsWith('Patient/')).count()",
        "identifier.where(system.exists() and value.length() > 5).value",
        "contained.id.combine(id).select(upper() & '!')",
        "text.status = 'generated' implies meta.tag.exists()",
        "iif(extension.exists(), extension.url.first(), id.substring(1, 3))",
    ]
    for path in [path for path in valid_examples() if path.suffix == ".json"][::3]:
        root, members = (
            read_document(path.read_bytes(), base_r4()).root,
            json.loads(path.read_bytes()),
        )
        for source in expressions:
            ours = [
                values.plain(item) for item in compile_expression(source, base_r4()).evaluate(root)
            ]
            assert ours == fhirpathpy.evaluate(members, source, {}, models["r4"]), (path, source)


def test_an_expression_that_cannot_be_evaluated_is_no_pass_under_not():
    answer = Answer(json.dumps(patient(name=[{"given": ["a", "b"]}])))
    assert (
        compile_checks([{"not": {"fhir.path": "name.given.contains('a')"}}])(answer).holds is None
    )


@pytest.mark.parametrize("expression", [r"name.text.matches('(a|aa)+\1$')", "1.repeat($this + 1)"])
def test_an_expression_that_does_not_end_gives_no_result(monkeypatch, expression):
    monkeypatch.setattr(matching, "BACKTRACKING_SECONDS", 0.02)
    monkeypatch.setattr(limits, "MAX_REPEATED_VALUES", 100)
    answer = Answer(json.dumps(patient(name=[{"text": "a" * 80 + "!"}])))
    with pytest.raises(NoResult, match=r"`fhir\.path` gave no result"):
        compile_checks([{"fhir.path": expression}])(answer)


@pytest.mark.parametrize(
    "expression",
    [
        "(2 years = 2 'a').empty() and (1 month != 1 'mo').empty() and (2 years > 1 'a').empty()",
        "1 year ~ 1 'a' and 1 year = 12 months and 1 'a' = 12 'mo' and 7 days = 1 'wk'",
        "(2 * 1 year = 2 'a').empty() and (1 year | 1 'a').count() = 2",
        "'2 years'.toQuantity() = 2 years and (2 years).toString() = '2 years'",
        "(1 year).toQuantity('months') = 12 months and @2020-02-29 + 1 year = @2021-02-28",
        "Condition.onset = 50 years and Condition.onset = 50 'a' and Condition.onset > 18 years",
    ],
)
def test_calendar_years_and_months_are_not_those_of_ucum(expression):
    condition = {"resourceType": "Condition", "onsetAge": {"value": 50, "code": "a"}}
    root = read_document(condition, base_r4()).root
    assert list(compile_expression(expression, base_r4()).evaluate(root)) == [True]
