"""The command starts quickly, and Ctrl-C ends it quietly while it does."""

import subprocess
import sys

import pytest

PROGRAM = """
import signal, sys, time
from clinsuite.__main__ import main

def press():
    signal.raise_signal(signal.SIGINT)

def disguised():
    try:
        press()
    except KeyboardInterrupt:
        pass
    raise ImportError("the library could not be loaded")

def in_a_finaliser():
    type("Lock", (), {"__del__": lambda self: press()})()
    time.sleep(30)

class Finder:
    def find_spec(self, name, *rest):
        if name == "typer":
            globals()[sys.argv[1]]()

sys.meta_path.insert(0, Finder())
main()
"""


@pytest.mark.parametrize("how", ["press", "disguised", "in_a_finaliser"])
def test_ctrl_c_while_loading_ends_quietly(how):
    ready = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [sys.executable, "-c", ready + PROGRAM, how]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (130, "")


LOADED = """
import atexit, sys
from clinsuite.__main__ import main

atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""
SLOW = ["asyncio", "sqlite3", "numpy", "litellm", "aiohttp", "jinja2", "clinsuite.settings"]


@pytest.mark.parametrize(
    ("arguments", "also"),
    [
        (["--help"], ["pydantic", "clinsuite.api"]),
        (["validate", "patient.json"], ["clinsuite.api"]),
        (["list"], ["clinsuite.judges", "clinsuite.runners"]),
    ],
)
def test_a_quick_command_loads_only_what_it_needs(arguments, also, tmp_path):
    (tmp_path / "patient.json").write_text('{"resourceType": "Patient"}', "utf-8")
    command = [sys.executable, "-c", LOADED, *arguments]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    loaded = set(result.stderr.split())
    assert "clinsuite.cli" in loaded and loaded & {*SLOW, *also} == set()


def test_listing_cached_series_loads_no_parser(tmp_path):
    command = [sys.executable, "-c", LOADED, "list"]
    for _ in range(2):
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "yaml" not in result.stderr.split()
