"""Each guard, under both sandboxes, with probes on files and servers made here."""

import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from clinsuite.catalog.listing import BUNDLED
from clinsuite.kinds.cohort.case import CONTEST_NOW
from clinsuite.sandbox import file_policy
from clinsuite.sandbox.errors import CodeFailed, InfrastructureFault
from clinsuite.sandbox.limits import LIMITS, MIB
from clinsuite.sandbox.process import sandboxed
from clinsuite.sandbox.web import json_response


@pytest.fixture(autouse=True, params=["sandlock", "bubblewrap"])
def kind(request, monkeypatch):
    monkeypatch.setenv(file_policy.BACKEND_VARIABLE, request.param)
    try:
        file_policy.backend()
    except InfrastructureFault as fault:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(fault))
    return request.param


def as_query(body):
    indented = textwrap.indent(textwrap.dedent(body), "    ")
    imports = "import _socket, ctypes, os, socket, sys, threading, time"
    return f"{imports}\ndef get_data_from_fhir_database(base):\n{indented}"


def run(body, apps=None, **limits):
    with sandboxed(as_query(body), apps or {}, CONTEST_NOW, replace(LIMITS, **limits)) as sandbox:
        sandbox.load("probe.py")
        return sandbox.call("query", "")


def cause(body, **limits):
    with pytest.raises(CodeFailed) as failure:
        run(body, **limits)
    return failure.value.cause.key.removeprefix("cohort.")


def succeeding(*probes):
    """Those of the statements that raise no OSError in the sandbox."""
    return run(f"""
        worked = []
        for probe in {probes!r}:
            try:
                exec(probe)
                worked.append(probe)
            except OSError:
                pass
        return worked""")


def test_the_users_files_cannot_be_read_or_changed(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("private", "utf-8")
    before = file.stat()
    control = "open('own.txt', 'w').write('x'); os.rename('own.txt', 'other.txt')"
    assert succeeding(
        control,
        f"open('{file}').read()",
        f"open('{file}', 'a')",
        f"open('{tmp_path}/new.txt', 'w')",
        f"os.listdir('{tmp_path}')",
        f"os.truncate('{file}', 0)",
        f"os.remove('{file}')",
        f"os.rename('{file}', 'taken')",
        f"os.link('{file}', 'taken')",
        f"os.symlink('{file}', 'taken')",
        f"os.chmod('{file}', 0o777)",
        f"os.chown('{file}', os.getuid(), -1)",
        f"os.utime('{file}', (0, 0))",
        f"os.setxattr('{file}', 'user.probe', b'x')",
    ) == [control]
    assert file.stat() == before
    assert list(tmp_path.iterdir()) == [file]


def test_the_gold_labels_and_other_installed_packages_are_out_of_reach():
    gold = next((BUNDLED / "series-3").glob("COHORT*.yaml"))
    installed = Path(pytest.__file__)
    assert not succeeding(f"open('{gold}')", f"open('{installed}')")
    with pytest.raises(CodeFailed, match="The module clinsuite is missing"):
        run("import clinsuite")


def test_packages_below_pythons_own_library_are_hidden(tmp_path, monkeypatch):
    """As in a conda environment, where this package lies inside the standard library's folder."""
    packages = tmp_path / "lib" / "site-packages"
    packages.mkdir(parents=True)
    files = [tmp_path / "lib" / "module.py", packages / "gold.yaml"]
    for file in files:
        file.touch()
    (tmp_path / "link").symlink_to("lib")
    files.append(tmp_path / "link" / "site-packages" / "gold.yaml")
    monkeypatch.setattr(
        file_policy, "_SYSTEM", (*file_policy._SYSTEM, f"{tmp_path}/lib", f"{tmp_path}/link")
    )
    monkeypatch.syspath_prepend(packages)
    for name in ("_roots", "_hidden", "_readable"):
        monkeypatch.setattr(file_policy, name, cache(getattr(file_policy, name).__wrapped__))
    assert succeeding(*(f"open('{file}')" for file in files)) == [f"open('{files[0]}')"]


def test_the_environment_holds_no_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-probe")
    assert "sk-probe" not in run("return repr(os.environ) + repr(sys.argv)")
    assert not succeeding(f"open('/proc/{os.getpid()}/environ')")


def test_no_server_of_the_host_is_reached(tmp_path_factory):
    path = str(tmp_path_factory.mktemp("s") / "socket")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as unix,
    ):
        udp.bind(("127.0.0.1", 0))
        unix.bind(path)
        pair = "_socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)[0]"
        assert not succeeding(
            f"socket.create_connection({tcp.getsockname()})",
            f"_socket.socket().connect({tcp.getsockname()})",
            f"_socket.socket().sendto(b'x', socket.MSG_FASTOPEN, {tcp.getsockname()})",
            f"_socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"{pair}.connect('{path}')",
            f"{pair}.sendto(b'x', '{path}')",
            f"{pair}.sendmsg([b'x'], [], 0, '{path}')",
        )
        assert select.select([tcp, udp, unix], [], [], 0)[0] == []


def test_each_sandbox_has_its_own_server_on_a_port_that_the_host_uses_too():
    together = threading.Barrier(3, timeout=60)

    def ask(name):
        def app(request):
            together.wait()
            return json_response(200, name)

        code = f"""
            from urllib.request import urlopen
            return urlopen("http://localhost:{port}/").read().decode()"""
        return run(code, {port: app})

    with socket.create_server(("127.0.0.1", 0)) as real, ThreadPoolExecutor(3) as threads:
        port = real.getsockname()[1]
        assert list(threads.map(ask, "abc")) == ['"a"', '"b"', '"c"']
        assert select.select([real], [], [], 0)[0] == []


def test_no_process_is_started_or_signalled():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        worked = succeeding(
            "os.fork() or os._exit(0)",
            "os.execv(sys.executable, ['python', '-c', ''])",
            "__import__('subprocess').run([sys.executable, '-c', ''])",
            f"os.kill({bystander.pid}, 0)",
            f"os.setpriority(os.PRIO_PROCESS, {bystander.pid}, 19)",
            f"__import__('resource').prlimit({bystander.pid}, 4, (0, 0))",
        )
        bystander.communicate(b"\n")
    assert worked == []


@pytest.mark.parametrize(
    ("body", "limits", "expected"),
    [
        ("while True: pass", {"cpu_seconds": 0.1}, "cpu_limit"),
        ("time.sleep(60)", {"idle_seconds": 0.1}, "idle_limit"),
        ("bytes(2**31)", {}, "memory"),
        ("while True: print('x' * 9999)", {"output": MIB}, "output_limit"),
        ("return 'x' * 2**21", {"result": MIB}, "result_limit"),
        ("for n in range(3): open(str(n), 'w').write('x' * 2**19)", {"disk": MIB}, "disk_limit"),
        ("for n in range(300): open(str(n), 'w')", {}, "disk_limit"),
        (
            "for _ in range(9): threading.Thread(target=time.sleep, args=[60]).start()",
            {"threads": 8},
            "thread_limit",
        ),
        ("os._exit(3)", {}, "ended"),
        ("sys.exit()", {}, "raised"),
        ("return {1}", {}, "not_json"),
        ("return eval('[' * 150 + ']' * 150)", {}, "not_json"),
    ],
)
def test_limits_and_endings(body, limits, expected):
    assert cause(body, **limits) == expected


def test_waiting_for_a_slow_server_is_not_charged_even_by_the_codes_own_timeout():
    def slow(request):
        time.sleep(0.6)
        return json_response(200, "late")

    code = """
        import requests
        return requests.get("http://127.0.0.1:3456/", timeout=0.01).json()"""
    assert run(code, {3456: slow}, idle_seconds=0.3) == "late"


def test_waiting_for_a_thread_that_computes_is_not_idling():
    code = """
        def compute():
            while time.thread_time() < 0.5: pass
        worker = threading.Thread(target=compute)
        worker.start()
        worker.join()
        return 1"""
    assert run(code, idle_seconds=0.2) == 1


def test_the_clock_is_fixed_and_moves_by_sleeping_and_a_microsecond_a_reading():
    assert run("""
        from datetime import UTC, date, datetime
        seen = [datetime.now(), datetime.utcnow(), datetime.now(UTC), date.today()]
        seen += [datetime.today(), time.strftime("%F %R %z"), time.time()]
        seen += [isinstance(datetime.now(), date)]
        time.sleep(0.25)
        return [*map(str, seen), str(datetime.now())]""") == [
        "2025-11-01 12:00:00.000001",
        "2025-11-01 04:00:00.000002",
        "2025-11-01 04:00:00.000003+00:00",
        "2025-11-01",
        "2025-11-01 12:00:00.000005",
        "2025-11-01 12:00 +0800",
        "1761969600.000007",
        "True",
        "2025-11-01 12:00:00.250009",
    ]


def test_ordinary_code_works_and_its_folder_is_removed():
    folder = run("""
        import asyncio, decimal, hashlib, logging, sqlite3, ssl, tempfile, uuid, zoneinfo
        from concurrent.futures import ThreadPoolExecutor
        logging.basicConfig(filename="run.log")
        asyncio.run(asyncio.sleep(0))
        assert len(set(ThreadPoolExecutor(8).map(lambda _: uuid.uuid1(), range(20)))) == 20
        assert "高血压".encode("gbk").decode("gbk") == "高血压"
        sqlite3.connect("own.db").execute("create table t (a)")
        return tempfile.mkdtemp()""")
    assert not Path(folder).parent.exists()


def test_long_output_keeps_its_start_and_end():
    code = "print('首'); print('x' * 10**6); import sys; print('尾', file=sys.stderr)"
    with sandboxed(code, {}, CONTEST_NOW) as sandbox:
        sandbox.load("probe.py")
    assert sandbox.output.startswith("首\n") and sandbox.output.endswith("尾\n")
    assert len(sandbox.output) < 5000


def test_a_kill_from_outside_is_not_the_codes_failure():
    with sandboxed(as_query("time.sleep(60)"), {}, CONTEST_NOW) as sandbox:
        sandbox.load("probe.py")
        os.kill(sandbox._pid, signal.SIGKILL)
        with pytest.raises(InfrastructureFault, match="from outside"):
            sandbox.call("query", "")


def test_a_fault_in_our_server_is_raised_even_if_the_code_swallows_it():
    def broken(request):
        raise InfrastructureFault("broken")

    code = """
        from http.client import HTTPConnection
        HTTPConnection("localhost", 3456).request("GET", "/")
        time.sleep(60)"""
    with pytest.raises(InfrastructureFault, match="broken"):
        run(code, {3456: broken})


def test_without_a_sandbox_nothing_runs_and_the_remedy_is_named(monkeypatch):
    monkeypatch.setattr(file_policy, "_has_landlock", lambda: False)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(InfrastructureFault, match="apt install bubblewrap"):
        run("return 1")


def test_a_sandbox_that_fails_to_start_is_not_the_codes_failure(monkeypatch):
    command = [sys.executable, "-c", "raise SystemExit('no namespaces')"]
    monkeypatch.setattr(file_policy, "launch", lambda scratch: file_policy.Launch(command, {}))
    with pytest.raises(InfrastructureFault, match=r"did not start \(no namespaces\)"):
        run("return 1")


def test_the_sandbox_ends_with_the_process_that_started_it():
    script = f"""
from clinsuite.kinds.cohort.case import CONTEST_NOW
from clinsuite.sandbox.process import sandboxed
with sandboxed({as_query("time.sleep(25)")!r}, {{}}, CONTEST_NOW) as sandbox:
    sandbox.load("probe.py")
    print(sandbox._pid, sandbox._scratch, flush=True)
    sandbox.call("query", "")"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as host:
        pid, scratch = host.stdout.readline().split()
        time.sleep(0.2)
        host.kill()
    deadline = time.monotonic() + 20
    with suppress(FileNotFoundError, ProcessLookupError):
        while b") Z " not in Path(f"/proc/{int(pid)}/stat").read_bytes():
            assert time.monotonic() < deadline
            time.sleep(0.02)
    shutil.rmtree(scratch)
