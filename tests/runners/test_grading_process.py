"""Checks run where they delay no call, and can be killed."""

import os
import signal
import subprocess
import sys
import time

import pytest

from clinsuite import RunRequest, Stopped
from clinsuite.runners import graders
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
    return True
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
