"""The string functions that take a regular expression."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from clinsuite.validators.fhir.fhirpath import limits
from clinsuite.validators.fhir.fhirpath.errors import EvaluationError
from clinsuite.validators.fhir.fhirpath.functions.strings import on_text
from clinsuite.validators.fhir.fhirpath.scope import Signature
from clinsuite.validators.fhir.fhirpath.values import describe
from clinsuite.validators.registry import NoResult

if TYPE_CHECKING:
    from clinsuite.validators.patterns.matching import Pattern

_GROUP = re.compile(r"\$([0-9]+|\{\w+\})")
_LOOKS_AROUND = re.compile(r"\(\?<?[=!]|\\[bBGKmM]")


@lru_cache(maxsize=256)
def compiled(source: str) -> "Pattern":
    """Return the pattern, in which a dot also matches a line break, or raise ValueError."""
    # The two engines are slow to import, and most documents need neither.
    from clinsuite.validators.patterns import matching

    limits.check_pattern(source)
    return matching.compiled(source, "s")


def _replace_matches(text: str, source: str, replacement: str) -> str:
    if not source or compiled(source).search(text) is None:
        return text
    written = _GROUP.split(replacement)
    references = [int(g) if g.isdecimal() else g for g in (g.strip("{}") for g in written[1::2])]
    result, size = io.StringIO(), 0
    try:
        for before, groups in _pieces(text, source, str in map(type, references)):
            result.write(before)
            for literal, group in zip_longest(written[::2], references) if groups else ():
                size += result.write(literal)
                size += 0 if group is None else result.write(groups[group] or "")
                limits.check_characters(size)
    except IndexError:
        raise EvaluationError(f"{describe(replacement)} names a group that is not there") from None
    return result.getvalue()


def _pieces(text: str, source: str, needs_names: bool) -> Iterator[tuple[str, Any]]:
    """Yield the text before each match with its groups, and then the rest with none."""
    import regex  # type: ignore[import-untyped]

    from clinsuite.validators.patterns.matching import BACKTRACKING_SECONDS

    # `split` holds all its pieces at once, numbers their groups, and allows no empty match.
    pattern, is_small = compiled(source), len(text) * (source.count("(") + 1) <= limits.MAX_VALUES
    if (
        is_small
        and not needs_names
        and not _LOOKS_AROUND.search(source)
        and pattern.search("") is None
    ):
        yield from pattern.split(text)
        return
    end = 0
    try:
        for match in regex.finditer(source, text, regex.DOTALL, timeout=BACKTRACKING_SECONDS):
            yield text[end : match.start()], match
            end = match.end()
    except TimeoutError:
        raise NoResult(f"the search for {source} took more than {BACKTRACKING_SECONDS} s") from None
    yield text[end:], ()


FUNCTIONS: dict[str, Signature] = {
    "matches": on_text(lambda text, source: compiled(source).search(text) is not None, str),
    "matchesFull": on_text(lambda text, source: compiled(source).fullmatch(text) is not None, str),
    "replaceMatches": on_text(_replace_matches, str, str),
}
