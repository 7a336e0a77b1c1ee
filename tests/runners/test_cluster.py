"""A real scheduler and two worker processes on loopback."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import dask
import distributed
import pytest

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.loader import load_catalog
from clinsuite.judges.core import Context
from clinsuite.runners.caller import Caller, StopSignal
from clinsuite.runners.cluster import addresses, remote_calls
from clinsuite.runners.cluster.coordinator import Cluster
from clinsuite.runners.limits import EndpointLimit
from clinsuite.runners.model_spec import resolve_model
from support.cli import environment, json_lines, suite
from support.model_server import completion, verdict
from support.workspace import GOOD, PLAIN

WORKER_KEY = "key-that-only-the-workers-have"


def tls_variables(folder):
    """Dask's settings with a new authority, and one certificate from it for every role."""
    folder.mkdir()
    new = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
    for options in (
        "-subj /CN=authority -keyout ca.key -out ca.pem",
        "-subj /CN=node -keyout node.key -out node.pem -CA ca.pem -CAkey ca.key",
    ):
        command = f"openssl {new} {options}".split()
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    files = {"CA_FILE": "ca.pem"}
    for role in ("SCHEDULER", "WORKER", "CLIENT"):
        files |= {f"{role}__CERT": "node.pem", f"{role}__KEY": "node.key"}
    variables = {f"DASK_DISTRIBUTED__COMM__TLS__{k}": str(folder / v) for k, v in files.items()}
    return variables | {"DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION": "true"}


@pytest.fixture
def cluster(tmp_path):
    with started_cluster(tmp_path, {}) as address_and_workers:
        yield address_and_workers


@contextmanager
def started_cluster(tmp_path, tls):
    file = tmp_path / "scheduler.json"
    shared = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    shared += ["--protocol", "tls" if tls else "tcp"]

    def start(role, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *shared, *arguments]
        env = environment({"WORKER_KEY": WORKER_KEY, **tls})
        return subprocess.Popen(command, env=env, cwd=tmp_path, stderr=subprocess.DEVNULL)

    processes = [start("scheduler", "--port", "0", "--scheduler-file", file)]
    try:
        deadline = time.monotonic() + 60
        while not (file.exists() and file.read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        processes += [start("worker", address, "--no-nanny", "--nthreads", "1") for _ in range(2)]
        settings = {name[5:].lower().replace("__", "."): value for name, value in tls.items()}
        with dask.config.set(settings), distributed.Client(address) as client:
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


def test_a_check_without_a_result_costs_only_its_own_answer_the_score(workspace, cluster):
    workspace.add_case(body="must:\n  - {text: Plain, checks: [{regex: '^(A|AA)+(?!!)!?$'}]}")
    workspace.server.models["m"] = lambda request: "A" * 90 + "!" * (request.number == 0)
    run = workspace.arguments("--repeats", 4, "--cluster", cluster[0])
    suite(*run, cwd=workspace.folder, expect=1)
    assert sorted(run.status for run in workspace.runs()) == ["check_failed", *["graded"] * 3]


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


def test_a_lost_worker_s_call_counts_towards_max_cost(workspace, cluster):
    address, workers = cluster
    workspace.add_case(body=PLAIN)
    price = "input_price = 0\noutput_price = 200\nsampling = {max_tokens = 500}"
    workspace.configure(f'[models."openai/m"]\n{price}')

    def model(request):
        if request.number == 5:
            workers[0].kill()
        time.sleep(1)
        return completion(GOOD, usage=(9, 500))

    workspace.server.models["m"] = model
    workspace.run(repeats=20, max_cost=0.65, cluster=address)
    assert len(workspace.server.requests) == 6
    assert 0 < sum(run.status == "graded" for run in workspace.runs()) < 6


def test_a_frozen_worker_s_calls_go_to_the_other(workspace, cluster, monkeypatch):
    def model(request):
        if request.number == 0:
            cluster[1][0].send_signal(signal.SIGSTOP)
        return GOOD

    async def complete(calls, spec):
        return await Caller(spec, calls, EndpointLimit(8, None), StopSignal()).call(messages)

    async def run():
        connected = await Cluster.connect(cluster[0], Context())
        client = await connected.client(spec)
        try:
            return await asyncio.gather(*(complete(client, spec) for _ in range(8)))
        finally:
            await connected.close()

    monkeypatch.setattr(remote_calls, "SILENCE_SECONDS", 6)
    workspace.server.models["m"] = model
    messages = [{"role": "user", "content": "Which drug?"}]
    spec = resolve_model("openai/m", {}, api_base=workspace.server.url)
    assert [reply.text for reply in asyncio.run(run())] == [GOOD] * 8


def test_calls_go_in_batches_and_each_answer_is_stored_on_arrival(workspace, cluster, monkeypatch):
    sizes, submit, stored_meanwhile = [], distributed.Client.run, []

    def noting(client, function, *arguments, **options):
        if function.__name__ == "start_calls":
            sizes.append(len(arguments[1]))
        return submit(client, function, *arguments, **options)

    def model(request):
        deadline = time.monotonic() + 30
        while request.number == 0 and not stored_meanwhile and time.monotonic() < deadline:
            time.sleep(0.1)
            if sum(run.status == "graded" for run in workspace.runs()) == 7:
                stored_meanwhile.append(True)
        return GOOD

    monkeypatch.setattr(distributed.Client, "run", noting)
    workspace.add_case(body=PLAIN)
    workspace.server.models["m"] = model
    workspace.run(repeats=8, settings={"concurrency": 8}, cluster=cluster[0])
    assert sizes == [4, 4] and stored_meanwhile and len(workspace.server.requests) == 8


def test_tls_with_an_authority_of_one_s_own(workspace, tmp_path):
    workspace.add_case(body=PLAIN)
    price = "input_price = 0\noutput_price = 200\nsampling = {max_tokens = 500}"
    workspace.configure(f'[models."openai/m"]\n{price}')
    tls = tls_variables(tmp_path / "ours")
    with started_cluster(tmp_path, tls) as (address, _):
        assert address.startswith("tls://127.0.0.1:")
        run = workspace.arguments("--cluster", address, "--max-cost", 1)
        for unfit in ({}, tls_variables(tmp_path / "strangers")):
            assert "CA_FILE" in suite(*run, cwd=workspace.folder, env=unfit, expect=2).stderr
        assert not workspace.server.requests
        suite(*run, cwd=workspace.folder, env=tls)
    assert workspace.only_run().grade.label == "correct"


@pytest.mark.parametrize(
    "address",
    [
        "tcp://head.invalid:8786",
        "head.invalid:8786",
        "head.invalid",
        "ws://192.0.2.1:8786",
        "ucx://192.0.2.1:8786",
        "[2001:db8::1]:8786",
        "tcp://127.0.0.1.head.invalid:8786",
        "tcp://localhost@head.invalid:8786",
        "tls://tcp://head.invalid:8786",
        "0.0.0.0:8786",
        "",
    ],
)
def test_another_machine_without_tls_is_refused_before_connecting(workspace, monkeypatch, address):
    def forbidden(*arguments, **options):
        pytest.fail("tried to connect")

    monkeypatch.setattr(distributed, "Client", forbidden)
    monkeypatch.setattr(socket, "getaddrinfo", forbidden)
    monkeypatch.setattr(socket.socket, "connect", forbidden)
    workspace.add_case()
    with pytest.raises(InputError, match="has no TLS"):
        workspace.run(cluster=address)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("localhost:8786", "tcp://localhost:8786"),
        ("[::1]:8786", "tcp://[::1]:8786"),
        (" TLS://head.invalid:8786/", "tls://head.invalid:8786"),
    ],
)
def test_loopback_and_tls_are_accepted(typed, address):
    assert addresses.scheduler_address(typed) == address


def test_a_loopback_address_of_a_scheduler_that_is_open_to_the_network():
    with pytest.raises(InputError, match="scheduler listens at"):
        addresses.check_members({"address": "tcp://192.0.2.1:8786", "workers": {}})


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_worker_elsewhere_behind_a_loopback_scheduler(monkeypatch):
    # 127.0.0.2 stands in for another machine.
    monkeypatch.setattr(addresses, "_is_loopback", lambda host: host == "127.0.0.1")
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}

    async def connect():
        async with (
            distributed.Scheduler(host="127.0.0.1", port=0, **quiet) as scheduler,
            distributed.Worker(scheduler.address, host="127.0.0.2", **quiet),
        ):
            with pytest.raises(InputError, match=r"worker listens at tcp://127\.0\.0\.2"):
                await Cluster.connect(scheduler.address, Context())

    asyncio.run(connect())
