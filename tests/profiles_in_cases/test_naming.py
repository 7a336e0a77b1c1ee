"""A case, a series and a sheet name guides and profiles."""

import json
import shutil

import pytest

from clinsuite.catalog.errors import InputError, Stopped
from support.cli import suite
from support.guides import (
    BASE,
    ENCOUNTER,
    MENTIONS,
    NAMED,
    NAMELESS,
    PATIENT,
    VISIT,
    bundle,
    write_guide,
)

NAMES = f"guides: guide\nprofile: {PATIENT}\n"


def label(space, resource, case="A"):
    return space.suite().check(case, json.dumps(resource)).label


def test_a_profile_applies_to_each_resource_of_its_type(space):
    space.add_case(body=NAMES)
    space.add_case("B", f"guides: [guide]\nprofile: [{PATIENT}, {ENCOUNTER}]\n")
    space.add_case("C", NAMES + MENTIONS)
    checking = space.suite()
    for case, resource, expected in [
        ("A", NAMED, "correct"),
        ("A", NAMELESS, "wrong"),
        ("A", "I cannot help.", "wrong"),
        ("A", VISIT, "wrong"),
        ("A", bundle(NAMED, VISIT), "correct"),
        ("A", bundle(NAMED, NAMELESS), "wrong"),
        ("A", bundle(NAMED, bundle(NAMELESS)), "wrong"),
        ("A", bundle(VISIT), "wrong"),
        ("B", bundle(NAMED, VISIT), "correct"),
        ("B", NAMED, "wrong"),
        ("C", NAMED, "correct"),
        ("C", NAMELESS, "mostly_correct"),
    ]:
        assert checking.check(case, json.dumps(resource)).label == expected, (case, resource)


def test_a_claim_counts_only_where_the_guides_hold_the_profile(space):
    space.add_case(body="guides: guide\nvalid_fhir: true\n" + MENTIONS)
    space.add_case("B", "valid_fhir: true\n" + MENTIONS)
    space.add_case("C", NAMES)
    claims = NAMELESS | {"meta": {"profile": [PATIENT]}}
    assert label(space, claims) == "mostly_correct"
    plain = space.suite().check("B", json.dumps(claims))
    assert (plain.label, plain.not_checked) == ("correct", {"profiles": (PATIENT,)})
    assert label(space, NAMED | {"meta": {"profile": [f"{BASE}/other"]}}, "C") == "correct"


def test_a_profile_that_cannot_be_decided_gives_no_score(space):
    address = {"type": [{"code": "Address", "profile": [f"{BASE}/address"]}]}
    write_guide(space.cases / "guide", address=address)
    space.add_case(body=NAMES)
    with pytest.raises(Stopped, match=f"could not be fully checked.*{BASE}/address"):
        label(space, NAMED | {"address": [{"city": "Bonn"}]})
    assert label(space, NAMELESS | {"address": [{"city": "Bonn"}]}) == "wrong"


def test_a_series_gives_defaults_which_an_extending_case_keeps(space):
    (space.cases / "series.yaml").write_text(NAMES)
    (space.cases / "guide" / "sushi-config.yaml").write_text("id: example\n")
    (space.cases / "guide" / "ignoreWarnings.txt").write_text("")
    space.add_case(body=MENTIONS)
    space.add_case("B", "profile: []\n" + MENTIONS)
    space.suite().new("C", 102, like="A")
    labels = [label(space, NAMELESS, case) for case in "ABC"]
    assert labels == ["mostly_correct", "correct", "mostly_correct"]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (f"guides: gide\nprofile: {PATIENT}\n", r"A.yaml, line 3: guides: .*gide"),
        (f"guides: example.none#1.0.0\nprofile: {PATIENT}\n", r"A.yaml, line 3: guides: .*none"),
        (f"guides: guide\nprofile: {PATIENT}x\n", r"A.yaml, line 4: profile: .* do not hold"),
        (f"profile: {PATIENT}\n", r"A.yaml, line 3: profile: .* do not hold"),
        ("profile: http://hl7.org/fhir/StructureDefinition/Age\n", "not a profile of a resource"),
    ],
)
def test_a_wrong_name_stops_a_run_before_any_call(space, names, message):
    space.add_case(body=names)
    assert [case.id for case in space.suite().cases()] == ["A"]
    with pytest.raises(InputError, match=message) as stop:
        space.run()
    assert space.server.calls("m") == []
    assert space.suite().lint() == {"A": [str(stop.value)]}


@pytest.mark.parametrize("headings", ["Leitfäden,Profil", "guides,profile", "实施指南,规范"])
def test_a_sheet_names_them_from_its_own_folder(space, headings):
    sheet = space.folder / "sheets" / "cases.csv"
    write_guide(sheet.parent / "ig")

    def write(url):
        sheet.write_text(f"id,prompt,{headings}\nS,Write it.,ig,{url}\n", "utf-8")

    write(PATIENT)
    assert space.suite().import_cases(sheet).omissions == []
    assert space.suite().import_cases(sheet, update=True).unchanged == ["S"]
    write(ENCOUNTER)
    assert space.suite().import_cases(sheet, update=True).changed == ["S"]
    space.folder = shutil.move(space.folder, space.folder.with_name("moved"))
    assert (label(space, VISIT, "S"), label(space, NAMED, "S")) == ("correct", "wrong")


def test_a_series_default_is_no_edit_of_an_imported_case(space):
    (space.cases / "series.yaml").write_text(NAMES)
    sheet = space.folder / "cases.csv"
    sheet.write_text("id,prompt,contains\nS,Write it.,Patient\n")
    space.suite().import_cases(sheet, series=1)
    sheet.write_text("id,prompt,contains\nS,Write it.,resourceType\n")
    assert space.suite().import_cases(sheet, update=True).changed == ["S"]
    assert label(space, NAMELESS, "S") == "mostly_correct"


def test_the_terminology_option_is_checked(space):
    assert "--tx" in suite("lint", "--tx", "of", cwd=space.folder, expect=2).stderr


def test_a_rule_that_is_not_understood_gives_no_score(space):
    rule = {"key": "w-1", "severity": "error", "human": "Odd", "expression": "family.odd()"}
    write_guide(space.cases / "guide", name={"constraint": [rule]})
    space.add_case(body=NAMES)
    with pytest.raises(Stopped, match=r"could not be fully checked.*w-1"):
        label(space, NAMED)
