"""Writes docs/checks.md from the built-in checks' signatures and docstrings."""

import inspect
from pathlib import Path

from clinsuite.validators.registry import all_checks

PAGE = Path(__file__).resolve().parents[1] / "docs" / "checks.md"

INTRODUCTION = """\
# Checks

<!-- Written by `python scripts/write_checks_page.py` from the checks' docstrings. -->

A check looks at an answer and holds, fails or is undecided. It gives evidence, with a line or path
where there is one. [Writing cases](writing-cases.md) shows how a criterion uses checks, and how to
add your own in Python.

| Written as | Means |
|---|---|
| `xml.only` | A check without parameters |
| `contains: Observation` | Its first parameter |
| `contains: {text: [a, b], mode: any}` | Parameters by name |
| `all: […]`, `any: […]` | Every check of the list holds; at least one holds |
| `not: …` | The check does not hold; of a list, not all of them do |
| `judge` | Always undecided, as in `any: [{equals: ja}, judge]`. The case needs a `judge`. |

`bundle.*`, `observation.*`, `hfir.*`, `fhir.namespace` and `fhir.value_attributes` read FHIR XML,
and are undecided where the answer holds no well-formed XML. They read past a wrong namespace, text
in place of a `value` and prose around the document, so that one fault misses one criterion. Of
several Observations they take the one with the HFIR components, else the first; of several
Patients, its subject. They refuse XML of more than 8,000,000 characters or 256 levels.
"""


def _parameter(parameter: inspect.Parameter) -> str:
    default = parameter.default
    if default is parameter.empty:
        return f"`{parameter.name}`"
    if default is None or isinstance(default, tuple):
        return f"`{parameter.name}` (optional)"
    shown = str(default).lower() if isinstance(default, bool) else default
    return f"`{parameter.name}` (default `{shown}`)"


def page() -> str:
    checks = all_checks()
    links = ", ".join(f"[`{name}`](#{name.replace('.', '')})" for name in checks)
    sections = [INTRODUCTION, f"{links}\n"]
    for name, function in checks.items():
        parameters = list(inspect.signature(function).parameters.values())[1:]
        sections.append(f"## `{name}`\n\n{inspect.getdoc(function)}\n")
        if parameters:
            sections.append(f"Parameters: {', '.join(map(_parameter, parameters))}\n")
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
