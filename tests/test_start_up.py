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
