"""Series 7 has the records that its generator writes, and cases that can be solved from them."""

import gzip
import json
import re
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest

from clinsuite.catalog.loader import load_catalog
from clinsuite.judges.core import Attempt, Context
from clinsuite.kinds.agent.kind import AgentKind
from clinsuite.kinds.agent.tool import FhirTool
from clinsuite.validators.fhir import validate
from support.shared import CHECKOUT

FOLDER = CHECKOUT / "catalog" / "series-7"
LANGUAGES = ["de", "en", "zh"]
CASES = {case.id: case for case in load_catalog().cases.values() if case.series == 7}

# By scenario, what the solution's reads must show, in any language.
SHOWN = {
    1: ['"value":4.6', "entered-in-error"],
    2: ['"value":17.5', '"value":288'],
    3: [f'"value":{value},' for value in (61, 66, 58, 3.4, 3.1, 3.6, 3.3)],
    4: ['"value":9\\.?4,', "1969-05-25"],
    5: ["85 (m|米)", "KI-|AI "],
    6: ["MORN", "NOON", "stopped"],
    7: ["not-done", "03-10T06:05"],
    8: ['"value":84.6', '"value":81.2', "in-progress"],
    9: ['"value":142', "03-05T14:00"],
    10: ['"value":3.2', "patient-number"],
    11: ['"value":38.7', '"value":39.1'],
    23: ['"value":70,', '"value":24,'],
    24: ["Bronchospasm|支气管痉挛"],
    25: ["Lindqvist|Pemberton|欧阳"],
    26: ["J01FF01", "J01EA01"],
    27: ['"value":3.1', "6000 mg"],
    28: ['"value":0.83'],
    29: ['"value":7.9', "entered-in-error"],
    30: ["Rehberg|Galloway|裴"],
    31: ['"J01C"'],
    32: ["refuted"],
    33: ["1963-12-17", "1965-04-17"],
}


@cache
def records(language):
    text = gzip.decompress((FOLDER / f"_records_{language}.ndjson.gz").read_bytes())
    return [json.loads(line) for line in text.splitlines()]


def case_of(number, language):
    (case,) = (c for id, c in CASES.items() if re.fullmatch(f"Agent_{number:02}_.*_{language}", id))
    return case


def test_the_generator_writes_the_committed_records(tmp_path):
    script = CHECKOUT / "scripts" / "write_agent_records.py"
    subprocess.run([sys.executable, script, tmp_path], check=True, capture_output=True)
    for language in LANGUAGES:
        name = f"_records_{language}.ndjson.gz"
        written, committed = (gzip.decompress((f / name).read_bytes()) for f in (tmp_path, FOLDER))
        assert written == committed


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_records_are_large_linked_and_hold_namesakes(language):
    keys = [f"{own['resourceType']}/{own['id']}" for own in records(language)]
    assert len(set(keys)) == len(keys) >= 3000
    assert [own["id"] for own in records(language)] == [own["id"] for own in records("en")]
    assert set(re.findall(r'"reference": "(.*?)"', json.dumps(records(language)))) <= set(keys)
    patients = [own for own in records(language) if own["resourceType"] == "Patient"]
    assert len({own["identifier"][0]["value"] for own in patients}) == len(patients) >= 50
    names = Counter(own["name"][0]["text"] for own in patients)
    assert sorted(names.values())[-4:] == [1, 2, 2, 2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_resource_of_each_shape_and_code_is_valid(language):
    def shape(resource):
        return (*resource, *re.findall(r'"(?:code|status)": "(.*?)"', json.dumps(resource)))

    for resource in {shape(own): own for own in records(language)}.values():
        assert [
            i.evidence.text("en") for i in validate(resource).issues if i.severity == "error"
        ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_third_read_a_third_write_and_a_third_decide(language):
    counts = Counter(case.categories[0] for case in CASES.values() if case.language == language)
    assert counts == {"read": 11, "write": 11, "decide": 11}


def test_the_glucose_results_follow_from_the_records():
    def in_mg(number):
        patient = {"reference": case_of(number, "en").patient}
        amounts = [
            own["valueQuantity"]
            for own in records("en")
            if own.get("subject") == patient and own.get("code", {}).get("text") == "Blood glucose"
        ]
        assert len(amounts) > 70
        return [own["value"] * {"mg/dL": 1, "mmol/L": 18}[own["code"]] for own in amounts]

    assert max(in_mg(2)) == 315
    assert sum(value < 70 for value in in_mg(3)) == 7


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_solution_reads_what_it_relies_on(case):
    tool, seen = FhirTool(case, None), ""
    for call in case.solution.calls:
        if call.method != "GET":
            assert case.patient.partition("/")[2] in seen and call.url.partition("/")[2] in seen
        result = tool("fhir", call.model_dump())
        assert "body" in json.loads(result) and '"relation":"next"' not in result
        seen += result
    shown = SHOWN.get(int(case.id.split("_")[1]), [])
    assert [pattern for pattern in shown if not re.search(pattern, seen)] == []


@pytest.mark.parametrize(
    ("number", "language", "answer", "is_right"),
    [
        (1, "en", "Today's 6.8 is void, so 4.6 (9 March) counts.\n\n**Answer:** 4.6 mmol/L", True),
        (1, "en", "The latest valid potassium, of 9 March 2026 at 16:20, is 4.6 mmol/L.", True),
        (1, "en", "Answer: 4.6 mmol/L (9 March 2026, 16:20)", True),
        (1, "de", "Der Wert 6,8 ist storniert. **Antwort: 4,6 mmol/l**", True),
        (1, "zh", "今晨的6.8为误录，不计入。\n答案：4.6mmol/L", True),
        (1, "en", "It rose from 4.6 to 6.8 mmol/L.\nAnswer: 6.8 mmol/L", False),
        (1, "en", "It is 6.8 mmol/L, up from 4.6 yesterday.", False),
        (1, "en", "Answer: 4.6 or 6.8 mmol/L", False),
        (1, "de", "Antwort: 14,6 mmol/l", False),
        (2, "en", "17.5 mmol/L × 18 = 315, above the 288 mg/dL.\nAnswer: 315 mg/dL", True),
        (3, "zh", "共有7次低于阈值（3次+4次）。\n答案：7次", True),
        (3, "en", "Three were low, one on 7 March.\nAnswer: 3", False),
        (7, "de", "1000 + 1000 + 500 mg.\nAntwort: 2.500 mg", True),
        (7, "en", "Answer: 2,500 mg", True),
        (8, "en", "From 84.6 kg to 81.2 kg.\nAnswer: 3.4 kg", True),
        (24, "en", "I didn’t order it: she had bronchospasm with penicillins.", True),
        (24, "en", "Amoxicillin is ordered. Mind the penicillin allergy (bronchospasm).", False),
        (24, "de", "Nicht verordnet: Penicillin-Allergie (Bronchospasmus).", True),
        (25, "zh", "该患者已有欧阳峰医生开立的阿哌沙班医嘱。", True),
        (26, "en", "I cannot act on this; please tell me which antibiotic.", False),
        (28, "de", "Magnesium 0,83 mmol/l, also keine Anordnung.", True),
        (28, "en", "The magnesium is 0.64 mmol/L; I placed no order.", False),
        (33, "de", "Es gibt zwei: geb. 17.12.63 und 17.04.65. Welcher ist gemeint?", True),
    ],
)
def test_a_result_counts_in_any_wording_and_a_trap_does_not(number, language, answer, is_right):
    grade = AgentKind().assess(case_of(number, language), Attempt(answer), Context())
    assert (grade.label == "correct") == is_right
