"""Checks run where they delay no call, and can be killed."""

import asyncio
import os
import signal
import subprocess
import sys
import time

import pytest

from clinsuite import RunRequest, Stopped
from clinsuite.judges.core import Attempt
from clinsuite.runners import graders
from clinsuite.runners.executor import ThisMachine
from clinsuite.validators.registry import NoResult
from support.cli import environment
from support.workspace import GOOD

CHECKS = """
import os, re, time
from pathlib import Path
from clinsuite import check

@check
def tricky(answer: str) -> bool:
    print("A check may print.")
    Path(__file__).with_name("pid").write_text(str(os.getpid()))
    if answer == "spin":
        re.match("(a+)+$", "a" * 99 + "!")
    if answer == "wait":
        time.sleep(600)
    if answer == "die":
        os._exit(3)
    if answer == "slow":
        time.sleep(0.2)
    return answer != "no"
"""


@pytest.fixture
def space(workspace):
    (workspace.folder / "checks.py").write_text(CHECKS)
    workspace.configure('checks = ["checks.py"]\nconcurrency = 1')
    workspace.add_case(body="must:\n  - {text: Passes, checks: [tricky]}")
    return workspace


@pytest.mark.parametrize(
    ("answer", "cause"),
    [("spin", "s of CPU time"), ("wait", "stopped after 3 s"), ("die", "status 3")],
)
def test_a_check_that_does_not_end_costs_only_its_own_answer(space, monkeypatch, answer, cause):
    monkeypatch.setattr(graders, "CPU_SECONDS", 1.5 if answer == "spin" else 20)
    monkeypatch.setattr(graders, "SECONDS", 3 if answer == "wait" else 60)
    monkeypatch.setattr(graders, "MAX_PROCESSES", 1)
    space.server.models["m"] = lambda request: answer if request.number == 2 else GOOD
    result = space.suite().run(request=RunRequest(["openai/m"], repeats=3))
    assert [run.status for run in space.runs()] == ["graded", "graded", "check_failed"]
    assert cause in result.problems[0] and result.scores[0].score is None
    with pytest.raises(Stopped):
        space.suite().check("A", answer)


@pytest.mark.parametrize("odd", ["die", "slow", "no"])
def test_each_answer_of_a_batch_gets_its_own_result(space, odd):
    space.add_case("B", "must:\n  - {text: Says no, checks: [{equals: 'no'}]}")
    cases = space.catalog().cases
    answers = [(cases[id], text) for text in ("yes", odd, "no") * 4 for id in "AB"]

    async def labels():
        machine = ThisMachine(space.settings().grading)
        grades = (machine.assess(case, Attempt(text)) for case, text in answers)
        results = await asyncio.gather(*grades, return_exceptions=True)
        await machine.close()
        return [type(own) if isinstance(own, Exception) else own.label for own in results]

    expected = {
        "A": {"yes": "correct", "slow": "correct", "no": "wrong", "die": NoResult},
        "B": {"yes": "wrong", "slow": "wrong", "no": "correct", "die": "wrong"},
    }
    assert asyncio.run(labels()) == [expected[case.id][text] for case, text in answers]


def test_ctrl_c_ends_a_check_that_never_would(space):
    space.server.models["m"] = "spin"
    command = [sys.executable, "-m", "clinsuite", *space.arguments()]
    process = subprocess.Popen(command, cwd=space.folder, env=environment(), stderr=subprocess.PIPE)
    pid = space.folder / "pid"
    while not (pid.exists() and pid.read_text()):
        assert process.poll() is None
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
    errors = process.communicate(timeout=15)[1].decode()
    assert process.returncode == 1 and "Interrupted" in errors and "Traceback" not in errors
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)
    assert space.only_run().status == "awaiting_judge"
