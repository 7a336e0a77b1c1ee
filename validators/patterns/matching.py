"""Runs a pattern in linear time where RE2 can decide it, and under a time limit elsewhere."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import re2  # type: ignore[import-untyped]
import regex  # type: ignore[import-untyped]

from clinsuite.validators.patterns.to_re2 import Untranslatable, translate
from clinsuite.validators.registry import NoResult

BACKTRACKING_SECONDS = 1
_RE2_MEMORY = 32 * 2**20


class Piece(NamedTuple):
    """Holds the text before a match, and the match's groups, of which the first is all of it."""

    before: str
    groups: tuple[str, ...]


class Pattern:
    """A regular expression in the syntax of the `regex` module, and with its semantics."""

    def __init__(self, source: str, flags: str = "", written: str = "") -> None:
        """Compile the source or raise ValueError. Messages name the pattern as it was `written`."""
        self._written = written or source
        self._source = f"(?{flags}){source}" if flags else source
        try:
            self._backtracking = regex.compile(
                source, sum(getattr(regex, f.upper()) for f in flags)
            )
        except (regex.error, RecursionError) as error:
            raise ValueError(f"not a regular expression: {error}") from None

    def search(self, text: str) -> str | None:
        """Return the first match, or None if there is none."""
        return self._first("search", text)

    def fullmatch(self, text: str) -> str | None:
        """Return the text if all of it matches, or else None."""
        return self._first("fullmatch", text)

    def split(self, text: str) -> list[Piece]:
        """Cut the text at each match of a pattern that is never empty. The last piece has none."""
        linear, is_exact = _linear(self._source, text.isascii(), text.endswith("\n"), True)
        subject: Any = _encoded(text) if is_exact else text
        as_text: Callable[[Any], str] = _decoded if is_exact else str
        if is_exact:
            matches = linear.finditer(subject)
        elif linear and not linear.search(_encoded(text)):
            matches = ()
        else:
            matches = self._limited(lambda **limit: [*self._backtracking.finditer(text, **limit)])
        pieces, end = [], 0
        for match in matches:
            groups = (as_text(group) if group else "" for group in (match[0], *match.groups()))
            pieces.append(Piece(as_text(subject[end : match.start()]), tuple(groups)))
            end = match.end()
        return [*pieces, Piece(as_text(subject[end:]), ())]

    def _first(self, method: str, text: str) -> str | None:
        linear, is_exact = _linear(self._source, text.isascii(), text.endswith("\n"), False)
        if linear:
            if not (match := getattr(linear, method)(_encoded(text))):
                return None
            if is_exact:
                return _decoded(match[0])
        match = self._limited(getattr(self._backtracking, method), text)
        return str(match[0]) if match else None

    def _limited(self, find: Callable[..., Any], *arguments: str) -> Any:
        try:
            return find(*arguments, timeout=BACKTRACKING_SECONDS)
        except TimeoutError:
            raise NoResult(
                f"the search for {self._written} took more than {BACKTRACKING_SECONDS} s"
            ) from None


@lru_cache(maxsize=1024)
def compiled(source: str, flags: str = "", written: str = "") -> Pattern:
    """Return the pattern, which is compiled only once. `flags` are letters among i, m, s and x."""
    return Pattern(source, flags, written)


@lru_cache(maxsize=128)
def _linear(source: str, is_ascii: bool, ends_in_newline: bool, groups: bool) -> tuple[Any, bool]:
    """Return RE2's form of the pattern, or None, and whether it matches no more than the source."""
    options = re2.Options()
    options.log_errors, options.never_capture, options.max_mem = False, not groups, _RE2_MEMORY
    try:
        translation = translate(source, is_ascii, ends_in_newline)
        return re2.compile(translation.pattern.encode(), options), translation.is_exact
    except (Untranslatable, re2.error):  # RE2 refuses counts above 1,000, for one.
        return None, False


def _encoded(text: str) -> bytes:
    # A JSON escape can spell a lone surrogate, which RE2 takes for one character, as Python does.
    return text.encode(errors="surrogatepass")


def _decoded(data: bytes) -> str:
    return data.decode(errors="surrogatepass")
