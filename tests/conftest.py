import os
import signal
from pathlib import Path

import pytest

from support.cli import environment
from support.model_server import ModelServer, verdict
from support.workspace import GOOD, Workspace


@pytest.fixture(autouse=True, scope="session")
def no_real_home(tmp_path_factory):
    """No test reads or writes the user's packages and caches. Models and uv's wheels are shared."""
    home = tmp_path_factory.mktemp("home")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    with pytest.MonkeyPatch.context() as patch:
        for name, folder in {"HF_HOME": "huggingface", "UV_CACHE_DIR": "uv"}.items():
            patch.setenv(name, os.environ.get(name) or str(cache / folder))
        # The installers' settings, such as their index, stay the user's.
        config = os.environ.get("XDG_CONFIG_HOME") or str(Path.home() / ".config")
        patch.setenv("XDG_CONFIG_HOME", config)
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(home))
        patch.setenv("XDG_CACHE_HOME", str(home / ".cache"))
        yield


@pytest.fixture(autouse=True, scope="session")
def ctrl_c():
    """A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def no_real_providers(monkeypatch):
    for name in os.environ.keys() - environment().keys():
        monkeypatch.delenv(name)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """The model `m` answers well, and the judge `j` agrees."""
    monkeypatch.setattr("clinsuite.runners.caller.FIRST_BACKOFF_SECONDS", 0.002)
    with ModelServer(m=GOOD, j=verdict) as server:
        yield Workspace(tmp_path, server)
