"""Ctrl-C while sandboxed code waits for a model that never answers."""

import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from clinsuite.contests.cohort import pack_cohort
from support.cohort import GENERATOR
from support.model_server import ModelServer

WAITS = f"""import requests
body = {{"model": "silent", "messages": []}}
requests.post("http://127.0.0.1:1213/v1/chat/completions", json=body)
{GENERATOR}"""
# A shell starts background jobs, and so perhaps these tests, with SIGINT ignored.
START = (
    "import runpy, signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
    "runpy.run_module('clinsuite', run_name='__main__')"
)


@pytest.mark.parametrize("command", ["score", "run"])
def test_ctrl_c_ends_the_sandboxes_and_gives_no_score(tmp_path, command):
    asked, over = threading.Event(), threading.Event()

    def silent(request):
        asked.set()
        over.wait()
        return ""

    scratch = tmp_path / "scratch"
    scratch.mkdir()
    (tmp_path / "cnwqk3001.py").write_text(WAITS, "utf-8")
    pack_cohort(tmp_path / "s.json", tmp_path)
    with ModelServer(silent=silent, coder=WAITS) as server:
        run = [
            "run",
            "--case",
            "COHORT_01_Adult",
            "--model",
            "openai/coder",
            "--api-base",
            server.url,
        ]
        arguments = run if command == "run" else ["cohort", "score", "s.json"]
        with subprocess.Popen(
            [sys.executable, "-c", START, *arguments, "--sandbox-model", server.url],
            cwd=tmp_path,
            env=os.environ | {"OPENAI_API_KEY": "none", "TMPDIR": str(scratch)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            try:
                assert asked.wait(120)
                process.send_signal(signal.SIGINT)
                printed = process.communicate(timeout=120)[0]
            finally:
                over.set()
                process.kill()
    assert process.returncode
    assert b"Traceback" not in printed
    assert b"0.0000" not in printed
    assert not list(scratch.glob("clinsuite-*"))
    if command == "run":
        with closing(sqlite3.connect(tmp_path / "results/results.sqlite")) as store:
            assert store.execute("SELECT count(*) FROM grades").fetchone() == (0,)
