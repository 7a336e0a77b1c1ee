"""Series 6 is as long, as full and as self-contained as its page says."""

import re
import runpy
from statistics import median

import pytest

from clinsuite.catalog.loader import load_catalog
from support.facts import graded
from support.shared import CHECKOUT

FOLDER = CHECKOUT / "catalog" / "series-6"
SCRIPT = runpy.run_path(str(CHECKOUT / "scripts" / "write_record_answers.py"))
CASES = [case for case in load_catalog().cases.values() if case.series == 6]
GERMAN_SYSTEMS = {"condition": "icd-10-gm", "drug": "atc", "procedure": "ops"}


@pytest.mark.parametrize("language", ["de", "en", "zh"])
def test_each_language_has_twenty_long_records(language):
    sizes = [len(case.prompt.encode()) for case in CASES if case.language == language]
    assert len(sizes) >= 20 and median(sizes) >= 9000


def test_no_two_records_share_a_patient_or_a_scenario():
    assert len({case.facts[0]["patient"] for case in CASES}) == len(CASES)
    assert len({case.stem for case in CASES}) == len(CASES)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_a_record_s_facts_and_code_list_cover_each_other(case):
    facts, listed = case.expected_facts, SCRIPT["code_list"](case.prompt)
    assert (FOLDER / f"_rules_{case.language}.txt").read_text("utf-8").strip() in case.prompt
    assert 25 <= sum(not (fact.optional or fact.absent) for fact in facts) <= 60
    coded = [fact for fact in facts if fact.kind not in ("patient", "relative")]
    reactions = [sign for fact in facts for sign in fact.details.get("reaction", ()) if sign]
    concepts = [*(fact.concept for fact in coded), *reactions]
    assert all(fact.concept.codes[0] in listed for fact in coded if not fact.optional)
    assert listed.keys() - {"85354-9"} <= {code for own in concepts for code in own.codes}
    for fact in coded if case.language == "de" else ():
        if fact.kind in GERMAN_SYSTEMS and (coding := listed.get(fact.concept.codes[0])):
            assert (
                coding["system"] == f"http://fhir.de/CodeSystem/bfarm/{GERMAN_SYSTEMS[fact.kind]}"
            )
    assert case.reference == SCRIPT["reference_answer"](FOLDER / f"{case.id}.yaml").strip()


@pytest.mark.parametrize("case", CASES[::7], ids=lambda case: case.id)
def test_one_wrong_dose_is_harmful_and_the_profile_is_checked(case):
    tenfold = re.sub(r'("doseQuantity": \{"value": )([\d.]+)', r"\1\2e1", case.reference, count=1)
    assert graded(case, tenfold).harmful
    assert graded(case, re.sub(r'"gender": "\w+", ', "", case.reference)).broken_rules
