"""What one evaluation may build. Each step that can multiply its input checks before it grows."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from clinsuite.validators.fhir.fhirpath.errors import LimitError

MAX_VALUES = 1_000_000
"""In one collection."""
MAX_REPEATED_VALUES = 100_000
"""That `repeat()` computes, as opposed to the elements that it finds."""
MAX_CHARACTERS = 32_000_000
"""Of all the text that one evaluation computes."""
MAX_INTEGER_BITS = 1024
MAX_ARGUMENTS = 100
MAX_UNIT_LENGTH = 1000
"""Of the unit that multiplying or dividing quantities gives."""
MAX_PATTERN_SIZE = 100_000
"""Of a regular expression whose counted repetitions are written out."""

_PIECE = re.compile(r"\\.|\[\^?\]?(?:[^\]\\]|\\.)*+\]|\{([0-9]{1,12})(?:,[0-9]*)?\}|.", re.DOTALL)
# Comments, white space that does not count, and nested sets.
_UNUSUAL_SYNTAX = re.compile(r"\(\?(?:#|[\w-]*[xV][\w-]*[:)])|\[:")
_REPETITION = re.compile(r"\+|\{([0-9]{1,12})")


def check_values(count: int) -> None:
    if count > MAX_VALUES:
        raise LimitError(f"a collection has more than {MAX_VALUES} values")


def check_characters(count: int) -> None:
    if count > MAX_CHARACTERS:
        raise LimitError(f"more than {MAX_CHARACTERS} characters of text are computed")


def gathered(groups: Iterable[Iterable[Any]]) -> list[Any]:
    """Return the items of all groups, and stop as soon as they are too many."""
    found: list[Any] = []
    for group in groups:
        found += group
        if len(found) > MAX_VALUES:
            check_values(len(found))
    return found


def in_range(number: Any) -> Any:
    """Return the number, unless it is whole and too large. A decimal has a range of its own."""
    if type(number) is int and number.bit_length() > MAX_INTEGER_BITS:
        raise OverflowError
    return number


def check_pattern(pattern: str) -> None:
    """Refuse a pattern such as `(a{9999}){9999}`, which `regex` would write out in memory."""
    sizes = _sizes_at_most(pattern) if _UNUSUAL_SYNTAX.search(pattern) else _sizes(pattern)
    if any(size > MAX_PATTERN_SIZE for size in sizes):
        raise LimitError(f"a pattern repeats to more than {MAX_PATTERN_SIZE} characters")


def _sizes(pattern: str) -> Iterator[int]:
    """Yield the written-out size of the innermost open group after each piece of the pattern."""
    groups, last = [0], 0
    for piece in _PIECE.finditer(pattern):
        if piece[0] == "(":
            groups.append(0)
            last = 0
        elif piece[1] or piece[0] in ("+", "*", "?"):
            more = last * int(piece[1] or piece[0] == "+")
            groups[-1] += more
            last += more
        else:
            last = groups.pop() if piece[0] == ")" and len(groups) > 1 else 1
            groups[-1] += last
        yield groups[-1]


def _sizes_at_most(pattern: str) -> Iterator[int]:
    """Yield the sizes that the pattern would reach if each repetition enclosed all of it."""
    yield (size := len(pattern))
    for repetition in _REPETITION.finditer("".join(pattern.split())):
        yield (size := size * (int(repetition[1] or 1) + 1))
