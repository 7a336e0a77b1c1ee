"""A document is valid, invalid or undecided, and the message says what to load."""

import json
from pathlib import Path

import pytest

from clinsuite import InputError, Validator, validate
from clinsuite.validators.fhir import validation
from clinsuite.validators.fhir.publishers import packages_for
from clinsuite.validators.fhir.terminology import TerminologyOutage
from support.cli import json_lines, suite
from support.fhir import observation, patient
from support.packages import OWN, claiming, home, profile  # noqa: F401

pytestmark = pytest.mark.usefixtures("home")


def saved(name, *values, indent=None):
    Path(name).write_text("\n".join(json.dumps(value, indent=indent) for value in values), "utf-8")
    return name


def test_the_exit_code_is_that_of_the_worst_file():
    good, bad = saved("good.json", patient()), saved("bad.json", claiming("a", gender="m"))
    unknown = saved("open.json", claiming("a"))
    lines = json_lines(suite("validate", bad, unknown, good, "--json", cwd=".", expect=1))
    assert [line["valid"] for line in lines] == [False, None, True]
    result = suite("validate", unknown, good, "--lang", "de", cwd=".", expect=3)
    assert "open.json: unentschieden" in result.stdout and ": nicht geprüft [" in result.stdout
    assert suite("validate", unknown, "--base-only", cwd=".").stdout == "open.json: valid\n"


def sliced(kind, path, *rules):
    slicing = {"discriminator": [{"type": kind, "path": path}], "rules": "open"}
    whole = {"path": "Patient.name", "slicing": slicing}
    return profile("a", elements=[whole, *rules])


def test_a_finding_names_profile_slice_and_line_on_each_line_of_ndjson():
    rules = sliced(
        "value",
        "use",
        {"path": "Patient.name", "sliceName": "legal"},
        {"path": "Patient.name.use", "fixedCode": "official"},
        {"path": "Patient.name.family", "min": 1},
    )
    saved("all.ndjson", patient(), patient(name=[{"use": "official"}]))
    options = ("--ig", saved("a.json", rules), "--profile", OWN + "a", "--json", "--lang", "zh")
    (line,) = json_lines(suite("validate", "all.ndjson", *options, cwd=".", expect=1))
    (issue,) = line["issues"]
    assert (issue["profile"], issue["slice"], issue["line"]) == (OWN + "a", "legal", 2)
    assert issue["element"] == "Patient.name:legal.family" in issue["message"]


def test_notes_on_many_lines_do_not_crowd_out_the_one_that_decides():
    lines = [patient(extension=[{"url": f"{OWN}{n}", "valueCode": "a"}]) for n in range(1001)]
    assert validate("\n".join(map(json.dumps, lines))).valid is True
    assert validate("\n".join(map(json.dumps, [*lines, claiming("a")]))).valid is None


def test_notes_in_one_resource_do_not_either():
    unknown = [{"url": f"{OWN}{n}", "valueCode": "a"} for n in range(1001)]
    assert validate(claiming("a", extension=unknown)).valid is None


@pytest.mark.parametrize(
    ("severity", "expression", "verdict"),
    [("error", "name.frobnicate()", None), ("warning", "name.frobnicate()", True)],
)
def test_an_invariant_that_is_not_understood(severity, expression, verdict):
    rule = {"key": "a-1", "severity": severity, "human": "x", "expression": expression}
    source = saved("a.json", profile("a", elements=[{"path": "Patient", "constraint": [rule]}]))
    result = validate(claiming("a"), ig=source)
    assert result.valid is verdict
    assert [(issue.rule, issue.profile) for issue in result.not_checked] == [("a-1", OWN + "a")]


def test_a_slice_that_needs_a_missing_profile():
    typed = [{"code": "HumanName", "profile": [OWN + "name"]}]
    rules = sliced("profile", "$this", {"path": "Patient.name", "sliceName": "n", "type": typed})
    result = validate(claiming("a", name=[{"text": "A"}]), ig=saved("a.json", rules))
    assert result.valid is None
    assert [OWN + "name" in i.message() for i in result.issues if i.is_undeciding] == [True]


def test_another_version_and_another_type_are_named():
    source = saved("a.json", profile("a", version="2.0.0"))
    result = validate(claiming("a|1.0.0"), ig=source)
    assert result.valid is None and "its version 2.0.0 is loaded" in result.issues[0].message()
    (issue,) = validate(observation(), ig=source, profile=OWN + "a").errors
    assert "for the type Patient, but the document's type is Observation" in issue.message()


def test_an_outage_is_undecided_and_hides_no_error(monkeypatch):
    offline = validation.validate_document

    def without_server(document, definitions, *more):
        if definitions.tx:
            raise TerminologyOutage("the server is down")
        return offline(document, definitions, *more)

    monkeypatch.setattr(validation, "validate_document", without_server)
    check = Validator(tx="http://127.0.0.1:9")
    assert [check(patient(gender=code)).valid for code in ("male", "m")] == [None, False]
    assert "the server is down" in check(patient()).issues[0].message("zh")


@pytest.mark.parametrize(
    ("url", "first"),
    [
        ("https://gematik.de/fhir/isik/StructureDefinition/ISiKPatient", "de.gematik.isik-basis"),
        ("http://fhir.de/StructureDefinition/coverage-de-gkv", "de.basisprofil.r4#1.5.0"),
        ("https://fhir.kbv.de/StructureDefinition/KBV_PR_ERP_Bundle", "kbv.ita.erp#VERSION"),
        ("http://hl7.org/fhir/us/core/StructureDefinition/us-core-patient", "hl7.fhir.us.core#"),
    ],
)
def test_the_package_of_a_profile(url, first):
    assert packages_for(url, ["de.basisprofil.r4#1.5.0"])[0].startswith(first)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"base_only": True, "profile": OWN}, "leave out --profile"),
        ({"fhir_version": "R5", "ig": "a.json"}, "are for FHIR R4"),
        ({"profile": "a.json"}, "canonical URL"),
        ({"registry": "packages.example.org"}, "must be a URL"),
        ({"ig": 3}, "`ig` takes"),
    ],
)
def test_options_that_make_no_sense_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        Validator(**options)
