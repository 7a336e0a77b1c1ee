"""Each kind of rule that a profile can state: a document that meets it, and one that does not."""

import gc
import json
from datetime import date

import pytest

from clinsuite import Validator
from support.fhir import CORE, concept, observation, patient, resource, xml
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


def test_a_key_that_fhir_uses_elsewhere_is_the_profile_s_own():
    rule = {"key": "inv-1", "severity": "error", "expression": "name.exists()"}
    assert broken(patient(), profile("Patient", {"": {"constraint": [rule]}})) == "inv-1"


@pytest.mark.parametrize(
    ("element", "expression"),
    [
        ("contained", "%resource.id = 'outer' and id = 'inner'"),
        ("contained.id", "%resource.id = 'inner' and %rootResource.id = 'outer'"),
        ("subject", "%resource.id = 'outer'"),
        ("status.value", "%resource.id = 'outer'"),
    ],
)
def test_the_resource_of_an_invariant(element, expression):
    own = profile("Observation", {element: invariant(expression)})
    for id, rule in (("outer", ""), ("other", "p-1")):
        inner = {"contained": [patient(id="inner")], "subject": {"reference": "#inner"}}
        assert broken(observation(id=id, **inner), own) == rule


def test_a_fixed_primitive_has_no_extension_and_a_pattern_may():
    document = patient(gender="male", _gender={"extension": [{"url": OWN, "valueCode": "a"}]})
    for kind, rule in (("fixedCode", "fixed"), ("patternCode", "")):
        assert broken(document, profile("Patient", {"gender": {kind: "male"}})) == rule


@pytest.mark.parametrize(
    ("value", "rule"),
    [
        ({"valueQuantity": {"value": 1, "unit": "no code"}}, ""),
        ({"valueQuantity": {"value": 1, "system": OWN + "c", "code": "red"}}, ""),
        ({"valueQuantity": quantity(1)}, "binding"),
        ({"valueString": "red"}, ""),
        ({"valueString": "blue"}, "binding"),
        ({"valueBoolean": True}, ""),
    ],
)
def test_a_binding_on_a_choice(value, rule):
    own = profile("Observation", {"value[x]": REQUIRED})
    assert broken(observation(**value), own, COLOURS) == rule


@pytest.mark.parametrize(
    "elements",
    [
        {"valueString": {"max": "0"}},
        {"value[x]": sliced("type $this"), "value[x]:valueString": typed("string") | {"max": "0"}},
        {"value[x]": sliced(), "value[x]:text": typed("string") | {"maxLength": 1}},
    ],
)
def test_a_rule_for_one_type_of_a_choice(elements):
    own = profile("Observation", elements)
    assert broken(observation(valueBoolean=True), own) == ""
    assert broken(observation(valueString="ab"), own) in ("slice-too-many", "max-length")


def test_a_type_s_name_narrows_the_inherited_slice_of_that_type():
    elements = {"value[x]": sliced("type $this"), "value[x]:amount": typed("Quantity")}
    base = profile("Observation", elements | {"value[x].id": {"max": "0"}}, "b")
    own = profile("Observation", {"valueQuantity.code": {"min": 1}}, base="b")
    assert broken(observation(valueQuantity=quantity(1)), own, base) == ""
    assert broken(observation(valueQuantity={"value": 1}), own, base) == "required"


def test_a_resource_is_narrowed_after_a_rule_for_all_resources():
    own = profile(
        "Bundle",
        {
            "entry": sliced("type resource"),
            "entry.resource.id": {"min": 1},
            "entry:a": {"min": 1},
            "entry:a.resource": typed("Patient"),
            "entry:a.resource.gender": {"min": 1},
        },
    )
    assert broken(bundle(patient(id="a", gender="male"), observation(id="o")), own) == ""
    assert broken(bundle(patient(id="a")), own) == "required"


def test_type_profiles_tell_slices_apart_after_a_rule_for_all_of_them():
    names = [profile("HumanName", {"use": {"fixedCode": use}}, use) for use in ("usual", "old")]
    own = profile(
        "Patient",
        {
            "name": sliced("value use"),
            "name.family": {"min": 1},
            "name:a": typed("HumanName", "usual") | {"min": 1},
            "name:b": typed("HumanName", "old"),
        },
    )
    for use, rule in (("usual", ""), ("old", "slice-too-few")):
        assert broken(patient(name=[{"use": use, "family": "A"}]), own, *names) == rule


def extension(name, **more):
    return profile("Extension", {"url": {"fixedUri": OWN + name}}, name, **more)


def extended(*names):
    return {"extension": [{"url": OWN + name, "valueString": "a"} for name in names]}


def test_a_slice_of_a_type_profile_can_be_narrowed():
    address = profile("Address", {"extension:a": typed("Extension", "a")}, "address")
    base = profile("Patient", {"address.city": {"mustSupport": True}}, "b")
    elements = {"address": typed("Address", "address"), "address.extension:a": {"max": "0"}}
    known = (profile("Patient", elements, base="b"), base, address, extension("a"))
    assert broken(patient(address=[extended("other")]), *known) == ""
    assert broken(patient(address=[extended("a")]), *known) == "slice-too-many"


@pytest.mark.parametrize("slicing", [{}, sliced()])
def test_an_extension_s_profile_keeps_the_url_of_its_base(slicing):
    short = profile("Extension", {"value[x]": {"fixedString": "a"}}, "short", base="a")
    wanted = typed("Extension", "short") | {"min": 1}
    known = (profile("Patient", {"extension": slicing, "extension:a": wanted}), short)
    assert broken(patient(**extended("a", "other")), *known, extension("a")) == ""
    assert broken(patient(**extended("other")), *known, extension("a")) == "slice-too-few"


@pytest.mark.parametrize("place", ["value[x]", "valueQuantity", "value[x]:valueQuantity"])
def test_a_context_names_a_choice(place):
    own = extension("a", context=[{"type": "element", "expression": f"Observation.{place}"}])
    assert broken(observation(valueQuantity=quantity(1) | extended("a")), own, url="") == ""
    assert broken(observation(**extended("a")), own, url="") == "extension-context"


def test_a_complex_extension():
    parts = {"value[x]": {"max": "0"}, "url": {"fixedUri": OWN + "p"}}
    for name, type_name in (("a", "String"), ("b", "Code")):
        parts[f"extension:{name}"] = {"min": int(name == "a")}
        parts[f"extension:{name}.url"] = {"fixedUri": name}
        parts[f"extension:{name}.value{type_name}"] = {"maxLength": 1}

    def rules(*inner):
        document = patient(extension=[{"url": OWN + "p", "extension": list(inner)}])
        return broken(document, profile("Extension", parts), url="")

    assert rules({"url": "b", "valueCode": "x"}, {"url": "a", "valueString": "x"}) == ""
    assert rules({"url": "b", "valueCode": "x"}) == "required"
    assert rules({"url": "a", "valueCode": "x"}) == "extension-type"
    assert rules({"url": "a", "valueString": "xx"}) == "max-length"


MARKED = {
    "extension:m": {"min": 1},
    "extension:m.url": {"fixedUri": OWN + "m"},
    "extension:m.valueString": {"fixedString": "a"},
}
IN_MG = {"valueQuantity": {"min": 1}, "valueQuantity.code": {"fixedCode": "mg"}}
MG = {"valueQuantity": quantity(1)}


@pytest.mark.parametrize(
    ("kind", "path", "rules", "fitting"),
    [
        ("value", f"extension('{OWN}m').value", MARKED, extended("m")),
        ("value", f"extension.where(url = '{OWN}m').value.ofType(string)", MARKED, extended("m")),
        ("exists", f"extension('{OWN}m')", MARKED, extended("m")),
        ("value", "value.ofType(FHIR.Quantity).code", IN_MG, MG),
        ("value", "value.as(Quantity).code", IN_MG, MG),
        ("value", "valueQuantity.code", IN_MG, MG),
        ("value", "$this.value.code", IN_MG, MG),
        ("type", "value[x]", IN_MG, MG),
        ("exists", "value", IN_MG, MG),
        ("value", "code.coding.code", {"code": {"patternCodeableConcept": RED}}, {"code": RED}),
    ],
)
def test_the_forms_of_a_discriminator_s_path(kind, path, rules, fitting):
    slicing = {"slicing": {"discriminator": [{"type": kind, "path": path}], "rules": "open"}}
    below = {f"component:a.{name}": stated for name, stated in rules.items()}
    needs = {"component:a.interpretation": {"max": "0"}}
    own = profile("Observation", {"component": slicing, "component:a": {}} | below | needs)
    other = {"code": {"text": "other"}, "interpretation": [{"text": "high"}]}
    assert checked(observation(component=[other]), own).valid
    assert broken(observation(component=[other | fitting]), own) == "prohibited"


@pytest.mark.parametrize("discriminator", ["value system.first()", "value system|use", "size use"])
def test_a_discriminator_that_is_not_understood_is_undecided(discriminator):
    own = profile("Patient", {"identifier": sliced(discriminator), "identifier:a": {"min": 1}})
    result = checked(ids("a", "b"), own)
    assert result.valid is None
    assert all(discriminator in result.issues[0].message(lang) for lang in ("de", "en", "zh"))
    assert broken(patient(), own) == "slice-too-few"


@pytest.mark.parametrize("discriminator", ["value resolve().code", "profile $this.resolve()"])
def test_a_slice_by_what_a_reference_points_to(discriminator):
    red = profile("Observation", {"code": {"patternCodeableConcept": RED}}, "red")
    wanted = typed("Reference", target="red") | {"min": 1}
    own = profile("Observation", {"hasMember": sliced(discriminator), "hasMember:a": wanted})

    def panel(**member):
        inner = [observation(id="a", **member)]
        return observation(contained=inner, hasMember=[{"reference": "#a"}])

    assert checked(panel(code=RED), own, red).valid
    assert broken(panel(), own, red) == "slice-missed"
    assert checked(panel(code=RED), own).valid is None
    assert checked(panel(code=RED), own, red | {"baseDefinition": OWN + "absent"}).valid is None


def test_an_invariant_that_needs_a_missing_profile_is_undecided():
    own = profile("Patient", {"": invariant(f"conformsTo('{OWN}named')")})
    assert checked(patient(), own).valid is None
    assert broken(patient(), own, NAMED) == "p-1"


def test_an_invariant_about_a_target_outside_the_document_is_not_checked():
    own = profile("Observation", {"": invariant("subject.resolve().gender = 'male'")})
    result = checked(observation(subject={"reference": "Patient/a"}), own)
    assert result.valid and [issue.rule for issue in result.not_checked] == ["p-1"]
    inside = observation(contained=[patient(id="a")], subject={"reference": "#a"})
    assert broken(inside, own) == broken(observation(), own) == "p-1"


def test_without_discriminators_each_slice_gets_an_element_that_fits():
    elements = {"name": sliced(), "name:a": {"min": 1, "max": "1"}, "name:a.text": {"min": 1}}
    own = profile("Patient", elements | {"name:b": {"min": 1}, "name:b.family": {"min": 1}})
    assert broken(patient(name=[{"text": "A", "family": "A"}, {"text": "B"}]), own) == ""
    assert broken(patient(name=[{"text": "A", "family": "A"}]), own) == "slice-too-few"


def test_slices_that_are_open_do_not_excuse_too_few_elements():
    elements = {"category": sliced("value $this") | {"min": 2}}
    own = profile("Observation", elements | {f"category:{n}": REQUIRED | {"min": 1} for n in "ab"})
    assert broken(observation(category=[RED]), own) == "too-few"


def test_old_xml_without_ids_has_its_slicing_on_the_first_slice(tmp_path):
    own = tmp_path / "own.xml"
    own.write_text(
        xml(
            "StructureDefinition",
            f"""<url value="{OWN}p"/><type value="Patient"/>
            <baseDefinition value="{CORE}Patient"/><differential>
            <element><path value="Patient.identifier"/><sliceName value="a"/><slicing>
              <discriminator><type value="value"/><path value="system"/></discriminator>
              <rules value="closed"/></slicing></element>
            <element><path value="Patient.identifier.system"/><fixedUri value="{OWN}a"/></element>
            <element><path value="Patient.identifier"/><sliceName value="b"/></element>
            <element><path value="Patient.identifier.use"/><min value="1"/></element>
            <element><path value="Patient.identifier.system"/><fixedUri value="{OWN}b"/></element>
            </differential>""",
        ),
        "utf-8",
    )
    check = Validator(ig=own, profile=OWN + "p")
    found = {name: [issue.rule for issue in check(ids(name)).errors] for name in "abc"}
    assert found == {"a": [], "b": ["required"], "c": ["slice-closed"]}


def test_profiles_on_a_primitive_and_on_a_parameter_s_resource():
    short = profile("string", {"value": {"maxLength": 1}}, "short")
    own = profile(
        "Parameters",
        {
            "parameter.value[x]": typed("string", "short"),
            "parameter.resource": typed("Resource", "named"),
        },
    )
    for value, rule in (
        ({"valueString": "a"}, ""),
        ({"valueString": "ab"}, "max-length"),
        ({"resource": patient(name=[{"text": "A"}])}, ""),
        ({"resource": patient()}, "required"),
        ({"resource": observation()}, "type"),
    ):
        document = resource("Parameters", parameter=[{"name": "a"} | value])
        assert broken(document, own, short, NAMED) == rule


def test_a_profile_on_blood_pressure_narrows_its_slices():
    limit = {
        "component:SystolicBP": {},
        "component:SystolicBP.valueQuantity.value": {"maxValueDecimal": 300},
    }
    own = profile("Observation", limit) | {"baseDefinition": CORE + "bp"}
    category = concept("http://terminology.hl7.org/CodeSystem/observation-category", "vital-signs")
    for value, rule in ((120, ""), (301, "max-value")):
        amount = quantity(value, "mm[Hg]") | {"unit": "mmHg"}
        document = observation(
            category=[category],
            code=concept("http://loinc.org", "85354-9"),
            subject={"reference": "Patient/a"},
            effectiveDateTime="2024-01-01",
            component=[
                {"code": concept("http://loinc.org", code), "valueQuantity": amount}
                for code in ("8480-6", "8462-4")
            ],
        )
        assert broken(document, own) == rule


def test_each_claimed_profile_applies():
    own = profile("Patient", {"gender": {"min": 1}})
    document = patient(meta={"profile": [OWN + "p", OWN + "named"]})
    errors = checked(document, own, NAMED, url="").errors
    assert [issue.profile for issue in errors] == [OWN + "p", OWN + "named"]


def test_the_garbage_collector_runs_again_after_a_large_document():
    assert checked(patient(name=[{"text": "A" * 200_000}]), url="").valid and gc.isenabled()
