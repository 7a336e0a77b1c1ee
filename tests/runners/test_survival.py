"""The real command, killed, interrupted, doubled and short of disk."""

import resource
import signal
import sqlite3
import subprocess
import threading
import time
from contextlib import closing

import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.store.store import Store
from support.cli import COMMAND, environment, json_lines, suite
from support.model_server import verdict
from support.workspace import GOOD

RUNS, PLACES = 60, 4


@pytest.fixture
def arguments(workspace):
    workspace.add_case()
    return workspace.arguments(
        *("--judge", "openai/j", "--trust-judge", "--json"),
        *("--repeats", RUNS, "--concurrency", PLACES),
    )


def start(workspace, arguments, **more):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [*COMMAND, *arguments]
    return subprocess.Popen(command, cwd=workspace.folder, env=environment(), **pipes, **more)


def signalled_after(workspace, arguments, calls, number):
    """Sends the signal once the server has seen so many more calls. Later ones hang till then."""
    reached, sent = threading.Event(), threading.Event()
    target = len(workspace.server.requests) + calls

    def gated(reply):
        def respond(request):
            if len(workspace.server.requests) >= target:
                reached.set()
                sent.wait(60)
            return reply(request)

        return respond

    workspace.server.models |= {"m": gated(lambda request: GOOD), "j": gated(verdict)}
    process = start(workspace, arguments)
    assert reached.wait(60)
    process.send_signal(number)
    time.sleep(0.2)
    sent.set()
    errors = process.communicate(timeout=60)[1]
    return process.returncode, errors


def assert_complete(workspace, arguments):
    (summary,) = json_lines(suite(*arguments, cwd=workspace.folder))
    assert (summary["graded"], summary["score"]) == (RUNS, 1)
    assert [run.repeat for run in workspace.runs()] == list(range(1, RUNS + 1))
    with closing(sqlite3.connect(workspace.folder / "store.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_after_kill_9_only_calls_in_flight_are_paid_again(workspace, arguments):
    for calls in (50, 1):
        assert signalled_after(workspace, arguments, calls, signal.SIGKILL)[0] == -signal.SIGKILL
    assert_complete(workspace, arguments)
    assert len(workspace.server.requests) <= 2 * RUNS + 2 * PLACES


def test_ctrl_c_keeps_calls_in_flight_and_says_how_to_go_on(workspace, arguments):
    code, errors = signalled_after(workspace, arguments, 30, signal.SIGINT)
    assert code == 1 and "same command again" in errors and "Traceback" not in errors
    assert len(workspace.server.requests) < 2 * RUNS
    assert_complete(workspace, arguments)
    assert len(workspace.server.requests) == 2 * RUNS


def test_two_runs_on_one_store_keep_each_answer_with_its_own_grade(workspace, arguments):
    def model(request):
        time.sleep(0.02)
        return GOOD if request.number % 2 else "Heparin"

    workspace.server.models["m"] = model
    processes = [start(workspace, arguments) for _ in range(2)]
    assert [process.communicate(timeout=120)[1] for process in processes] == ["", ""]
    assert [process.returncode for process in processes] == [0, 0]
    runs = workspace.runs()
    assert len(runs) == RUNS
    assert all((run.grade.label == "correct") == (run.attempt.answer == GOOD) for run in runs)


def test_a_full_disk_is_one_message_and_loses_nothing(workspace, arguments):
    def little_space():
        resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, 600_000))

    process = start(workspace, arguments, preexec_fn=little_space)
    errors = process.communicate(timeout=60)[1]
    assert process.returncode == 2 and "free space" in errors and "Traceback" not in errors
    assert 0 < len(workspace.runs()) < RUNS
    assert_complete(workspace, arguments)
    assert len(workspace.server.requests) <= 2 * RUNS + 2 * PLACES


@pytest.mark.parametrize(
    ("change", "message"),
    [("PRAGMA user_version = 99", "newer release"), ("PRAGMA application_id = 0", "another")],
)
def test_a_store_that_is_not_ours_to_change_is_refused_untouched(tmp_path, change, message):
    Store.open(path := tmp_path / "store.sqlite").close()
    with closing(sqlite3.connect(path)) as database:
        database.execute(change)
    before = path.read_bytes()
    with pytest.raises(InputError, match=message):
        Store.open(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused(tmp_path):
    (path := tmp_path / "notes.txt").write_text("my notes\n" * 100, "utf-8")
    with pytest.raises(InputError, match="not a results store"):
        Store.open(path)
