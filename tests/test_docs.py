"""The manual's examples run, and its links and generated pages are right."""

import re
import runpy

import pytest

import clinsuite
from clinsuite.validators.answer import Answer
from clinsuite.validators.checks import general
from support.manual import blocks
from support.model_server import ModelServer
from support.shared import CHECKOUT

README = CHECKOUT / "README.md"
PAGES = [README, CHECKOUT / "CONTRIBUTING.md", *sorted((CHECKOUT / "docs").rglob("*.md"))]


@pytest.fixture
def server():
    reference = clinsuite.Suite().cases(clinsuite.Selection(series=[2]))[0].reference
    with ModelServer(small="No.", large=reference) as server:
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
        *("openai/small 0.0 None", "0 new calls"),
        *("['Resource', 'Patient', 'Arthritis']", "correct", "theirs 1.0", "False Patient.gender"),
    } <= set(printed)
    assert (tmp_path / "runs.xlsx").exists()


def test_the_check_that_contributors_are_shown():
    names = dict(vars(general), check=lambda name: lambda function: function)
    exec(blocks("CONTRIBUTING.md", "python")[0], names)
    findings = [names["starts_with"](Answer(text), "Yes") for text in ("Yes, 5 mg", "No")]
    assert [finding.holds for finding in findings] == [True, False]
    assert all("Yes" in finding.evidence[0].text("en") for finding in findings)


def test_the_quick_tests_exist():
    names = (CHECKOUT / "tests/quick.txt").read_text("utf-8").split()
    assert [name for name in names if not (CHECKOUT / name.partition("::")[0]).exists()] == []


def test_the_pages_from_docstrings_are_current():
    pages = runpy.run_path(str(CHECKOUT / "scripts/write_docstring_pages.py"))["pages"]()
    outdated = [path.name for path, text in pages.items() if path.read_text("utf-8") != text]
    assert not outdated, "Run `python scripts/write_docstring_pages.py`"


def test_the_command_reference_is_current():
    script = runpy.run_path(str(CHECKOUT / "scripts/write_commands_page.py"))
    current = script["PAGE"].read_text("utf-8") == script["page"]()
    assert current, "Run `python scripts/write_commands_page.py`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_every_page(page):
    def leads_somewhere(link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not (anchor and target.exists()):
            return target.exists()
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
        return anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]

    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(link)] == []
    assert page == README or f"({page.relative_to(CHECKOUT)})" in README.read_text("utf-8")
