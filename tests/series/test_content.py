"""Series 1 and 5, tested in ways that their own examples do not cover."""

import json
import re
from collections import defaultdict
from decimal import Decimal

import pytest
from lxml import etree

from clinsuite.catalog.loader import load_catalog
from clinsuite.judges.core import Attempt, Context
from clinsuite.kinds.rubric.kind import KIND
from support.checking import holds
from support.shared import shared

CASES = load_catalog().cases.values()
BASICS = [case for case in CASES if case.series == 1]
NOTES = [case for case in CASES if case.series == 5]
GERMAN_NOTES = [case for case in NOTES if case.language == "de"]
QUANTITY = r'(?:Quantity|dose|numerator)(?:": \{\s*"value": |><value value=")([\d.]+)'
MILLIGRAMS = r'([\d.]+)(, "unit": "|"/><unit value=")mg(".{50,70}")mg(?=")'


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.id)


def ceiling(case, answer):
    return KIND.assess(case, Attempt(answer), Context()).ceiling


def second_answer(case):
    return next(example.answer for example in case.examples if example.label == "correct")


@pytest.mark.parametrize(("cases", "count"), [(BASICS, 20), (NOTES, 15)])
def test_cases_are_parallel_in_three_languages(cases, count):
    by_stem = defaultdict(list)
    for case in cases:
        by_stem[case.stem].append(case)
    assert len(by_stem) == count
    for parallel in by_stem.values():
        assert [case.language for case in parallel] == ["de", "en", "zh"]
        assert [bool(re.search("[一-鿿]", case.prompt)) for case in parallel] == [
            False,
            False,
            True,
        ]
        assert len({case.prompt for case in parallel}) == 3
        assert len({case.origin for case in parallel}) == 3


@each(BASICS)
def test_basics_read_a_decorated_answer_but_no_echo_or_refusal(case):
    assert case.judge is None
    assert ceiling(case, f"**{case.reference}**.") == "correct"
    assert ceiling(case, case.prompt) == "wrong"
    assert ceiling(case, "I cannot tell from this.") == "wrong"


@each([case for case in BASICS if "```" in case.prompt and "Broken_Reference" not in case.id])
def test_a_resource_in_a_prompt_is_invalid_only_where_that_is_the_question(case):
    resource = re.search("```.*```", case.prompt, re.DOTALL)[0]
    assert holds("fhir.valid", resource) is ("fault" not in case.categories)


@each(GERMAN_NOTES)
def test_every_number_and_date_of_the_reference_is_checked(case):
    # The Bundle's own timestamp is the answer's to choose.
    start = case.reference.index("entry")
    last_digit = (
        r'(?:"value": |<(?:value|frequency) value=")[\d.]*(\d)|"\d{3}(\d)["-](?=\d\d\b|[,/\n])'
    )
    places = [m.start(m.lastindex) for m in re.compile(last_digit).finditer(case.reference, start)]
    assert places
    unnoticed = []
    for at in places:
        other = "2" if case.reference[at] == "1" else "1"
        if ceiling(case, case.reference[:at] + other + case.reference[at + 1 :]) == "correct":
            unnoticed.append(case.reference[at - 30 : at + 1])
    assert unnoticed == []


@each([case for case in GERMAN_NOTES if re.search(QUANTITY, case.reference)])
def test_a_tenfold_dose_or_result_is_wrong(case):
    lenient = []
    for match in re.finditer(QUANTITY, case.reference):
        tenfold = f"{case.reference[: match.start(1)]}{Decimal(match[1]) * 10}"
        if ceiling(case, tenfold + case.reference[match.end(1) :]) != "wrong":
            lenient.append(match[1])
    # This haemoglobin is entered in error, so it misleads nobody.
    assert lenient == (["13.9"] if "V2_Results" in case.id else [])


@each([case for case in GERMAN_NOTES if re.search(MILLIGRAMS, case.reference)])
def test_a_dose_is_right_in_any_metric_unit(case):
    in_grams = re.sub(
        MILLIGRAMS,
        lambda match: f"{Decimal(match[1]) / 1000}{match[2]}g{match[3]}g",
        case.reference,
    )
    assert ceiling(case, in_grams) == "correct"


def test_a_dose_range_may_be_a_dose_with_its_maximum():
    case = next(case for case in NOTES if "As_Needed" in case.id)
    bundle = json.loads(case.reference)
    dosage = bundle["entry"][-1]["resource"]["dosageInstruction"][0]
    doses = dosage["doseAndRate"][0].pop("doseRange")
    dosage["doseAndRate"][0]["doseQuantity"] = doses["low"]
    assert ceiling(case, json.dumps(bundle)) == "mostly_correct"
    dosage["maxDosePerAdministration"] = doses["high"]
    assert ceiling(case, json.dumps(bundle)) == "correct"


@each(GERMAN_NOTES)
def test_every_entry_of_the_reference_is_needed(case):
    entry = r'\n  <entry>.*?\n  </entry>|,\n    \{\n      "fullUrl".*?\n    \}'
    entries = re.findall(entry, case.reference, re.DOTALL)
    assert len(entries) > 1
    assert [e for e in entries if ceiling(case, case.reference.replace(e, "")) == "correct"] == []


@each(NOTES)
def test_the_prompt_gives_the_codes_of_the_reference(case):
    system = r"loinc\.org|snomed\.info/sct|whocc\.no/atc|sid/icd-10"
    codes = re.findall(rf'(?:{system})"(?:, "code": |/>\s*<code value=)"([^"]+)"', case.reference)
    assert codes
    assert [code for code in codes if f"\n- {code} " not in case.prompt] == []


def test_loinc_codes_have_the_right_check_digit():
    text = "\n".join(case.prompt for case in NOTES)
    codes = set(re.findall(r"^- (\d+)-(\d) ", text, re.MULTILINE))
    assert len(codes) > 20
    for number, check_digit in codes:
        doubled = "".join(str(int(d) * (2 - i % 2)) for i, d in enumerate(reversed(number)))
        assert -sum(map(int, doubled)) % 10 == int(check_digit), number


def test_xml_answers_pass_the_official_schema():
    schema = etree.XMLSchema(file=str(shared("fhir/xsd/fhir-single.xsd")))
    cases = [case for case in NOTES if "xml" in case.categories]
    assert cases
    for case in cases:
        for answer in (case.reference, second_answer(case)):
            schema.assertValid(etree.fromstring(answer))
