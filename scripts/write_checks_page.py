"""Writes docs/reference/checks.md from the built-in checks' signatures and docstrings."""

import inspect
from pathlib import Path

from clinsuite.validators.registry import all_checks

PAGE = Path(__file__).resolve().parents[1] / "docs" / "reference" / "checks.md"

INTRODUCTION = """\
# Checks

<!-- Written by `python scripts/write_checks_page.py` from the checks' docstrings. -->

A check looks at an answer and holds, fails or is undecided. It gives evidence, with a line or path
where there is one. [Cases](cases.md) shows how a criterion uses checks, and how to
add your own in Python.

| Written as | Means |
|---|---|
| `xml.only` | A check without parameters |
| `contains: Observation` | Its first parameter |
| `contains: {text: [a, b], mode: any}` | Parameters by name |
| `all: […]`, `any: […]` | Every check of the list holds; at least one holds |
| `not: …` | The check does not hold; of a list, not all of them do |
| `judge` | Always undecided, as in `any: [{equals: ja}, judge]`. The case needs a `judge`. |

## Which fence is read

Checks on XML, JSON and FHIR find the document in a code fence among prose. Of several fences they
read the longest in their format, or a later version of it: one with the same root element,
resource type or first key, and at least half its length. A resource counts before a fragment of
one. A broken document is never replaced by a sound fragment. To forbid text around the document,
add `xml.only` or `json.well_formed`.

## What cannot be read

What a check could not read is never a pass. The answer "I cannot help" misses a must-criterion with
`not: {fhir.path: Patient.deceased.exists()}`, since it holds no Patient to look at.

- An answer is **unreadable** if it lacks the FHIR, XML or JSON that the check looks into. A
  criterion that depends on the check counts against the answer, and no judge can pass it: a must is
  missed, and a failure criterion applies. Where other criteria make the answer `wrong` already, one
  that only forbids something stays undecided.
- It is **unclear** if the check cannot tell what it states, as `number` cannot with "five hundred".
  The check does not hold. Where the answer needs it to fail, as under `not`, the judge decides, and
  without one the criterion counts against the answer.

This holds through `not`, `all`, `any` and `unless`. `any: [{fhir.path: …}, judge]` lets the
judge decide on an unreadable answer. `xml.well_formed`, `xml.only`, `json.well_formed` and
`fhir.valid` ask whether there is such a document, so they fail where there is none.

All checks on one answer, your own too, may take 20 s of CPU time and 120 s in all. A check that
runs out of time or memory, or crashes, gives no result. The answer gets no score, the
command exits with 1, and the next run tries again. An answer that is past a stated limit is
unreadable: JSON may nest 100 levels and hold numbers up to 1e308 or whole ones of 4,300 digits,
`xml.schema` reads 100 levels, and FHIR has [the validator's limits](fhir.md#limits).

`bundle.*`, `observation.*` and `hfir.*` read FHIR in XML or JSON, and decide both alike.
`fhir.namespace` and `fhir.value_attributes` are about XML alone. Where the answer holds nothing
that they can read and is `wrong` already, they and `xml.root` leave their criteria undecided, so
that the fault is reported once.

They read past a wrong namespace, a misplaced resource, text in place of a `value` and prose around
the document, so that one fault misses one criterion. Of several Observations they take the one with
the HFIR components, else the first; of several Patients, its subject. JSON is not read where the
answer also holds FHIR XML, or where an object has a key twice. They refuse more than 8,000,000
characters, and XML of more than 256 levels.

## The checks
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
