"""A number format's code, such as `#,##0.0 "mg";-0.0`, taken apart."""

import operator
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

MAX_CODE_CHARACTERS = 255  # as in Excel

_TOKEN = re.compile(
    r"""
      "(?P<quoted>[^"]*)"? | [\\!](?P<escaped>.) | _(?P<space>.) | \*(?P<fill>.)
    | \[(?P<elapsed>h+|m+|s+)] | \[(?P<bracket>[^]]*)]
    | (?P<general>general|g/通用格式) | (?P<half_day>am/pm|a/p|上午/下午) | (?P<exponent>e[+-])
    | (?P<date>y+|m+|d+|h+|s+|a{3,}|e+) | (?P<era>b+|g+)
    | (?P<digit>[0#?]) | (?P<sign>[.,%/]) | (?P<text>@) | (?P<end>;) | (?P<literal>.)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"(<=|>=|<>|<|>|=)\s*(-?\d*\.?\d+(?:[eE][+-]?\d+)?)")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<>": operator.ne,
}


class NotShown(Exception):
    """The format gives the value no text. The message completes "which its format …"."""


class Token(NamedTuple):
    kind: str
    """A group's name in `_TOKEN`. Each of the signs `.,%/` is a kind of its own."""
    text: str


@dataclass(frozen=True)
class Section:
    tokens: tuple[Token, ...]
    condition: tuple[str, float] | None
    locale_id: str
    """What follows the hyphen in `[$-407]`, in lower case."""
    is_date: bool

    def holds_for(self, value: float) -> bool:
        comparison, limit = self.condition or (">", 0)
        return bool(_COMPARISONS[comparison](value, limit))

    @property
    def is_for_negatives(self) -> bool:
        comparison, limit = self.condition or ("", 0)
        return (comparison in ("<", "<=", "=") and limit < 0) or (comparison, limit) == ("<", 0)

    @property
    def is_for_all_but_negatives(self) -> bool:
        comparison, limit = self.condition or ("", 0)
        return comparison in (">", ">=") and limit <= 0


@lru_cache(maxsize=1024)
def sections_of(code: str) -> tuple[Section, ...]:
    if len(code) > MAX_CODE_CHARACTERS:
        raise NotShown("is too long to show")
    parts: list[list[Token]] = [[]]
    for match in _TOKEN.finditer(code or "General"):
        kind = str(match.lastgroup)
        if kind == "end":
            parts.append([])
        else:
            parts[-1].append(Token(kind, match[kind]))
    return tuple(map(_section, parts))


def _section(written: list[Token]) -> Section:
    tokens, condition, locale_id = [], None, ""
    has_digits = any(token.kind in ("digit", "general", "text") for token in written)
    has_seconds = any(kind in ("date", "elapsed") and text[0] in "sS" for kind, text in written)
    for kind, text in written:
        if kind == "era" or (kind == "date" and has_digits and not has_seconds):
            # Excel refuses to open such a code, as with a unit that lacks its quotes.
            raise NotShown("cannot show, as it has letters without quotes")
        if kind == "bracket" and text.lower().startswith(("dbnum", "natnum")):
            raise NotShown("shows in numerals that are not read")
        if kind == "bracket" and text.startswith("$"):
            currency, _, locale_id = text[1:].partition("-")
            tokens.append(Token("literal", currency))
        elif kind == "bracket":  # a condition or a colour
            if stated := _CONDITION.fullmatch(text):
                condition = (stated[1], float(stated[2]))
        elif kind in ("quoted", "escaped", "space"):
            tokens.append(Token("quoted", " " if kind == "space" else text))
        elif kind != "fill":
            tokens.append(Token(text if kind == "sign" else kind, text))
    is_date = any(token.kind in ("date", "elapsed", "half_day") for token in tokens)
    return Section(tuple(tokens), condition, locale_id.lower(), is_date)
