import os

import pytest

from support.cli import environment
from support.model_server import ModelServer, verdict
from support.workspace import GOOD, Workspace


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
