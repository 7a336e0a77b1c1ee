"""The manual's examples run, and its links and generated pages are right."""

import re
import runpy
import shlex

import pytest

import clinsuite
from clinsuite.settings import load_settings
from support.cli import json_lines, suite
from support.model_server import ModelServer, verdict
from support.shared import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").rglob("*.md"))]


def blocks(page, language):
    text = (CHECKOUT / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


@pytest.fixture
def server():
    reference = clinsuite.Suite().cases(clinsuite.Selection(series=[2]))[0].reference
    with ModelServer(small="No.", large=reference, j=verdict) as server:
        yield server


def test_the_python_examples(server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MY_SERVER", server.url)
    names = {}
    for code in blocks("docs/reference/python-api.md", "python"):
        exec(code, names)
    printed = capsys.readouterr().out.splitlines()
    assert printed[0] == "12 calls to make"
    assert {
        *("openai/small 0.0 None", "0 new calls", "12 runs, 0 overrides"),
        *("['Resource', 'Patient', 'Arthritis']", "correct", "theirs 1.0", "False Patient.gender"),
    } <= set(printed)
    assert printed[-1] == "predictions.json undetermined" and (tmp_path / "runs.xlsx").exists()


def test_the_public_names_are_documented():
    page = (CHECKOUT / "docs/reference/python-api.md").read_text("utf-8")
    methods = [name for name in dir(clinsuite.Suite) if not name.startswith("_")]
    assert all(getattr(clinsuite, name) for name in clinsuite.__all__)
    assert [
        name for name in [*clinsuite.__all__, *methods] if not re.search(f"`{name}[`(]", page)
    ] == []


def test_the_example_configuration(tmp_path):
    (path := tmp_path / "suite.toml").write_text(
        blocks("docs/reference/models.md", "toml")[0], "utf-8"
    )
    (ward,) = load_settings(path).resolve(["ward"])
    assert (ward.route, ward.concurrency, ward.sampling["max_tokens"]) == ("http", 32, 4000)


def test_calibrating_and_overruling(server, tmp_path):
    (tmp_path / "labels.csv").write_text(blocks("docs/calibration.md", "csv")[0], "utf-8")
    endpoint = ("--api-base", server.url)
    calibrate = ("calibrate", "labels.csv", "--judge", "openai/j", "--json")
    assert json_lines(suite(*calibrate, *endpoint, cwd=tmp_path))[0]["agreement"] == 0.5
    suite("run", "--series", 2, "--model", "openai/small", *endpoint, cwd=tmp_path)
    for line in blocks("docs/reference/judges.md", "sh")[0].splitlines():
        suite(*shlex.split(line)[1:], cwd=tmp_path)


def test_the_command_reference_is_current():
    script = runpy.run_path(str(CHECKOUT / "scripts/write_commands_page.py"))
    current = script["PAGE"].read_text("utf-8") == script["page"]()
    assert current, "Run `python scripts/write_commands_page.py`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_every_page(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
    assert page == PAGES[0] or f"({page.relative_to(CHECKOUT)})" in PAGES[0].read_text("utf-8")
