"""Derives the reference answer and the counter-examples from a test's values."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from clinsuite.importing.promptfoo.assertions import Assertion
from clinsuite.validators.answer import Answer
from clinsuite.validators.registry import NoResult, compile_checks

MAX_SAMPLED_PATTERN = 1000

_PLAIN_ANSWERS = ("I do not know.", "?", "0")
_ESCAPES = {"d": "0", "w": "a", "s": " ", "n": "\n", "t": "\t", "D": "a", "S": "a", "W": "-"}
_ATOM = re.compile(
    r"(\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?:|\?<\w+>)?|.)(?:([*?])|\+|\{(\d{1,3})(?:,\d*)?\})?\??",
    re.DOTALL,
)


def proof(criteria: Sequence[Assertion], assertions: Sequence[Assertion]) -> dict[str, Any]:
    """Return the fields `reference` and `examples`, with only answers that were tried."""
    checks = {
        f"fail-{number}": compile_checks([criterion.check])
        for number, criterion in enumerate(criteria, start=1)
        if criterion.check
    }

    @cache
    def violated(text: str) -> list[str]:
        answer = Answer(text)
        return [id for id, check in checks.items() if not check(answer).holds]

    forbidden = [text for each in assertions if each.negated for text in _samples(each)]
    examples: list[dict[str, Any]] = []
    untried = set(checks)
    try:
        right = (text for text in _references(assertions) if text.strip() and not violated(text))
        reference = next(right, "")
        # Where a threshold forgives one forbidden text, it takes all of them.
        for text in filter(str.strip, (*forbidden, " ".join(forbidden), *_PLAIN_ANSWERS)):
            if untried and not untried.isdisjoint(violated(text)):
                untried.difference_update(violated(text))
                example = {"answer": text, "ceiling": "wrong", "violates": violated(text)}
                examples.append({"name": f"promptfoo {len(examples) + 1}", **example})
    except NoResult:
        return {}
    return {"reference": reference, "examples": examples}


def _references(assertions: Sequence[Assertion]) -> Iterator[str]:
    wanted = [each for each in assertions if not each.negated]
    for name in ("equals", "factuality"):
        yield from (each.samples[0] for each in wanted if each.name == name)
    # A judge would not take the bare words that an answer must contain for a right answer.
    if all(each.check for each in assertions):
        wanted.sort(key=lambda each: each.name != "starts-with")
        parts = [samples for each in wanted if (samples := _samples(each))]
        for choice in range(max(map(len, parts), default=0)):
            yield " ".join(dict.fromkeys(part[choice % len(part)] for part in parts))
        yield from (part[0] for part in parts)


def _samples(assertion: Assertion) -> Sequence[str]:
    if assertion.name == "regex":
        return [_likely_match(assertion.samples[0][:MAX_SAMPLED_PATTERN])]
    return assertion.samples


def _likely_match(pattern: str) -> str:
    """Take the first of all alternatives, and each part as seldom as the pattern allows."""
    groups = [[""]]
    for atom, optional, times in _ATOM.findall(pattern):
        if atom == "|":
            groups[-1].append("")
        elif atom.startswith("("):
            groups.append([""])
        else:
            text = groups.pop()[0] if atom == ")" and groups[1:] else _character(atom)
            groups[-1][-1] += (text * (0 if optional else int(times or 1)))[:MAX_SAMPLED_PATTERN]
    return groups[0][0]


def _character(atom: str) -> str:
    if atom in ("^", "$", r"\b", r"\B"):
        return ""
    if atom == "." or atom.startswith("[^"):
        return "x"
    if atom.startswith("["):
        atom = atom[1:] or atom
    return _ESCAPES.get(atom[1:2], atom[1:2]) if atom.startswith("\\") else atom[0]
