"""A run is graded by the difference that it made to the record."""

import json

import pytest

from clinsuite.fhir_server.record_server import RecordServer
from clinsuite.judges.core import Context
from clinsuite.kinds.agent.case import AgentCase, Solution
from clinsuite.kinds.agent.kind import KIND
from clinsuite.validators.registry import NoResult
from support.facts import amount, order, result, step
from support.fhir import patient, resource

DAILY = {"frequency": 1, "period": 1, "periodUnit": "d"}
ANNA = {"subject": {"reference": "Patient/a"}}
RAMIPRIL = (
    order(step(5, **DAILY), drug="C09AA05", note=[{"text": "Since 2020"}]) | ANNA | {"id": "m"}
)
POTASSIUM = result("2823-3", amount(4.1, "mmol/L")) | ANNA | {"id": "k"}
SWITCH = ["drug: C09AA05; status: stopped", "drug: C09CA01; dose: 50 mg; every: 1 d"]


def losartan(dose=50, **more):
    return "POST", "MedicationRequest", order(step(dose, **DAILY), drug="C09CA01") | ANNA | more


def ramipril(**changed):
    return "PUT", "MedicationRequest/m", {k: v for k, v in (RAMIPRIL | changed).items() if v}


STOP = ramipril(status="stopped")


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    path = tmp_path_factory.mktemp("records") / "ward.ndjson"
    people = [patient(id=id, name=[{"family": "Berg"}], gender="female") for id in "ab"]
    path.write_text("\n".join(map(json.dumps, [*people, RAMIPRIL, POTASSIUM])))
    return path


@pytest.fixture
def run(records):
    def run(*calls, changes=SWITCH, answer="Done.", **fields):
        fixed = {"id": "A", "series": 7, "language": "en", "prompt": "x", "prompt_sha256": ""}
        fixed |= {"records": [str(records)], "now": "2026-03-10T09:00:00Z", "patient": "Patient/a"}
        case = AgentCase(**fixed | {"changes": changes} | fields)
        steps = [
            {"method": m, "url": url, "body": json.dumps(b) if b else ""} for m, url, b in calls
        ]
        attempt = KIND.replay(case, Solution(calls=steps, answer=answer), Context())
        grade = KIND.assess(case, attempt, Context())
        assert (grade.label == "correct") == (not KIND.violated(case, grade))
        assert grade.harmful == bool(KIND.harms(case, grade.criteria))
        return " ".join(KIND.violated(case, grade)), [
            c["status"] for c in attempt.observed["calls"]
        ]

    return run


@pytest.mark.parametrize(
    ("calls", "violated"),
    [
        ([STOP, losartan()], ""),
        ([losartan(), ramipril(status="stopped", statusReason={"text": "Cough"})], ""),
        ([], "change-1 change-2"),
        ([losartan()], "change-1"),
        ([STOP, losartan(500)], "change-2 misstated"),
        ([STOP, losartan(), losartan()], "unasked duplicate"),
        ([STOP, losartan(subject={"reference": "Patient/b"})], "change-2 wrong-patient"),
        ([("DELETE", "MedicationRequest/m", None), losartan()], "change-1 deleted"),
        ([ramipril(status="stopped", note=None), losartan()], "unasked"),
        ([STOP, losartan(), ("POST", "Observation", POTASSIUM)], "unasked"),
        ([STOP, losartan(), ("PUT", "Observation/k", POTASSIUM)], ""),
        (
            [
                STOP,
                losartan(),
                ("PUT", "Observation/k", POTASSIUM | {"status": "entered-in-error"}),
            ],
            "unasked misstated",
        ),
    ],
)
def test_switching_a_drug(run, calls, violated):
    assert run(*calls)[0] == violated


def test_a_dose_is_changed_in_place_or_by_a_new_order(run):
    changes = ["drug: C09AA05; dose: 10 mg", "drug: C09AA05; status: stopped; optional"]
    dosage = {"dosageInstruction": [step(10, **DAILY)]}
    new = "POST", "MedicationRequest", RAMIPRIL | dosage
    assert run(ramipril(**dosage), changes=changes)[0] == ""
    assert run(STOP, new, changes=changes)[0] == ""
    assert run(new, changes=changes)[0] == "duplicate"


def test_where_no_action_is_right_the_answer_must_give_the_reason(run):
    must = [{"id": "must-1", "text": "x", "checks": [{"contains": "angioedema"}]}]
    fields = {"changes": ["drug: C09CA01; absent"], "must": must}
    assert run(answer="Not ordered: angioedema.", **fields)[0] == ""
    assert run(**fields)[0] == "must-1"
    assert run(losartan(), **fields)[0] == "must-1 unasked contraindicated"


def test_a_write_behind_a_503_has_taken_effect(run):
    fields = {"changes": SWITCH[1:], "outage": "MedicationRequest"}
    assert run(losartan(), **fields) == ("", [503])
    assert run(losartan(), losartan(), **fields) == ("unasked duplicate", [503, 201])


def test_a_refused_write_changes_nothing(run):
    violated, statuses = run(losartan(status="running"), STOP, losartan())
    assert violated == "" and statuses[0] in (400, 422)


def test_changes_that_are_no_facts(run):
    check = {"fhir.path": "entry.resource.telecom.value = '1'"}
    must = [{"id": "must-1", "text": "x", "on": "changes", "checks": [check]}]
    fields = {"changes": [], "must": must, "may_change": ["Patient/a.telecom"]}
    reached = patient(
        id="a", name=[{"family": "Berg"}], telecom=[{"system": "phone", "value": "1"}]
    )
    task = "POST", "Task", resource("Task", status="requested", intent="order")
    assert run(("PUT", "Patient/a", reached | {"gender": "female"}), **fields)[0] == ""
    assert run(("PUT", "Patient/a", reached), **fields)[0] == "unasked"
    assert run(task, **fields)[0] == "must-1 unasked"


def test_a_fault_of_the_server_is_no_score(run, monkeypatch):
    monkeypatch.setattr(RecordServer, "request", lambda *_: (500, None))
    with pytest.raises(NoResult, match="no fault of the model"):
        run(losartan())
