import re
import runpy
import shlex

from clinsuite.validators.registry import all_checks
from support.catalogs import invoke, put
from support.shared import CHECKOUT

BLOCK = re.compile(r"(?:^`(\S+)`:\n\n)?^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def test_the_authoring_guide_works_in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = []
    for name, language, text in BLOCK.findall(
        (CHECKOUT / "docs/reference/cases.md").read_text("utf-8")
    ):
        if language == "sh":
            printed += [invoke(*shlex.split(line)[1:]).stdout for line in text.splitlines()]
        else:
            put(tmp_path / name, text)
    assert "Cases checked: 6. With problems: 0.\n" in printed


def test_the_reference_of_checks_is_current():
    script = runpy.run_path(str(CHECKOUT / "scripts/write_checks_page.py"))
    assert all(function.__doc__ for function in all_checks().values())
    current = script["PAGE"].read_text("utf-8") == script["page"]()
    assert current, "Run `python scripts/write_checks_page.py`"
