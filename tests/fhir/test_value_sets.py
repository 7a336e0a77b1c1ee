"""Membership in value sets, and the code systems of packages."""

import pytest

from clinsuite.validators.fhir.definitions.value_sets import Code
from clinsuite.validators.fhir.terminology.lookup import is_member
from support.fhir import UCUM, code_system, resource
from support.terminology import (
    LOINC,
    NOT_CHECKED,
    OWN,
    SNOMED,
    coded,
    findings,
    listing,
    loaded,
    named_set,
    selecting,
)

ZOO = OWN + "zoo"


def animal(code, *children, **properties):
    stated = [{"code": name, "valueCode": value} for name, value in properties.items()]
    return {"code": code, "display": f"The {code}", "concept": list(children), "property": stated}


def zoo(**more):
    mammal = animal("mammal", animal("cat", animal("lion", legs="4")), animal("bat", legs="2"))
    concepts = [mammal, animal("bird", legs="2"), animal("dodo", parent="bird", status="retired")]
    return code_system(**{"url": ZOO, "concept": concepts} | more)


def verdicts(definitions, codes, system=ZOO, name="v"):
    return [is_member(Code(system, code), OWN + name, definitions) for code in codes.split()]


@pytest.mark.parametrize(
    ("rule", "members"),
    [
        (("concept", "is-a", "cat"), "cat lion"),
        (("concept", "descendent-of", "mammal"), "cat lion bat"),
        (("concept", "is-not-a", "mammal"), "bird dodo"),
        (("concept", "generalizes", "dodo"), "bird dodo"),
        (("concept", "child-of", "mammal"), "cat bat"),
        (("concept", "descendent-leaf", "mammal"), "lion bat"),
        (("concept", "in", "cat, bat"), "cat bat"),
        (("parent", "=", "mammal"), "cat bat"),
        (("legs", "=", "2"), "bat bird"),
        (("legs", "not-in", "2,3"), "mammal cat lion dodo"),
        (("legs", "exists", "false"), "mammal cat dodo"),
        (("code", "regex", ".at"), "cat bat"),
        (("legs", "regex", "[3-9]"), "lion"),
    ],
)
def test_filters(rule, members):
    definitions = loaded(zoo(), named_set("v", selecting(ZOO, *rule)))
    assert list(definitions.expansion(OWN + "v")[ZOO]) == members.split()
    assert verdicts(definitions, "unicorn") == [False]


@pytest.mark.parametrize("rule", [("wings", "=", "2"), ("code", "regex", "("), ("legs", "?", "")])
def test_a_filter_that_cannot_be_applied_leaves_the_code_open(rule):
    definitions = loaded(zoo(), named_set("v", selecting(ZOO, *rule)))
    assert verdicts(definitions, "cat unicorn") == [None, False]


def test_nested_sets_intersect_and_excludes_remove():
    both = {"valueSet": [OWN + "mammals", OWN + "bipeds"]}
    definitions = loaded(
        zoo(),
        named_set("mammals", selecting(ZOO, "concept", "is-a", "mammal")),
        named_set("bipeds", selecting(ZOO, "legs", "=", "2")),
        named_set("v", both),
        named_set("rest", {"system": ZOO}, exclude=[both, listing(ZOO, "cat")]),
        named_set("alive", compose={"inactive": False, "include": [{"system": ZOO}]}),
    )
    assert verdicts(definitions, "bat bird cat") == [True, False, False]
    assert verdicts(definitions, "bat bird cat", name="rest") == [False, True, False]
    assert verdicts(definitions, "bird dodo", name="alive") == [True, False]


def test_unknown_parts_leave_open_only_what_they_might_select():
    infarctions = selecting(SNOMED, "concept", "is-a", "22298006")
    rules = (infarctions, listing(ZOO, "cat"), {"system": OWN + "x"})
    definitions = loaded(named_set("v", *rules, exclude=[listing(SNOMED, "80891009")]))
    found = verdicts(definitions, "22298006 7771000 80891009 MI", SNOMED)
    assert found == [True, None, False, False]
    assert verdicts(definitions, "cat bat") == [True, False]
    assert verdicts(definitions, "a", OWN + "x") == [None]
    assert verdicts(definitions, "2951-2", LOINC) == [False]
    unsure = named_set("v", listing(ZOO, "cat"), exclude=[{"valueSet": [OWN + "absent"]}])
    assert verdicts(loaded(unsure), "cat bat") == [None, False]


def test_cycles_and_wide_nesting_end():
    sets = [named_set(f"n{n}", *[{"valueSet": [f"{OWN}n{n + 1}"]}] * 2) for n in range(40)]
    last = named_set("n40", {"valueSet": [OWN + "n0"]}, listing(ZOO, "cat"))
    definitions = loaded(*sets, last)
    assert verdicts(definitions, "cat bat", name="n0") == [True, None]
    assert definitions.expansion(OWN + "n0") == {ZOO: {"cat": None}}


@pytest.mark.parametrize(
    ("more", "absent"),
    [
        ({}, False),
        ({"total": 9}, None),
        ({"parameter": [{"name": "limitedExpansion", "valueString": "-1"}]}, None),
    ],
)
def test_a_published_expansion_decides_unless_it_is_cut_short(more, absent):
    entry = {"system": ZOO, "code": "mammal", "abstract": True}
    expansion = {"contains": [entry | {"contains": [{"system": ZOO, "code": "cat"}]}], **more}
    definitions = loaded(resource("ValueSet", url=OWN + "v", expansion=expansion))
    assert verdicts(definitions, "cat bat mammal") == [True, absent, absent]


def test_versions_of_a_value_set():
    old, new = (named_set("v", listing(ZOO, n), version=f"{n}.0.0") for n in ("9", "10"))
    for definitions in (loaded(new, old), loaded(new, below=loaded(old))):
        found = [verdicts(definitions, "9", name=f"v{v}") for v in ("", "|9.0.0", "|9.0", "|8")]
        assert found == [[False], [True], [True], [None]]


def test_units_are_members_by_their_grammar():
    definitions = loaded(named_set("v", selecting(UCUM, "canonical", "=", "g")))
    assert verdicts(definitions, "[lb_av] mL kilo", UCUM) == [True, False, False]
    assert verdicts(definitions.with_tx("off"), "mL", UCUM) == [None]


def test_stubs_fragments_and_letter_case():
    stub = resource("CodeSystem", url=ZOO, content="not-present")
    assert findings(coded(ZOO, "elk"), loaded(stub)) == NOT_CHECKED
    assert findings(coded(ZOO, "elk"), loaded(stub, below=loaded(zoo()))) == "error:unknown-code"
    assert findings(coded(ZOO, "elk"), loaded(zoo(), stub)) == "error:unknown-code"
    fragment = loaded(zoo(content="fragment"), named_set("v", {"system": ZOO}))
    assert verdicts(fragment, "cat elk") == [True, None]
    assert findings(coded(ZOO, "elk"), fragment) == NOT_CHECKED
    any_case = loaded(zoo(caseSensitive=False), named_set("v", listing(ZOO, "cat")))
    assert verdicts(any_case, "CAT BAT") == [True, False]


@pytest.mark.parametrize(
    ("display", "language", "found"),
    [
        ("the  CAT", None, ""),
        ("Die Katze", "en", ""),
        ("The bat", None, "error:display"),
        ("A pet", "en-GB", "error:display"),
        ("Der Kater", "de", "error:display"),
        ("Le chat", None, "warning:display-doubtful"),
        ("猫", "zh", "information:display-not-checked"),
    ],
)
def test_displays(display, language, found):
    german = [{"code": "cat", "designation": [{"language": "de", "value": "Die Katze"}]}]
    supplement = code_system(url=ZOO + "-de", content="supplement", supplements=ZOO, concept=german)
    definitions = loaded(supplement, below=loaded(zoo(language="en")))
    assert findings(coded(ZOO, "cat", language, display=display), definitions) == found


def test_the_displays_of_r4_s_own_systems_stay_unchecked():
    url = "http://hl7.org/fhir/administrative-gender"
    again = code_system(url=url, language="en", concept=[{"code": "male", "display": "Male"}])
    assert findings(coded(url, "male", "en", display="Man"), loaded(again)) == ""
