"""Finds the list of defects in a model's answer.

A fenced list counts before one in prose, and a later one before an earlier one. JSON that is cut
off or malformed is not repaired.
"""

import json
import re
from typing import Any

from clinsuite.kinds.qc.problems import Problem, lower_keys
from clinsuite.validators.fences import fenced_blocks, unfence
from clinsuite.validators.reasoning import split_reasoning

MAX_BROKEN_JSON_VALUES = 200

# Models break lines inside descriptions, which strict JSON forbids.
_DECODER = json.JSONDecoder(strict=False)
_JSON_START = re.compile(r'\{\s*"|\[\s*\{')
_NAMES_DEFECTS = re.compile('"(?:problems|rule_id)"', re.IGNORECASE)
_HOLDS_LIST = re.compile(r'"problems"\s*:|\A\[', re.IGNORECASE)


def read_answer(answer: str) -> list[Problem] | None:
    """Return the defects that the answer lists, or None if it holds no readable list.

    A fenced list counts before one in prose, and a later one before an earlier draft. A fence
    with a single entry counts only where none holds a list.
    """
    text = split_reasoning(answer, is_split=True)[1]
    entries = _whole(unfence(text)[0])
    if entries is None:
        blocks = [
            block.text
            for block in fenced_blocks(text)
            if _NAMES_DEFECTS.search(block.text) or block.text == "[]"
        ]
        if blocks:
            text = ([block for block in blocks if _HOLDS_LIST.search(block)] or blocks)[-1]
            entries = _whole(text)
    if entries is None:
        entries = _last_inside(text)
    return None if entries is None else [Problem.from_json(entry) for entry in entries]


def _whole(text: str) -> list[Any] | None:
    try:
        value = _DECODER.decode(text)
    except (ValueError, RecursionError):
        return None
    if value == []:
        return []
    return [value] if _is_problem(value) else _entries(value)


def _last_inside(text: str) -> list[Any] | None:
    last, position, broken = None, 0, 0
    while start := _JSON_START.search(text, position):
        try:
            value, position = _DECODER.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            position = max(error.pos, start.start() + 1)
            broken += 1
            if broken > MAX_BROKEN_JSON_VALUES:
                return None
            # A final list that is cut off or malformed does not bring back an earlier draft.
            if _NAMES_DEFECTS.search(text, start.start(), position):
                last = None
        except (ValueError, RecursionError):
            return None
        else:
            entries = _entries(value)
            last = last if entries is None else entries
    return last


def _entries(value: object) -> list[Any] | None:
    """Return the entries of `{"problems": […]}`, a one-record prediction file or a bare list."""
    if isinstance(value, list):
        if any(map(_is_problem, value)):
            return value
        value = value[0] if len(value) == 1 else None
    problems = lower_keys(value).get("problems") if isinstance(value, dict) else None
    return problems if isinstance(problems, list) else None


def _is_problem(value: object) -> bool:
    return isinstance(value, dict) and "rule_id" in lower_keys(value)
