"""Compiles the patterns of JSON Schema, JSONPath and XML Schema, each with its own meaning."""

import re
from functools import lru_cache

from clinsuite.validators.patterns.matching import Pattern, compiled

# ECMA-262 has ASCII digits and words, and its own list of spaces. Capitals are the complements.
_ECMA_SETS = {
    r"\d": "0-9",
    r"\D": r"\x00-/:-\U0010ffff",
    r"\w": "0-9_A-Za-z",
    r"\W": r"\x00-/:-@\[-\^`{-\U0010ffff",
    r"\s": r"\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff",
    r"\S": r"\x00-\x08\x0e-\x1f!-\x9f\xa1-\u167f\u1681-\u1fff\u200b-\u2027\u202a-\u202e"
    r"\u2030-\u205e\u2060-\u2fff\u3001-\ufefe\uff00-\U0010ffff",
}
_ECMA_ESCAPE = (
    r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|\\u\{[0-9a-fA-F]{1,6}\}"
    r"|\\c[A-Za-z]|\\[pPN]\{[^{}]*\}|\\."
)
_ECMA_TOKEN = re.compile(
    # `[]a]` is an error in ECMA-262, so it keeps Python's meaning.
    r"\[\^?+(?:\](?=(?:\\.|[^\[\]\\])*+\]))?(?:\\.|[^\]\\])*+\]"
    rf"|\\k<\w+>|\\[1-9][0-9]*|{_ECMA_ESCAPE}|\{{(?:[0-9]+,?|,)[0-9]*\}}|[.${{]",
    re.DOTALL,
)
_IN_ECMA_SET = re.compile(rf"(-?)(\\[dDsSwW])(-?)|{_ECMA_ESCAPE}|\[", re.DOTALL)
_ECMA_WORDS = {
    **{escape: f"[{ranges}]" for escape, ranges in _ECMA_SETS.items()},
    "[]": r"[^\x00-\U0010ffff]",
    "[^]": "(?s:.)",
    r"\b": r"(?a:\b)",
    r"\B": r"(?a:\B)",
    ".": r"[^\n\r\u2028\u2029]",
    "$": r"\Z",
    "{": r"\{",
}
_SET_OR_ESCAPE = r"\[(?:\\.|[^\]\\])*+\]|\\."


@lru_cache(maxsize=1024)
def ecma_pattern(written: str) -> Pattern:
    """Return a pattern of JSON Schema, which is one of ECMA-262 with the flag u.

    Python's additions, such as `(?i)`, are understood too. An invalid pattern raises ValueError.
    """
    flags = "".join(re.findall(r"(?<!\\)\(\?([a-z]+)[-:)]", written))
    unchanged = {mark for flag, mark in ("s.", "m$") if flag in flags}

    def in_python(token: re.Match[str]) -> str:
        if (text := token[0]) in _ECMA_WORDS:
            return text if text in unchanged else _ECMA_WORDS[text]
        if text.startswith("["):
            return "[" + _IN_ECMA_SET.sub(_ecma_set_member, text[1:])
        if reference := re.fullmatch(r"\\k<(\w+)>|\\([1-9])", text):
            # A group that has not matched is repeated as the empty text.
            name, number = reference.groups()
            return f"(?({name})(?P={name}))" if name else f"(?({number})\\{number})"
        return _ecma_character(text)

    return compiled(_ECMA_TOKEN.sub(in_python, written), written=written)


def _ecma_set_member(member: re.Match[str]) -> str:
    if member[2]:  # A hyphen beside \w makes no range.
        return ("\\-" if member[1] else "") + _ECMA_SETS[member[2]] + ("\\-" if member[3] else "")
    return r"\[" if member[0] == "[" else _ecma_character(member[0])


def _ecma_character(escape: str) -> str:
    if escape.startswith(r"\u{"):
        code = int(escape[3:-1], 16)
    elif escape.startswith(r"\u") and len(escape) == 12:
        code = ord(bytes.fromhex(escape.replace(r"\u", "")).decode("utf-16-be"))
    elif escape.startswith(r"\c") and len(escape) == 3:
        code = ord(escape[2]) % 32
    else:
        return escape
    return rf"\U{code:08x}"


@lru_cache(maxsize=1024)
def i_regexp(written: str) -> Pattern | None:
    """Return a pattern of JSONPath, which is an I-Regexp (RFC 9485), or None if it is invalid."""
    from iregexp_check import check

    marks = {".": r"[^\n\r]", "$": r"\Z"}
    source = re.sub(f"{_SET_OR_ESCAPE}|[.$]", lambda token: marks.get(token[0], token[0]), written)
    try:
        return compiled(source, written=written) if check(written) else None
    except ValueError:
        return None


@lru_cache(maxsize=1024)
def xsd_pattern(written: str, flags: str = "", is_xpath: bool = False) -> Pattern:
    """Return the pattern of an XML Schema facet or an XPath 2.0 function, or raise ValueError."""
    from elementpath.regex import RegexError, translate_pattern

    if "x" in flags:  # It removes blanks outside of classes, and knows no comments.
        written = re.sub(r"(\[(?:\\.|[^\]\\])*+\]|\\\S)|[ \t\n\r]", r"\1", written)
        flags = flags.replace("x", "")
    # Outside of a class, the library would leave \s and \w their Python meaning.
    classes = {r"\s": r"[\s]", r"\S": r"[^\s]", r"\w": r"[\w]", r"\W": r"[^\w]"}
    source = re.sub(_SET_OR_ESCAPE, lambda token: classes.get(token[0], token[0]), written)
    bits = sum({getattr(re, flag.upper()) for flag in flags})
    try:
        source = translate_pattern(source, bits, "1.1", is_xpath, is_xpath, is_xpath)
    except RegexError as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return compiled(source, "".join(sorted(set(flags))), written)
