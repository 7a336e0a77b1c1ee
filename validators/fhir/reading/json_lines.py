"""Finds the lines of faults in JSON afterwards, so that reading needs no slow parser."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from clinsuite.validators import strict_json
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Fault

_TOKEN = re.compile(r'\s*+("((?:[^"\\]++|\\.)*+)"(\s*+:)?|[{}\[\],]|[^\s"{}\[\],]++)')
# Finds where a value ends, faster than its tokens would. Numbers stay text, however long.
_SKIP = strict_json.decoder(number=str).raw_decode


@dataclass(slots=True)
class _Place:
    below: dict[str | int, "_Place"] = field(default_factory=dict)
    line: int | None = None


def add_lines(text: str, faults: Sequence[Fault]) -> None:
    """Gives each fault the line of its element, or of the nearest one above that is there."""
    root = _Place()
    trails = []
    for fault in faults:
        if fault.node is not None:
            trail = [root]
            for step in _steps(fault.node, fault.child):
                trail.append(trail[-1].below.setdefault(step, _Place()))
            trails.append((fault, trail))
    if "\n" not in text:
        root.line = 1
    elif trails:
        # An unknown element's value may be nested to the parser's very limit.
        with suppress(RecursionError):
            _scan(text, root, wanted=len({id(place) for _, trail in trails for place in trail}))
    for fault, trail in trails:
        fault.line = next(place.line for place in reversed(trail) if place.line)


def _steps(node: Node, child: str) -> list[str | int]:
    steps: list[str | int] = [child.removeprefix("_")] if child else []
    while node.parent is not None:
        if node.field.name:  # A stray resource may share its object with the parent.
            steps += [node.index if node.field.repeats else 0, node.field.wire_name]
        node = node.parent
    return steps[::-1]


def _scan(text: str, root: _Place, wanted: int) -> None:
    line, counted = 1, 0
    # For each open bracket: its place if one is wanted there, and in an array the position.
    stack: list[tuple[_Place | None, int | None]] = []
    place: _Place | None = root
    end = 0
    while token := _TOKEN.match(text, end):
        start, end = token.span(1)
        first = text[start]
        if first in "}]":
            stack.pop()
            place = None
        elif first == ",":
            owner, position = stack[-1]
            if position is not None:
                stack[-1] = owner, position + 1
                place = owner and owner.below.get(position + 1)
        elif first in "[{" and place is None:
            end = _SKIP(text, start)[1]
        else:
            if token[3]:
                owner = stack[-1][0]
                place = owner and owner.below.get(token[2].removeprefix("_"))
            if place and place.line is None:
                line += text.count("\n", counted, start)
                counted = start
                place.line = line
                wanted -= 1
                if not wanted:
                    return
            if first in "[{":
                # An object outside an array stands at position 0.
                inner = place and place.below.get(0)
                stack.append((place, 0) if first == "[" else (inner or place, None))
                place = inner if first == "[" else None
