import json

import pytest

from support.guides import NAMED, write_guide
from support.model_server import ModelServer, verdict
from support.workspace import Workspace


@pytest.fixture
def space(tmp_path):
    """A catalogue whose series holds the folder `guide`."""
    with ModelServer(m=json.dumps(NAMED), j=verdict) as server:
        space = Workspace(tmp_path / "project", server)
        # No test may reach the public registry.
        space.configure(f'[fhir]\nregistry = "{server.url}"\n')
        write_guide(space.cases / "guide")
        yield space
