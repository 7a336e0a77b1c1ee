"""The pages on cases and FHIR work in an empty folder, and print what they show."""

import json
import re
import runpy
import shlex

import pytest

from clinsuite.validators.registry import all_checks
from support.catalogs import invoke, put, put_case
from support.cli import json_lines, suite
from support.model_server import ModelServer
from support.packages import home  # noqa: F401
from support.shared import CHECKOUT

BLOCK = re.compile(r"(?:^`(\S+)`:\n\n)?^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ suite (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def blocks(page):
    return BLOCK.findall((CHECKOUT / "docs" / page).read_text("utf-8"))


@pytest.mark.parametrize("page", ["cases-from-a-sheet.md", "profiles.md"])
def test_a_guide_prints_what_it_shows(page, tmp_path):
    with ModelServer(demo="Observation") as server:
        for name, language, text in blocks(f"guides/{page}"):
            if language != "console":
                put(tmp_path / name, text)
            for command, shown in COMMAND.findall(text):
                command = command.replace("http://localhost:8000/v1", server.url)
                result = suite(*shlex.split(command), cwd=tmp_path, expect=None)
                assert result.stdout.split() == shown.split(), result.stdout + result.stderr


def follow(page, folder):
    printed = []
    for name, language, text in blocks(page):
        if language == "sh":
            printed += [invoke(*shlex.split(line)[1:]).stdout for line in text.splitlines()]
        elif name:
            put(folder / name, text)
    return printed


def test_the_examples_of_cases(tmp_path):
    assert follow("reference/cases.md", tmp_path)[-1] == "Cases checked: 4. With problems: 0.\n"
    put_case(tmp_path / "catalog", "must: [{text: Short, checks: [{at_most_words: 5}]}]", "A", 101)
    put(tmp_path / "long.txt", "one two three four five six")
    assert "6 words" in invoke("check", "A", "long.txt", expect=1).stdout


def test_the_examples_of_contests(tmp_path):
    put(tmp_path / "generators/cnwqk1.py", "")
    _, scored, _, _, imported = follow("reference/contests.md", tmp_path)
    assert "0.0000" in scored and "series-101: 1" in imported
    (score,) = json_lines(invoke("qc", "score", "notes.json", "predictions.json", "--json"))
    assert score["tp"] == 1


def test_the_example_of_facts(tmp_path):
    ((_, _, fields),) = blocks("reference/facts.md")
    put_case(tmp_path / "catalog", fields, series=101)
    put(tmp_path / "a.json", '{"resourceType": "Bundle", "type": "collection"}')
    assert "facts-missed" in invoke("check", "A", "a.json", "--catalog", "catalog", expect=1).stdout


def test_the_examples_of_fhir(tmp_path):
    (_, _, code), (_, _, checks) = blocks("reference/fhir.md")
    exec(code, {})
    indented = "".join(f"    {line}\n" for line in checks.splitlines())
    put_case(tmp_path / "catalog", f"must:\n  - text: T\n    checks:\n{indented}", series=101)
    put(tmp_path / "a.json", '{"resourceType": "Patient"}')
    assert "must-1" in invoke("check", "A", "a.json", "--catalog", "catalog", expect=1).stdout


def test_the_example_of_the_record_server(tmp_path, capsys):
    code = {"coding": [{"system": "http://loinc.org", "code": "2160-0"}]}
    result = {"resourceType": "Observation", "id": "1", "status": "final", "code": code}
    put(tmp_path / "output/fhir/a.json", json.dumps(result))
    ((_, _, example),) = blocks("reference/record-server.md")
    exec(example, {})
    assert capsys.readouterr().out == "Observation/1 final entered-in-error\n"


@pytest.mark.parametrize("name", ["write_checks_page.py", "write_case_fields.py"])
def test_a_generated_page_is_current(name):
    script = runpy.run_path(str(CHECKOUT / "scripts" / name))
    current = script["PAGE"].read_text("utf-8") == script["page"]()
    assert current, f"Run `python scripts/{name}`"


def test_every_check_is_described():
    assert all(function.__doc__ for function in all_checks().values())
