"""Each reference generator and query, through the sandbox and the FHIR server."""

import json
from pathlib import Path

import pytest
import yaml

from support.cohort import solved

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text(encoding="utf-8"))


def record(wording):
    entries = (entry.split("|") for entry in wording.split(" // "))
    return [
        {"topic": topic, "text": text, "timestamp": f"2024-06-{day}T08:00"}
        for day, (topic, text) in enumerate(entries, start=10)
    ]


def test_every_criterion_has_wordings(series):
    assert list(WORDINGS) == list(series)


@pytest.mark.parametrize("name", WORDINGS)
def test_reference_finds_the_same_under_other_ids_and_reads_new_wordings(series, on_reports, name):
    case = series[name]
    patients = {f"p{id}": reports for id, reports in json.loads(case.patients).items()}
    expected = [f"p{entry.patient}" for entry in case.gold]
    if name in on_reports:  # These references miss some of the gold: see test_case_reports.py.
        expected = [f"p{id}" for id in solved(case, case.reference).details["found"]]
    for side, wordings in WORDINGS[name].items():
        new = {f"{side}-{number}": record(text) for number, text in enumerate(wordings, start=1)}
        patients |= new
        expected += new if side == "meets" else []
    changed = case.model_copy(update={"patients": json.dumps(patients), "gold": ()})

    grade = solved(changed, case.reference)

    assert grade.details["failed_step"] is None, grade.reason
    assert grade.details["found"] == expected
    assert grade.details["invalid_fhir"] == []
