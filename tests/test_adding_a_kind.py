"""The manual's page on kinds works as it is written."""

import re

import pytest

from clinsuite import RunRequest, Suite
from clinsuite.catalog import kind_registry
from support.catalogs import put
from support.model_server import error
from support.shared import CHECKOUT

PAGE = (CHECKOUT / "CONTRIBUTING.md").read_text("utf-8").partition("## Add a kind")[2]


@pytest.fixture
def suite(tmp_path, monkeypatch, workspace):
    for name, text in re.findall(r"`([\w/.-]+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL):
        if name != "kinds/__init__.py":
            put(tmp_path / name, text)
    monkeypatch.syspath_prepend(tmp_path / "kinds")
    monkeypatch.setitem(kind_registry.PACKAGES, "doubt", "doubt")
    folders = {"catalog": tmp_path / "catalog", "store": tmp_path / "s.db", "out": tmp_path / "out"}
    suite = Suite(**folders, api_base=workspace.server.url)
    suite.lock()
    return suite


def test_the_kind_runs_resumes_and_is_reported(suite, workspace):
    replies = ["250 mg", error(400), "No, 25 mg."]
    workspace.server.models["m"] = lambda request: replies[request.number]
    request = RunRequest(["openai/m"])
    assert suite.run(request=request).scores[0].score is None
    result = suite.run(request=request)
    assert (result.scores[0].score, len(workspace.server.requests)) == (0.5, 3)
    (run,) = suite.export()
    assert [message["role"] for message in run["messages"]] == ["user", "assistant"] * 2
    assert (run["answer"], run["input_tokens"]) == ("No, 25 mg.", 200)
    assert "Are you sure?" in (result.report.parent / "cases/Dose.md").read_text("utf-8")
    assert suite.lint() == {"Dose": []}
