"""Each kind of rule that a profile can state: a document that meets it, and one that does not."""

import json
from datetime import date

import pytest

from support.fhir import concept, observation, patient, resource, xml
from support.profiles import OWN, broken, checked, profile, sliced, typed

UCUM = "http://unitsofmeasure.org"
NAMED = profile("Patient", {"name": {"min": 1}}, "named")
COLOURS = resource(
    "ValueSet",
    url=OWN + "colours",
    compose={"include": [{"system": OWN + "c", "concept": [{"code": "red"}]}]},
)


def quantity(value, code="mg"):
    return {"value": value, "system": UCUM, "code": code}


def invariant(expression, severity="error"):
    return {"constraint": [{"key": "p-1", "severity": severity, "expression": expression}]}


def ids(*systems):
    return patient(identifier=[{"system": OWN + system, "value": "1"} for system in systems])


def bundle(*resources):
    entries = [{"fullUrl": f"{OWN}{r['resourceType']}/{r['id']}", "resource": r} for r in resources]
    return resource("Bundle", type="collection", entry=entries)


RED = {"coding": [{"system": OWN + "c", "code": "red"}]}
REQUIRED = {"binding": {"strength": "required", "valueSet": OWN + "colours"}}
YEAR = date.today().year


@pytest.mark.parametrize(
    ("elements", "good", "bad", "rule"),
    [
        ({"name": {"min": 1}}, {"name": [{"text": "A"}]}, {}, "required"),
        ({"name.given": {"min": 2}}, {}, {"name": [{"given": ["A"]}]}, "too-few"),
        ({"name": {"max": "1"}}, {}, {"name": [{"text": "A"}] * 2}, "too-many"),
        ({"active": {"max": "0"}}, {}, {"active": True}, "prohibited"),
        ({"active": {"fixedBoolean": False}}, {"active": False}, {"active": True}, "fixed"),
        (
            {"maritalStatus": {"fixedCodeableConcept": RED}},
            {"maritalStatus": RED},
            {"maritalStatus": RED | {"text": "more"}},
            "fixed",
        ),
        (
            {"maritalStatus": {"patternCodeableConcept": RED}},
            {"maritalStatus": RED | {"text": "more"}},
            {"maritalStatus": {"text": "red"}},
            "pattern",
        ),
        (
            {"maritalStatus": REQUIRED},
            {"maritalStatus": RED},
            {"maritalStatus": {"text": "red"}},
            "binding",
        ),
        (
            {"deceased[x]": typed("boolean")},
            {"deceasedBoolean": True},
            {"deceasedDateTime": "2020"},
            "type",
        ),
        (
            {"name.text": {"maxLength": 2}},
            {"name": [{"text": "张三"}]},
            {"name": [{"text": "abc"}]},
            "max-length",
        ),
        (
            {"birthDate": {"minValueDate": "2000-01-01"}},
            {"birthDate": "2000"},
            {"birthDate": "1999"},
            "min-value",
        ),
        (
            {"birthDate": {"minValueQuantity": quantity(18, "a")}},
            {"birthDate": f"{YEAR - 16}"},
            {"birthDate": f"{YEAR - 20}"},
            "min-value",
        ),
        (
            {"name": invariant("family.exists()")},
            {"name": [{"family": "A"}]},
            {"name": [{"text": "A"}]},
            "p-1",
        ),
    ],
)
def test_a_rule_of_one_element(elements, good, bad, rule):
    own = profile("Patient", elements)
    assert broken(patient(**good), own, COLOURS) == ""
    assert broken(patient(**bad), own, COLOURS) == rule


def test_a_limit_converts_units():
    own = profile("Observation", {"valueQuantity": {"maxValueQuantity": quantity(1, "g")}})
    assert broken(observation(valueQuantity=quantity(1000)), own) == ""
    assert broken(observation(valueQuantity=quantity(1001)), own) == "max-value"


def test_a_warning_leaves_the_verdict_and_an_unknown_function_is_not_checked():
    result = checked(patient(), profile("Patient", {"": invariant("false", "warning")}))
    assert result.valid and [issue.severity for issue in result.issues] == ["warning"]
    result = checked(patient(), profile("Patient", {"": invariant("unheardOf()")}))
    assert not result.errors and len(result.not_checked) == 1


def test_a_profile_keeps_the_rules_of_its_base():
    own = profile("Patient", {"gender": {"min": 1}}, base="named")
    assert broken(patient(), own, NAMED) == "required required"


def test_a_missing_base_or_a_circle_is_not_checked():
    for own in (profile("Patient", {}, base="absent"), profile("Patient", {}, base="p")):
        result = checked(patient(), own)
        assert not result.errors and result.not_checked


def test_a_version_must_be_the_loaded_one():
    own = profile("Patient", {"name": {"min": 1}}, version="1.2.0")
    assert broken(patient(), own, url=OWN + "p|1.2.0") == "required"
    other = checked(patient(), own, url=OWN + "p|2.0.0")
    assert not other.errors and other.not_checked


def by_system(**slicing):
    return profile(
        "Patient",
        {
            "identifier": sliced("value system", **slicing),
            "identifier:a": {"min": 1, "max": "1"},
            "identifier:a.system": {"fixedUri": OWN + "aaaa"},
            "identifier:b": {},
            "identifier:b.system": {"fixedUri": OWN + "bbbb"},
        },
    )


@pytest.mark.parametrize(
    ("slicing", "systems", "rule"),
    [
        ({}, "x bbbb aaaa", ""),
        ({}, "bbbb", "slice-too-few"),
        ({}, "aaab", "slice-missed"),
        ({}, "aaaa aaaa", "slice-too-many"),
        ({"rules": "closed"}, "aaaa x", "slice-closed"),
        ({"ordered": True}, "aaaa x bbbb", ""),
        ({"ordered": True}, "bbbb aaaa", "slice-order"),
        ({"ordered": True, "rules": "openAtEnd"}, "aaaa bbbb x", ""),
        ({"ordered": True, "rules": "openAtEnd"}, "aaaa x bbbb", "slice-after-open"),
    ],
)
def test_the_rules_of_a_slicing(slicing, systems, rule):
    assert broken(ids(*systems.split()), by_system(**slicing)) == rule


@pytest.mark.parametrize("language", ["de", "en", "zh"])
def test_a_finding_names_profile_slice_line_and_the_nearest_miss(language):
    text = json.dumps(ids("aaaa", "bbbc"), indent=1)
    (issue,) = checked(text, by_system(rules="closed")).errors
    assert (issue.profile, issue.element) == (OWN + "p", "Patient.identifier")
    assert "bbbc" in text.splitlines()[issue.line]
    assert all(part in issue.message(language) for part in (OWN + "p", OWN + "bbbb", OWN + "bbbc"))


def test_xml_gets_the_same_findings():
    text = xml("Patient", f'<identifier><system value="{OWN}bbbb"/></identifier>')
    assert broken(text, by_system()) == "slice-too-few"


def test_a_slice_can_be_sliced_again():
    own = profile(
        "Patient",
        {
            "identifier:b": sliced("value use"),
            "identifier:b/old": {"max": "0"},
            "identifier:b/old.use": {"fixedCode": "old"},
        },
        "again",
        base="p",
    )
    for system, rule in (("bbbb", "slice-too-many"), ("x", "")):
        document = ids("aaaa", system)
        document["identifier"][1]["use"] = "old"
        assert broken(document, by_system(), own, url=OWN + "again") == rule


@pytest.mark.parametrize(
    ("discriminator", "rules", "fitting", "other"),
    [
        ("pattern code", {"code": {"patternCodeableConcept": RED}}, {"code": RED}, {}),
        ("value code", {"code": REQUIRED}, {"code": RED}, {}),
        ("exists value", {"value[x]": {"min": 1}}, {"valueString": "a"}, {}),
        ("type value", {"value[x]": typed("string")}, {"valueString": "a"}, {"valueBoolean": True}),
    ],
)
def test_each_type_of_discriminator(discriminator, rules, fitting, other):
    below = {f"component:a.{name}": stated for name, stated in rules.items()}
    own = profile(
        "Observation", {"component": sliced(discriminator), "component:a": {"min": 1}} | below
    )
    for part, rule in ((fitting, ""), (other, "slice-missed")):
        document = observation(component=[{"code": {"text": "other"}} | part])
        assert broken(document, own, COLOURS) == rule


def test_entries_are_sliced_by_profile():
    own = profile(
        "Bundle",
        {
            "entry": sliced("profile resource"),
            "entry:a": {"min": 1},
            "entry:a.resource": typed("Patient", "named"),
        },
    )
    assert broken(bundle(patient(id="a"), patient(id="b", name=[{"text": "B"}])), own, NAMED) == ""
    assert broken(bundle(patient(id="a")), own, NAMED) == "slice-missed"


@pytest.mark.parametrize(("name", "rule"), [({"name": [{"text": "A"}]}, ""), ({}, "required")])
def test_a_target_profile_reaches_entries_and_contained_resources(name, rule):
    own = profile("Observation", {"subject": typed("Reference", target="named")})
    target = patient(id="a", **name)
    assert broken(observation(contained=[target], subject={"reference": "#a"}), own, NAMED) == rule
    claiming = observation(
        id="o", meta={"profile": [OWN + "p"]}, subject={"reference": "Patient/a"}
    )
    assert broken(bundle(claiming, target), own, NAMED, url="") == rule


def test_a_reference_that_leaves_the_document_is_held_to_its_type():
    own = profile("Observation", {"subject": typed("Reference", target="named")})
    assert broken(observation(subject={"reference": "Patient/a"}), own, NAMED) == ""
    assert broken(observation(subject={"reference": "Group/a"}), own, NAMED) == "target-type"


def test_a_long_circle_of_references_ends():
    own = profile("Patient", {"gender": {"min": 1}, "link.other": typed("Reference", target="p")})
    people = [
        patient(
            id=str(n),
            gender="other",
            link=[{"type": "seealso", "other": {"reference": f"Patient/{(n + 1) % 1500}"}}],
        )
        for n in range(1500)
    ]
    people[0]["meta"] = {"profile": [OWN + "p"]}
    assert broken(bundle(*people), own, url="") == ""
    del people[-1]["gender"]
    assert broken(bundle(*people), own, url="") == "required"


def test_a_type_profile_and_an_extension_with_its_context():
    full = profile("HumanName", {"family": {"min": 1}}, "full")
    tint = profile(
        "Extension",
        {"url": {"fixedUri": OWN + "tint"}, "value[x]": typed("string") | {"maxLength": 3}},
        "tint",
        context=[{"type": "element", "expression": "Patient"}],
    )
    own = profile(
        "Patient",
        {
            "extension:tint": typed("Extension", "tint") | {"min": 1},
            "name": typed("HumanName", "full"),
        },
    )
    red, green = (
        {"extension": [{"url": OWN + "tint", "valueString": v}]} for v in ("red", "green")
    )
    assert broken(patient(name=[{"family": "A"}], **red), own, full, tint) == ""
    assert broken(patient(name=[{"text": "A"}], **red), own, full, tint) == "required"
    assert broken(patient(), own, full, tint) == "slice-too-few"
    assert broken(patient(**green), own, full, tint) == "max-length"
    assert broken(observation(**red), tint, url="") == "extension-context"


def test_a_content_reference_carries_the_profile_s_rules_down():
    own = profile(
        "Questionnaire",
        {"item.text": {"min": 1}, "item.item": {"contentReference": "#Questionnaire.item"}},
    )
    for text, rule in (({"text": "b"}, ""), ({}, "required")):
        inner = {"linkId": "2", "type": "string"} | text
        outer = {"linkId": "1", "type": "group", "text": "a", "item": [inner]}
        assert broken(resource("Questionnaire", status="draft", item=[outer]), own) == rule


def test_a_profile_of_r4_itself_is_checked():
    url = "http://hl7.org/fhir/StructureDefinition/cholesterol"
    assert "required" in broken(observation(code=concept("http://loinc.org", "35200-5")), url=url)
