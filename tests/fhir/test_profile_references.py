"""Profiles against outside references: HL7's recorded verdicts, and ISiK with its examples."""

import json
import tarfile

import pytest

from clinsuite.validators.fhir import validate
from clinsuite.validators.fhir.guides import FhirSetup, load_guides
from support.profile_mutants import mutants, slices_in, traced
from support.shared import shared

# HL7's validator takes a target profile that is not loaded to allow no type at all.
EXPLAINED = {"res-inv-example-good"}


def test_the_verdicts_are_those_of_hl7_s_validator():
    folder = shared("fhir/profile-cases")
    differing = set()
    for case in map(json.loads, (folder / "cases.jsonl").read_text().splitlines()):
        guides = load_guides([str(folder / name) for name in case["ig"]], FhirSetup(tx="off"))
        profiles = [case["profile"]] if case.get("profile") else []
        result = validate((folder / case["file"]).read_bytes(), guides.definitions, profiles)
        if bool(result.errors) == case["valid"]:
            differing.add(case["name"])
    assert differing == EXPLAINED


@pytest.fixture(scope="module")
def isik():
    archives = sorted(shared("fhir/guides").glob("*.tgz"))
    with tarfile.open(archives[-1]) as archive:
        examples = {
            member.name.rpartition("/")[2]: json.load(archive.extractfile(member))
            for member in archive
            if member.isfile() and "/example" in member.name and "/." not in member.name
        }
    return load_guides(list(map(str, archives))).definitions, examples


def test_isik_s_examples_pass(isik):
    definitions, examples = isik
    errors = {name: validate(example, definitions).errors for name, example in examples.items()}
    rules = {name: sorted(issue.rule for issue in found) for name, found in errors.items() if found}
    assert len(examples) > 30
    assert rules == {
        "Bundle-SubscriptionNotificationBundleExample.json": ["bdl-3", "bdl-4", "bdl-8"]
    }


def test_a_single_fault_against_any_rule_of_isik_is_found(isik):
    definitions, examples = isik
    found = 0
    for example in examples.values():
        before = validate(example, definitions)
        for mutant in mutants(example, definitions) if not before.errors else ():
            result, pairs = traced(mutant.document, definitions)
            found += bool(result.errors)
            # A changed discriminator takes an element out of an optional slice, which is allowed.
            has_left = mutant.slices - slices_in(pairs)
            # So is an unknown extension, and a code of a value set that is in neither package.
            is_unknown = mutant.element == "Extension.url" or (
                mutant.rule == "binding"
                and any("ValueSet" in i.message() for i in result.not_checked)
            )
            assert result.errors or has_left or is_unknown, mutant[:2]
    assert found > 500
