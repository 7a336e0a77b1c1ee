"""The shape of series 3, and that its data can tell reading from searching."""

import json
import re
import runpy
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "cohort_content.py"
LOCAL = "http://localhost:3456/api/terminology"


def records_of(case):
    patients = json.loads(case.patients)
    return {id: [report["text"] for report in reports] for id, reports in patients.items()}


def runs(text, length):
    """All stretches of that many Chinese characters."""
    return set(re.findall(f"(?=([一-鿿]{{{length}}}))", text))


def test_categories_and_splits_are_the_contest_s(series, on_stays):
    assert Counter(case.categories[0] for case in on_stays.values()) == {
        "Age": 2,
        "Alcohol Consumer": 1,
        "Consent": 1,
        "Device": 1,
        "Diagnostic": 6,
        "Disease": 2,
        "Encounter": 1,
        "Gender": 3,
        "Laboratory Examinations": 6,
        "Non-Neoplasm Stage": 1,
        "Nursing": 2,
        "Organ or Tissue Status": 3,
        "Risk Assessment": 1,
        "Sign": 1,
        "Smoking Status": 3,
        "Symptom": 4,
        "Therapy or Surgery": 7,
        "Neoplasm Status": 5,
        "Multiple": 1,
    }
    splits = Counter(case.split for case in series.values())
    assert splits == {"train": 17, "test-a": 17, "test-b": 17, "reports": 17}
    assert len({case.profile_id for case in series.values()}) == 68


@pytest.mark.parametrize(
    ("name", "count", "least", "most"), [("Adult", 51, 500, 900), ("RecentStroke", 30, 2000, 3000)]
)
def test_patients_share_little_wording(series, name, count, least, most):
    records = records_of(series[name])
    assert len(records) == count
    assert all(least <= len("".join(texts)) <= most for texts in records.values())
    stretches = [runs("。".join(texts), 6) for texts in records.values()]
    seen = Counter(stretch for own in stretches for stretch in own)
    assert max(sum(seen[stretch] > 1 for stretch in own) / len(own) for own in stretches) < 0.2


def test_each_gold_patient_has_a_sentence_of_their_record(series):
    for case in series.values():
        records = records_of(case)
        assert 3 <= len({entry.patient for entry in case.gold}) == len(case.gold), case.id
        for entry in case.gold:
            assert entry.evidence, (case.id, entry.patient)
            assert any(entry.evidence in text for text in records[entry.patient]), case.id


@pytest.mark.parametrize("part", ["on_stays", "on_reports"])
def test_neither_references_nor_prompts_quote_a_record(request, part):
    cases = list(request.getfixturevalue(part).values())
    text = "。".join(text for texts in records_of(cases[0]).values() for text in texts)
    phrases, sentences = runs(text, 9), runs(text, 12)
    for case in cases:
        assert not runs(case.reference, 9) & phrases, case.id
        assert not runs(case.system + case.prompt, 12) & sentences, case.id


def test_the_model_is_told_every_profile_and_code_that_the_query_names(series):
    for case in series.values():
        told = "\n".join(message["content"] for message in case.messages)
        query = case.service_code.partition("def select(")[2]
        profiles = re.findall(r'(?:\{PROFILE}/|extensions\(\w+, ")([\w-]+)', query)
        systems = re.findall(r"\{LOCAL}/([\w-]+)", query)
        wanted = [
            *(f'"{LOCAL}/StructureDefinition/{name}"' for name in profiles),
            *(f'"{LOCAL}/CodeSystem/{name}"' for name in systems),
            *(f"CodeSystem/{name}" for name in re.findall(r"\{HL7}/([\w-]+)", query)),
            *re.findall(r'\|([^{}|"\s]+)"', query),
            *re.findall(r'stays\(server, "([\w-]+)', query),
            *re.findall(r'"([A-Z]*\d[\w.*/-]*)"', query),
        ]
        assert wanted, case.id
        assert [text for text in wanted if text not in told] == [], case.id


def test_the_task_states_the_clock(series):
    assert all(f"{case.now:%Y-%m-%d %H:%M}" in case.system for case in series.values())


@pytest.mark.parametrize("part", ["on_stays", "on_reports"])
def test_plain_keyword_matching_is_useful_but_stays_under_0_7(request, part):
    keyword_matching = runpy.run_path(str(BENCHMARK))["keyword_matching"]
    scores = [keyword_matching(case).score for case in request.getfixturevalue(part).values()]
    assert min(scores) > 0
    assert fmean(scores) < 0.7
