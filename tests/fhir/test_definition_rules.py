"""The rules for resources that define things, each by a broken document and its mended twin."""

import pytest

from support.fhir import CORE, code_system, concept, errors, profile, resource, value_set

PROPERTY = "http://hl7.org/fhir/concept-properties#"
GENDER = "http://hl7.org/fhir/administrative-gender"
GENDERS = "http://hl7.org/fhir/ValueSet/administrative-gender"
BIRTH_DATE = "http://hl7.org/fhir/SearchParameter/individual-birthdate"
OWN = "http://example.org/p"


def with_property(code, uri, **elements):
    return code_system(property=[{"code": code, "uri": uri, "type": "code"}], **elements)


def child_of(code, **elements):
    concepts = [{"code": "a"}, {"code": "b", "property": [{"code": "up", "valueCode": code}]}]
    return with_property("up", PROPERTY + "parent", concept=concepts, **elements)


def listing(code):
    included = value_set(system=OWN, concept=[{"code": code}])
    link = [{"url": "http://example.org/e", "valueCanonical": "#s"}]
    return included | {"contained": [code_system(id="s", url=OWN)], "extension": link}


def matching(name, pattern):
    return value_set(system=OWN, filter=[{"property": name, "op": "regex", "value": pattern}])


def sliced(path, by):
    return profile(
        path, slicing={"discriminator": [{"type": "value", "path": by}], "rules": "open"}
    )


def definition(type_name, base, *elements, **changes):
    rows = [{"id": row["path"], **row} for row in ({"path": type_name.split("/")[-1]}, *elements)]
    own = {"type": type_name, "baseDefinition": CORE + base, "differential": {"element": rows}}
    return {k: v for k, v in (profile("code") | own | changes).items() if v is not None}


def model(type_name):
    return definition(type_name, "Element", kind="logical", derivation="specialization")


def extension(context="Patient.name", element="Extension.url"):
    place = [{"type": "element", "expression": context}]
    url = {"path": element, "fixedUri": OWN}
    return definition("Extension", "Extension", url, kind="complex-type", context=place)


def search(expression, **changes):
    fixed = {"url": OWN, "name": "P", "status": "draft", "description": "x", "code": "p"}
    own = {"base": ["Patient"], "type": "date", "expression": expression}
    return resource("SearchParameter", **fixed | own | changes)


def server(type_name):
    parameter = {"name": "birthdate", "definition": BIRTH_DATE, "type": type_name}
    return resource(
        "CapabilityStatement",
        status="draft",
        date="2024",
        kind="requirements",
        description="x",
        fhirVersion="4.0.1",
        format=["json"],
        rest=[{"mode": "server", "resource": [{"type": "Patient", "searchParam": [parameter]}]}],
    )


def results(scoring="proportion", population="a", **score):
    criteria = {"language": "text/cql", "expression": "x"}
    measure = resource(
        "Measure",
        id="m",
        status="draft",
        scoring=concept("http://terminology.hl7.org/CodeSystem/measure-scoring", scoring),
        group=[{"population": [{"code": concept(OWN, "a"), "criteria": criteria}]}],
    )
    group = {"population": [{"code": concept(OWN, population)}]}
    return resource(
        "MeasureReport",
        contained=[measure],
        status="complete",
        type="summary",
        measure="#m",
        period={"start": "2024"},
        group=[group | {"measureScore": score} if score else group],
    )


def answered(*links):
    items = [{"linkId": link, "type": "string"} for link in "ab"]
    return resource(
        "QuestionnaireResponse",
        contained=[resource("Questionnaire", id="q", status="draft", item=items)],
        questionnaire="#q",
        status="completed",
        item=[{"linkId": link, "answer": [{"valueString": "x"}]} for link in links],
    )


def bound(url):
    return profile("code", binding={"strength": "example", "valueSet": url})


PLAIN = definition("Patient", "Patient")
RULES = [
    ("canonical-absolute", with_property("p", "p"), with_property("p", OWN)),
    ("property-uri", with_property("p", PROPERTY + "p"), with_property("p", PROPERTY + "child")),
    (
        "property-uri",
        with_property("parent", PROPERTY + "child"),
        with_property("child", PROPERTY + "child"),
    ),
    ("property-target", child_of("c"), child_of("a")),
    ("property-target", child_of("c"), child_of("c", content="fragment")),
    ("concepts-not-present", code_system(content="not-present"), code_system(content="fragment")),
    ("unknown-code", listing("b"), listing("a")),
    ("filter-pattern", matching("code", "(a"), matching("code", r"[(]\)\p{L}(a)")),
    ("filter-pattern", matching("code", "[a"), matching("code", "[a]")),
    ("filter-pattern", matching("concept", "a"), matching("code", "a")),
    ("reference-target", bound(GENDER), bound(GENDERS)),
    ("reference-target", value_set(valueSet=[CORE + "Patient"]), value_set(valueSet=[GENDERS])),
    ("required", definition("Patient", "Patient", derivation=None), PLAIN),
    ("definition-type", definition("Patient", "Patient", derivation="specialization"), PLAIN),
    ("definition-type", model("Visit"), model("http://example.org/Visit")),
    ("profile-context", PLAIN | {"context": extension()["context"]}, extension()),
    ("profile-path", extension("Patient.surname"), extension("Patient.deceased[x]")),
    ("extension-fixed-url", extension(element="Extension.value[x]"), extension()),
    ("profile-slicing", sliced("code", "coding"), sliced("value[x]", "$this")),
    ("profile-path", sliced("component", "kind"), sliced("component", "code.coding.code")),
    ("profile-path", sliced("hasMember", "code"), sliced("hasMember", "resolve().code")),
    ("profile-limit", profile("code", maxLength=5), profile("code.text", maxLength=5)),
    ("profile-limit", profile("code", minValueInteger=1), profile("value[x]", minValueInteger=1)),
    ("profile-meaning", profile("code", meaningWhenMissing="x"), profile("code", short="x")),
    ("profile-path", search("Patient.born"), search("Patient.birthDate")),
    ("profile-path", search("birthDate | died"), search("birthDate | (deceased as dateTime)")),
    (
        "search-parameter-type",
        search("birthDate", derivedFrom=BIRTH_DATE, type="token"),
        search("birthDate", derivedFrom=BIRTH_DATE),
    ),
    ("search-parameter-type", server("string"), server("date")),
    ("measure-score", results(value=80), results(value=0.8)),
    ("measure-score", results(value=1, unit="%"), results("ratio", value=80, unit="%")),
    ("measure-score", results("cohort", value=1), results("cohort")),
    ("measure-part", results(population="b"), results()),
    ("answer-order", answered("b", "a"), answered("a", "b")),
]


@pytest.mark.parametrize(("rule", "broken", "mended"), RULES, ids=[row[0] for row in RULES])
def test_rule(rule, broken, mended):
    assert errors(broken) == [rule]
    assert errors(mended) == []
