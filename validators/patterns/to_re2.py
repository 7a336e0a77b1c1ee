r"""Translates a pattern from the syntax of the `regex` module to that of RE2.

The two engines mean different characters by `\w`, `\p{L}` or an ignored case, so each such set is
spelled out as `regex` sees it. What RE2 cannot express, such as a lookahead, is loosened. The
translation then matches more than its source, which still proves that a text has no match.
"""

import re
import sys
from array import array
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import regex  # type: ignore[import-untyped]

_CHARACTER = r"\\x[0-9a-fA-F]{2}|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}|\\[afnrtv]|\\[^0-9A-Za-z]"
_CATEGORY = r"\\[dDsSwW]|\\[pP](?:\{[^{}]+\}|[A-Z])"
_POSIX_CLASS = r"\[:\^?[a-z]+:\]"
_TOKEN = re.compile(
    rf"(?P<set>\[\^?+\]?+(?:{_POSIX_CLASS}|\\.|(?!\[:)[^\]\\])*+\]|{_CATEGORY}|\\N\{{[^{{}}]+\}})"
    r"|(?P<end>\\[Zz]|\$\(\?!\\n\\Z\)(?![*+?{]))"
    r"|(?P<boundary>\\[bB]|\(\?a:\\[bB]\))"
    r"|(?P<reference>\\[1-9](?![0-9])|\(\?P=\w+\)|\(\?\([1-9]\)\\[1-9]\))"
    r"|(?P<lookaround>\(\?<?[=!])"
    r"|(?P<group>\((?![?*])|\(\?P?<\w+>|\(\?>|\(\?(?P<on>[ims]*)(?:-(?P<off>[ims]+))?:)"
    r"|(?P<repeat>(?:[*+?]|\{(?:[0-9]+,?|,)[0-9]*\})(?P<mode>[?+]?))"
    r"|(?P<mark>[|).^$]|\\A)"
    # Any other brace may open the `regex` module's notation for a fuzzy match.
    rf"|(?P<character>{_CHARACTER}|\{{(?![\w,])|[^\\(\[{{])",
    re.DOTALL,
)
_GLOBAL_FLAGS = re.compile(r"(?:\(\?[imsu]+\))*")
_SET_MEMBER = re.compile(
    rf"(?P<category>{_CATEGORY})"
    rf"|(?P<first>{_CHARACTER}|(?!\[:)[^\\])(?:-(?P<last>{_CHARACTER}|[^\\])|(?!-.))",
    re.DOTALL,
)
_CONTROLS = dict(zip("afnrtv", "\a\f\n\r\t\v", strict=True))
_NOTHING = r"[^\x00-\x{10ffff}]"


class Untranslatable(Exception):
    """The pattern uses syntax that is not known here, such as recursion or the flag x."""


class Translation(NamedTuple):
    pattern: str
    is_exact: bool
    """If this is false, the pattern matches all that its source does, and more."""


@dataclass
class _Group:
    flags: frozenset[str]
    pattern: str = ""
    is_lookaround: bool = False


def translate(source: str, is_ascii: bool, ends_in_newline: bool) -> Translation:
    r"""Translate a valid pattern for texts with these two traits, on which `\b` and `$` depend."""
    start = _GLOBAL_FLAGS.match(source)
    assert start
    groups, position, is_exact = [_Group(frozenset(start[0]))], start.end(), True
    while position < len(source):
        if not (token := _TOKEN.match(source, position)):
            raise Untranslatable
        position, written, flags = token.end(), token[0], groups[-1].flags
        match token.lastgroup:
            case "group" | "lookaround":
                is_lookaround = token.lastgroup == "lookaround"
                is_exact &= not is_lookaround and written != "(?>"
                flags = flags.union(token["on"] or "").difference(token["off"] or "")
                opening = "(" if written == "(" or "<" in written else "(?:"
                groups.append(_Group(flags, opening, is_lookaround))
                continue
            case "mark" if written == ")":
                closed = groups.pop()
                part = "(?:)" if closed.is_lookaround else f"{closed.pattern})"
            case "mark":
                is_exact &= not (written == "$" and ends_in_newline and "m" not in flags)
                part = _mark(written, flags, ends_in_newline)
            case "end":
                is_exact &= not (written.startswith("$") and "m" in flags)
                part = r"(?:\z)" if is_exact or written[0] != "$" else "(?m:$)"
            case "boundary":
                # RE2's words are ASCII, and it finds \B between the bytes of one character.
                is_known = is_ascii or written == r"(?a:\b)"
                is_exact &= is_known
                part = written.replace("?a", "?") if is_known else "(?:)"
            case "reference":
                is_exact, part = False, "(?s:.*)"
            case "repeat":
                is_exact &= token["mode"] != "+"
                part = written[:-1] if token["mode"] == "+" else written
                part = re.sub(r"(?<=[{,])0+(?=[0-9])", "", part.replace("{,", "{0,"))
            case "set":
                part = _set(written, "i" in flags)
            case _:
                code = _code(written)
                has_case = "i" in flags and chr(code).lower() != chr(code).upper()
                part = _set(rf"\U{code:08x}", True) if has_case else rf"\x{{{code:x}}}"
        groups[-1].pattern += part
    return Translation(groups[0].pattern, is_exact)


def _mark(written: str, flags: frozenset[str], ends_in_newline: bool) -> str:
    match written:
        case ".":
            return "(?s:.)" if "s" in flags else "."
        case "^" | "$" if "m" in flags:
            return f"(?m:{written})"
        case "$" if ends_in_newline:  # Python's $ matches before that newline too.
            return "(?m:$)"
    return written


@lru_cache(maxsize=1024)
def _set(written: str, ignore_case: bool) -> str:
    """Return the class in RE2's syntax. Plain ranges are copied, since a scan is slow for many."""
    if written.startswith("[") and not ignore_case:
        negation = "^" if written[1] == "^" else ""
        inner = written[1 + len(negation) : -1]
        members = list(_SET_MEMBER.finditer(inner))
        is_understood = sum(len(member[0]) for member in members) == len(inner)
        if is_understood and (ranges := "".join(map(_member, members))):
            return f"[{negation}{ranges}]"
    ranges = _scanned(written, ignore_case)
    return f"[{ranges}]" if ranges else _NOTHING


def _member(member: re.Match[str]) -> str:
    if member["category"]:
        return _scanned(member[0], False)
    return _range(_code(member["first"]), _code(member["last"] or member["first"]))


@lru_cache(maxsize=1024)
def _scanned(written: str, ignore_case: bool) -> str:
    """Return the ranges of all characters that `regex` matches with this one-character pattern."""
    runs = regex.compile(f"{written}+", regex.IGNORECASE if ignore_case else 0)
    return "".join(_range(run.start(), run.end() - 1) for run in runs.finditer(_all_characters()))


@cache
def _all_characters() -> str:
    units = array("I", range(sys.maxunicode + 1)).tobytes()
    return units.decode(f"utf-32-{sys.byteorder[0]}e", "surrogatepass")


def _range(first: int, last: int) -> str:
    return rf"\x{{{first:x}}}-\x{{{last:x}}}"


def _code(character: str) -> int:
    if len(character) > 2:
        return int(character[2:], 16)
    return ord(character if len(character) == 1 else _CONTROLS.get(character[1], character[1]))
