"""A real scheduler and two worker processes on loopback."""

import json
import subprocess
import sys
import threading
import time

import pytest

from clinsuite.catalog.loader import load_catalog
from support.cli import environment, json_lines, suite
from support.model_server import verdict
from support.workspace import GOOD

WORKER_KEY = "key-that-only-the-workers-have"


@pytest.fixture
def cluster(tmp_path):
    file = tmp_path / "scheduler.json"
    shared = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]

    def start(role, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *shared, *arguments]
        env = environment({"WORKER_KEY": WORKER_KEY})
        return subprocess.Popen(command, env=env, cwd=tmp_path, stderr=subprocess.DEVNULL)

    processes = [start("scheduler", "--port", "0", "--scheduler-file", file)]
    try:
        deadline = time.monotonic() + 60
        while not (file.exists() and file.read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        processes += [start("worker", address, "--no-nanny", "--nthreads", "1") for _ in range(2)]
        from distributed import Client

        with Client(address) as client:
            client.wait_for_workers(2, timeout=60)
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def results(workspace, store, *more):
    runs = json_lines(suite("export", "--store", store, *more, cwd=workspace.folder))
    return [[run[key] for key in ("case", "repeat", "score", "answer", "criteria")] for run in runs]


def test_results_equal_one_machine_s_though_a_worker_is_killed(workspace, cluster):
    address, workers = cluster
    for number in range(20):
        workspace.add_case(f"C{number}")
    workspace.configure('[models."openai/m"]\napi_key_env = "WORKER_KEY"')
    killed = threading.Event()

    def model(request):
        if request.number == 15:
            workers[0].kill()
            killed.set()
        time.sleep(0.05)
        return GOOD if "C1" in request.text else f"Heparin for {request.text}"

    workspace.server.models |= {"m": model, "j": verdict}
    run = workspace.arguments("--judge", "openai/j", "--trust-judge", "--repeats", 3)
    suite(*run, "--cluster", address, "--store", "cluster.sqlite", cwd=workspace.folder)
    assert killed.is_set()
    sent = {request.headers["authorization"] for request in workspace.server.calls("m")}
    assert sent == {f"Bearer {WORKER_KEY}"}

    suite(*run, "--store", "one.sqlite", cwd=workspace.folder, env={"WORKER_KEY": "another"})
    spread = results(workspace, "cluster.sqlite")
    assert len(spread) == 60 and {row[2] for row in spread} == {0.8, 1}
    assert spread == results(workspace, "one.sqlite")


def test_limits_hold_across_the_workers_of_a_local_cluster(workspace):
    workspace.add_case()
    workspace.server.models["m"] = lambda request: time.sleep(0.3) or GOOD
    run = workspace.arguments("--repeats", 24, "--concurrency", 6, "--cluster", "local")
    result = suite(*run, cwd=workspace.folder)
    assert (len(workspace.runs()), workspace.server.most_in_flight) == (24, 6)
    assert "distributed" not in result.stderr and "Unclosed" not in result.stderr


def test_workers_run_the_sandbox(workspace, cluster):
    case = next(case for case in load_catalog().cases.values() if case.kind == "cohort")
    workspace.server.models["m"] = case.reference
    (workspace.folder / "suite.toml").unlink()
    run = workspace.arguments("--case", case.id, "--json")
    (spread,) = json_lines(suite(*run, "--cluster", cluster[0], cwd=workspace.folder))
    (alone,) = json_lines(suite(*run, "--store", "one.sqlite", cwd=workspace.folder))
    assert spread["score"] == alone["score"] > 0


def test_a_key_missing_on_the_workers_is_named(workspace, cluster):
    workspace.add_case()
    workspace.configure('[models."openai/m"]\napi_key_env = "ONLY_HERE"')
    run = workspace.arguments("--cluster", cluster[0])
    result = suite(*run, cwd=workspace.folder, env={"ONLY_HERE": "x"}, expect=2)
    assert "On the worker" in result.stderr and "ONLY_HERE" in result.stderr
