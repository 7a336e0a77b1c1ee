"""Each rule, by a document that breaks only it and a neighbour that is valid."""

import tomllib
from pathlib import Path
from string import Formatter

import pytest

from clinsuite import validators
from clinsuite.validators.fhir import base_r4
from clinsuite.validators.fhir.fhirpath import compile_expression
from clinsuite.validators.fhir.rules import invariants
from support.fhir import (
    CORE,
    UCUM,
    XHTML,
    bundle,
    code_system,
    concept,
    errors,
    issues,
    narrated,
    observation,
    patient,
    profile,
    resource,
    uuid,
    value_set,
    xml,
)

THO = "http://terminology.hl7.org/CodeSystem/"
LOINC = "http://loinc.org"


def valued(type_name, value):
    return patient(extension=[{"url": "http://example.org/e", f"value{type_name}": value}])


def extended(name, **content):
    return patient(extension=[{"url": CORE + name, **content}])


def about(url):
    return observation(subject={"reference": url})


def at(url, item):
    return {"fullUrl": url, "resource": item}


def document(author, *others):
    composition = resource(
        "Composition",
        status="final",
        type={"text": "x"},
        date="2024",
        author=[{"reference": author}],
        title="x",
    )
    identity = {"identifier": {"system": "a:b", "value": "1"}, "timestamp": "2024-01-01T00:00:00Z"}
    return bundle("document", composition, *others, **identity)


def found(item, mode):
    link = [{"relation": "self", "url": "https://example.org/Patient?name=a"}]
    return bundle("searchset", at(uuid(1), item) | {"search": {"mode": mode}}, link=link)


def pulse(**changes):
    elements = {
        "category": [concept(THO + "observation-category", "vital-signs")],
        "code": concept(LOINC, "8867-4"),
        "subject": {"reference": "Patient/1"},
        "effectiveDateTime": "2024-01-01",
        "valueQuantity": {"value": 60, "unit": "/min", "system": UCUM, "code": "/min"},
    } | changes
    return observation(**{name: value for name, value in elements.items() if value})


def pressure(*codes):
    amount = {"value": 90, "unit": "mmHg", "system": UCUM, "code": "mm[Hg]"}
    parts = [{"code": concept(LOINC, code), "valueQuantity": amount} for code in codes]
    return pulse(code=concept(LOINC, "85354-9"), valueQuantity=None, component=parts)


def form(*conditions, **item):
    when = [{"question": q, "operator": "exists", "answerBoolean": True} for q in conditions]
    second = {"linkId": "b", "type": "string"} | ({"enableWhen": when} if when else {})
    items = [{"linkId": "a", "type": "integer"} | item, second]
    return resource("Questionnaire", id="q", status="draft", item=items)


def response(*answers, link="a", **item):
    return resource(
        "QuestionnaireResponse",
        contained=[form(**item)],
        questionnaire="#q",
        status="completed",
        item=[{"linkId": link} | ({"answer": list(answers)} if answers else {})],
    )


def period(start, end):
    return valued("Period", {"start": start, "end": end})


def amounts(low, high):
    ends = {"low": low, "high": high}
    return valued(
        "Range", {k: {"value": v, "system": UCUM, "code": u} for k, (v, u) in ends.items()}
    )


def condition(status):
    return resource("Condition", clinicalStatus=status, subject={"reference": "Patient/1"})


ONE, TWO = {"valueInteger": 1}, {"valueInteger": 2}
INNER = patient(id="p")
OPTIONS = {"type": "choice", "answerOption": [ONE]}
GENDER = "http://hl7.org/fhir/administrative-gender"
SERVER = "https://example.org/fhir/"

RULES = [
    ("qty-3", valued("Duration", {"value": 1, "code": "d"}), valued("Duration", {"value": 1})),
    ("date-format", patient(birthDate="2023-02-29"), patient(birthDate="2024-02-29")),
    ("date-time-format", valued("DateTime", "2024-01-01T10:00:00"), valued("DateTime", "2024-01")),
    ("instant-format", valued("Instant", "2024-01-01"), valued("Instant", "2024-01-01T10:00:00Z")),
    ("time-format", valued("Time", "10:00"), valued("Time", "10:00:00.5")),
    ("integer-format", valued("Integer", 2**31), valued("Integer", -(2**31))),
    ("positive-int-format", valued("PositiveInt", 0), valued("PositiveInt", 1)),
    ("code-format", valued("Code", "a "), valued("Code", "a b")),
    ("id-format", patient(id="a_b"), patient(id="a-B.1")),
    ("uri-format", valued("Uri", "http://a b"), valued("Uri", "Patient?a=http://b|ü")),
    ("uuid-format", valued("Uri", "urn:uuid:patient-1"), valued("Uri", uuid(1))),
    ("oid-format", valued("Uri", "urn:oid:1.02"), valued("Uri", "urn:oid:1.2.276.0")),
    ("base64-format", valued("Base64Binary", "QQ="), valued("Base64Binary", "QUJD\nQQ==")),
    ("canonical-absolute", valued("Canonical", "Library/a"), valued("Canonical", "http://a/b|1")),
    ("string-length", valued("String", "a" * (2**20 + 1)), valued("String", "a" * 2**20)),
    (
        "duplicate-id",
        patient(name=[{"id": "a", "text": "A"}] * 2),
        patient(name=[{"text": "A"}] * 2),
    ),
    (
        "security-repeated",
        patient(meta={"security": [{"code": "N"}] * 2}),
        patient(meta={"security": [{"code": "N"}]}),
    ),
    ("required", resource("Observation", status="final"), observation()),
    ("binding", patient(gender="Male"), patient(gender="male")),
    (
        "binding-concept",
        condition({"text": "active"}),
        condition(concept(THO + "condition-clinical", "active")),
    ),
    (
        "unknown-code",
        condition(concept(THO + "condition-clinical", "acute")),
        observation(category=[concept(THO + "observation-category", "symptom")]),
    ),
    (
        "system-absolute",
        observation(code=concept("LOINC", "1")),
        observation(code=concept(LOINC, "2951-2")),
    ),
    (
        "system-is-value-set",
        valued("Coding", {"system": "http://hl7.org/fhir/ValueSet/jurisdiction"}),
        valued("Coding", {"system": GENDER}),
    ),
    ("language-code", patient(language="de_DE"), patient(language="zh-Hans-CN")),
    (
        "mime-type",
        resource("Binary", contentType="pdf"),
        resource("Binary", contentType="text/plain; charset=utf-8"),
    ),
    ("currency-code", valued("Money", {"currency": "€"}), valued("Money", {"currency": "EUR"})),
    (
        "identifier-uri",
        patient(identifier=[{"system": "urn:ietf:rfc:3986", "value": "1.2"}]),
        patient(identifier=[{"system": "urn:ietf:rfc:3986", "value": "urn:oid:1.2.276.0"}]),
    ),
    (
        "attachment-size",
        patient(photo=[{"contentType": "a/b", "data": "YWJj", "size": 4}]),
        patient(photo=[{"contentType": "a/b", "data": "YWJj", "size": 3}]),
    ),
    (
        "attachment-hash",
        patient(photo=[{"contentType": "a/b", "data": "YWJj", "hash": "YWJj"}]),
        patient(
            photo=[{"contentType": "a/b", "data": "YWJj", "hash": "qZk+NkcGgWq6PiVxeFDCbJzQ2J0="}]
        ),
    ),
    (
        "per-1",
        period("2024-01-01T10:00:00Z", "2024-01-01T11:00:00+02:00"),
        period("2024-01-01T10:00:00+02:00", "2024-01-01T09:00:00Z"),
    ),
    ("rng-2", amounts((2, "g"), (500, "mg")), amounts((500, "mg"), (2, "g"))),
    (
        "sqty-1",
        valued("Range", {"low": {"comparator": "<"}}),
        valued("Quantity", {"comparator": "<"}),
    ),
    (
        "tim-9",
        valued("Timing", {"repeat": {"when": ["AC", "C"], "offset": 1}}),
        valued("Timing", {"repeat": {"when": ["AC", "PC"], "offset": 1}}),
    ),
    ("que-12", form("a", "a"), form("a")),
    ("que-13", form(initial=[ONE, TWO]), form(initial=[ONE, TWO], repeats=True)),
    ("ext-1", patient(extension=[{"url": "a:b"}]), valued("Code", "a")),
    (
        "extension-url",
        patient(extension=[{"url": "b"} | ONE]),
        patient(extension=[{"url": "a:b"} | ONE]),
    ),
    (
        "extension-type",
        extended("patient-birthPlace", valueString="Ulm"),
        extended("patient-birthPlace", valueAddress={"city": "Ulm"}),
    ),
    (
        "extension-context",
        extended("patient-birthTime", valueDateTime="2020"),
        patient(
            _birthDate={"extension": [{"url": CORE + "patient-birthTime", "valueDateTime": "2020"}]}
        ),
    ),
    (
        "extension-parts",
        extended("patient-nationality", extension=[{"url": "land"} | ONE]),
        extended(
            "patient-nationality", extension=[{"url": "period", "valuePeriod": {"end": "2020"}}]
        ),
    ),
    (
        "binding",
        extended("data-absent-reason", valueCode="nope"),
        extended("data-absent-reason", valueCode="masked"),
    ),
    ("txt-1", narrated("<script>a</script>"), narrated("<p>a <b>b</b></p>")),
    ("txt-1", narrated('<p onclick="a">b</p>'), narrated('<p style="a">b</p>')),
    ("txt-1", narrated("<p><div>a</div></p>"), narrated("<div><p>a</p></div>")),
    ("txt-2", narrated("<p> </p>"), narrated('<img src="a.png" alt=""/>')),
    ("xhtml-link-target", narrated('<a href="#b">a</a>'), narrated('<a href="#b" name="b">a</a>')),
    (
        "xhtml-link-scheme",
        narrated('<a href="javascript:a">a</a>'),
        narrated('<a href="a.html">a</a>'),
    ),
    (
        "xhtml-content",
        xml("Patient", f'<text><status value="empty"/><div {XHTML}>a<ul/></div></text>'),
        narrated("a<ul/>"),
    ),
    ("reference-target", about("Practitioner/1"), about("Patient/1/_history/2")),
    (
        "reference-target",
        bundle("collection", about(uuid(1)), observation()),
        bundle("collection", about(uuid(1)), patient()),
    ),
    (
        "reference-type",
        observation(subject={"reference": "Patient/1", "type": "Group"}),
        observation(subject={"reference": "Patient/1", "type": "Patient"}),
    ),
    ("reference-format", about("Ada Muster"), about("Patient?identifier=http://a|1")),
    ("ref-1", about("#q") | {"contained": [INNER]}, about("#p") | {"contained": [INNER]}),
    ("dom-3", observation(contained=[INNER]), patient(contained=[about("#") | {"id": "o"}])),
    (
        "dom-4",
        about("#p") | {"contained": [INNER | {"meta": {"versionId": "1"}}]},
        INNER | {"meta": {"versionId": "1"}},
    ),
    (
        "bdl-7",
        bundle("collection", at(uuid(1), INNER), at(uuid(1), INNER)),
        bundle("collection", at(uuid(1), INNER), at(uuid(1), INNER | {"meta": {"versionId": "2"}})),
    ),
    (
        "full-url-missing",
        bundle("collection", {"resource": INNER}),
        bundle("transaction", {"resource": INNER, "request": {"method": "POST", "url": "Patient"}}),
    ),
    (
        "full-url-mismatch",
        bundle("collection", at(SERVER + "Patient/q", INNER)),
        bundle("collection", at(SERVER + "Patient/p", INNER)),
    ),
    ("reference-not-included", document("Patient/p", INNER), document(uuid(1), INNER)),
    (
        "entry-unreachable",
        document(uuid(1), INNER, observation()),
        document(uuid(1), INNER, about(uuid(1))),
    ),
    ("search-id", found(patient(), "match"), found(INNER, "match")),
    ("search-type", found(observation(id="o"), "match"), found(observation(id="o"), "include")),
    (
        "vital-sign-category",
        pulse(category=None),
        pulse(category=None, code=concept(LOINC, "2951-2")),
    ),
    ("profile-required", pulse(subject=None), pulse()),
    ("vs-1", pulse(effectiveDateTime="2024"), pulse(effectiveDateTime="2024-01-01T10:00:00Z")),
    ("vs-2", pulse(valueQuantity=None), pulse(valueQuantity=None, dataAbsentReason={"text": "x"})),
    ("vital-sign-unit", pulse(valueQuantity={"value": 60, "unit": "bpm"}), pulse()),
    ("vital-sign-blood-pressure", pressure("8480-6"), pressure("8480-6", "8462-4")),
    (
        "vital-sign-code",
        pulse(code={"text": "x"}, meta={"profile": [CORE + "heartrate"]}),
        pulse(meta={"profile": [CORE + "heartrate"]}),
    ),
    (
        "profile-type",
        patient(meta={"profile": [CORE + "bp"]}),
        patient(meta={"profile": [CORE + "Patient"]}),
    ),
    ("concept-count", code_system(count=2), code_system(count=1)),
    (
        "supplement",
        code_system(supplements="a:b"),
        code_system(supplements="a:b", content="supplement"),
    ),
    (
        "property-repeated",
        code_system(property=[{"code": "p", "type": "code"}] * 2),
        code_system(property=[{"code": "p", "type": "code"}]),
    ),
    (
        "unknown-code",
        value_set(system=GENDER, concept=[{"code": "m"}]),
        value_set(system=GENDER, concept=[{"code": "male"}]),
    ),
    ("profile-path", profile("valueQuantity.amount"), profile("value[x].unit")),
    ("profile-widens", profile("subject", max="*"), profile("category", max="2")),
    ("profile-widens", profile("status", min=0), profile("subject", min=0)),
    (
        "profile-widens",
        profile("value[x]", type=[{"code": "Money"}]),
        profile("value[x]", type=[{"code": "Age"}]),
    ),
    (
        "profile-binding",
        profile("issued", binding={"strength": "example"}),
        profile("code", binding={"strength": "example"}),
    ),
    ("enable-when", form("c"), form("a")),
    ("answer-unknown", response(ONE, link="c"), response(ONE)),
    ("answer-type", response({"valueString": "1"}), response({"valueString": "1"}, type="text")),
    ("answer-repeated", response(ONE, TWO), response(ONE, TWO, repeats=True)),
    ("answer-missing", response(required=True), response()),
    ("answer-option", response(TWO, **OPTIONS), response(ONE, **OPTIONS)),
]


@pytest.mark.parametrize(("rule", "broken", "mended"), RULES, ids=[row[0] for row in RULES])
def test_rule(rule, broken, mended):
    assert errors(broken) == [rule]
    assert errors(mended) == []


@pytest.mark.parametrize(
    ("document", "rule"),
    [
        (observation(code=concept(LOINC, "2951-2")), "terminology-not-checked"),
        (patient(meta={"profile": ["http://example.org/p"]}), "profile-not-checked"),
        (valued("Code", "a"), "extension-not-checked"),
        (amounts((1, "g"), (1, "mL")), "invariant-not-checked"),
        (period("2024-01-01", "2024-01-01T10:00:00Z"), "invariant-not-checked"),
    ],
)
def test_what_cannot_be_checked_is_said(document, rule):
    severities = {issue.rule: issue.severity for issue in issues(document)}
    assert severities[rule] == "information"
    assert set(severities.values()) == {"information"}
    assert not any(issue.checked for issue in issues(document))


def test_every_published_expression_compiles():
    structures = [base_r4().structure(name) for name in base_r4().structure_names]
    holders = [*structures, *(field for s in structures for field in s.fields.values())]
    sources = {i.expression for holder in holders for i in holder.invariants} - {"htmlChecks()"}
    for name in base_r4().resource_types:
        sources |= {p.expression for p in base_r4().search_parameters(name).values()}
    assert len(base_r4().resource_types) == 146
    assert len([compile_expression(source, base_r4()) for source in sources if source]) > 1500


def test_invariants_are_worded():
    structures = [base_r4().structure(name) for name in base_r4().structure_names]
    unworded = {
        key
        for structure in structures
        for holder in (structure, *structure.fields.values())
        for key, _, _ in holder.invariants
        if invariants._message_key(key, structure.name.partition(".")[0]) == "fhir.invariant"
    }
    # No element has the type of mqty-1, and as published nothing can break ppc-2 to ppc-5.
    unreachable = {"mqty-1", "ppc-2", "ppc-3", "ppc-4", "ppc-5", *invariants._CHECKED_ELSEWHERE}
    assert {key.partition("-")[0] for key in unworded - unreachable} == {"tst"}


@pytest.mark.parametrize("name", ["fhir", "fhir_invariants", "schema"])
def test_messages_take_the_same_arguments_in_each_language(name):
    path = Path(validators.__file__).parent / "messages" / f"{name}.toml"
    for key, texts in tomllib.loads(path.read_text(encoding="utf-8")).items():
        fields = [{part[1] for part in Formatter().parse(text)} - {None} for text in texts.values()]
        assert list(texts) == ["de", "en", "zh"], key
        assert fields[0] == fields[1] == fields[2], key
