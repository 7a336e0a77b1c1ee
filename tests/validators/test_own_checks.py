import json

import pytest

from clinsuite.catalog.errors import InputError, Stopped
from support.catalogs import invoke, put, put_case

CASE = """
must:
  - {text: Short., checks: [{at_most: 2}]}
reference: one two
examples:
  - {name: Long, answer: one two three, ceiling: wrong, violates: [must-1]}
"""
HEAD = "from clinsuite import check\n\n"


@pytest.fixture
def checked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put_case(tmp_path / "cases", CASE)
    put(tmp_path / "suite.toml", 'catalog = "cases"\nchecks = ["mine.py"]')
    put(tmp_path / "answer.txt", "```\none two three\n```")

    def run(body, decorator="@check", name="at_most", expect=1):
        put(tmp_path / "mine.py", f"{HEAD}{decorator}\ndef {name}(text, words: int):\n    {body}\n")
        result = invoke("check", "A", "answer.txt", "--json", expect=expect)
        return json.loads(result.stdout)["criteria"]["must-1"]

    return run


def test_a_bool_with_or_without_a_reason(checked):
    assert checked("return len(text.split()) <= words")["applies"] is False
    invoke("lint")
    found = checked("return True, f'{text} {words + 1} {{0}}'", '@check("at_most")', "f", expect=0)
    assert found == {"applies": True, "evidence": "at_most: one two three 3 {0}"}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", "A, must-1: the check `at_most` gave no result: mine.py, line 5: Zero"),
        ("raise SystemExit(0)", "line 5: SystemExit"),
        ("pass", "returned None"),
        ("return 'no'", "returned 'no'"),
    ],
)
def test_a_broken_check_is_an_error_and_never_a_score(checked, body, message):
    with pytest.raises(Stopped, match=message):
        checked(body)
    assert message.removeprefix("A, ") in " ".join(invoke("lint", expect=1).output.split())


def test_a_file_that_does_not_load_is_bad_input(checked):
    with pytest.raises(InputError, match=r"mine.py: SyntaxError.*line 5"):
        checked("return (")


def test_names_of_built_in_checks_are_taken(checked):
    with pytest.raises(InputError, match="named `contains` already"):
        checked("return True", name="contains")


def test_only_the_configuration_loads_a_check(checked, tmp_path):
    checked("return False")
    put(tmp_path / "suite.toml", 'catalog = "cases"')
    with pytest.raises(InputError, match="unknown check `at_most`"):
        checked("return False")


def test_listing_runs_no_code(checked, tmp_path):
    put(tmp_path / "mine.py", "open('ran', 'w')")
    invoke("list")
    invoke("show", "A")
    assert not (tmp_path / "ran").exists()
