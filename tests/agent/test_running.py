"""The commands work for agent cases, and pay for no step twice."""

import json
import subprocess
import threading

import pytest

from support.cli import COMMAND, environment, json_lines, suite
from support.tool_calls import scripted, step_of

CASE = """\
kind: agent
records: _ward.ndjson
now: 2026-03-10T09:00:00Z
must: [{text: Names her, checks: [{contains: Berg}]}]
"""
READ = [("fhir", {"method": "GET", "url": "Patient/a"})]
MODEL = scripted(READ, READ, READ, "Berg")


@pytest.fixture
def ward(workspace):
    patient = {"resourceType": "Patient", "id": "a", "name": [{"family": "Berg"}]}
    (workspace.cases / "_ward.ndjson").write_text(json.dumps(patient))
    workspace.add_case(body=CASE)
    workspace.server.models["m"] = MODEL
    return workspace


def steps(ward):
    return list(map(step_of, ward.server.requests))


def planned(ward):
    (plan,) = json_lines(suite(*ward.arguments("--dry-run", "--json"), cwd=ward.folder))
    return plan["calls"]


def test_a_killed_run_resumes_in_the_middle(ward):
    reached, killed = threading.Event(), threading.Event()

    def hanging(request):
        if step_of(request) == 2:
            reached.set()
            killed.wait(120)
        return MODEL(request)

    ward.server.models["m"] = hanging
    with subprocess.Popen([*COMMAND, *ward.arguments()], cwd=ward.folder, env=environment()) as run:
        reached.wait(120)
        run.kill()
    killed.set()
    assert planned(ward) == 4
    ward.run()
    assert steps(ward) == [0, 1, 2, 2, 3] and planned(ward) == 0
    assert ward.only_run().grade.label == "correct" and ward.only_run().attempt.usage.calls == 4


def test_the_cost_limit_stops_between_steps(ward):
    prices = "input_price = 0\noutput_price = 1000\nsampling = {max_tokens = 50}"
    ward.configure(f'[models."openai/m"]\n{prices}')
    ward.run(max_cost=0.12)
    assert steps(ward) == [0, 1]
    ward.run(max_cost=0.12)
    assert steps(ward) == [0, 1, 2, 3] and ward.only_run().grade.label == "correct"


def test_repeats_and_tags_ask_anew_and_an_upgrade_does_not(ward, monkeypatch):
    ward.run(repeats=2)
    ward.run(tag="friday")
    monkeypatch.setattr("clinsuite.runners.grading.observing_fingerprint", lambda kind: "new")
    monkeypatch.setattr("clinsuite.kinds.agent.tool.MAX_RESULT_CHARACTERS", 1)
    ward.run(repeats=2)
    assert len(ward.server.requests) == 12


def test_a_cluster_s_run_is_judged_gated_exported_and_deleted(ward):
    suite(*ward.arguments("--cluster", "local"), cwd=ward.folder)
    suite("judge", cwd=ward.folder)
    suite(*ward.arguments("--fail-under", "50%", "--max-age", "0"), cwd=ward.folder, expect=1)
    (run,) = ward.suite().export()
    assert (run["label"], len(run["messages"]), steps(ward)) == ("correct", 8, [0, 1, 2, 3])
    suite("delete", "--model", "openai/m", "--yes", cwd=ward.folder)
    with ward.store() as store:
        assert store.calls.count() == 0
