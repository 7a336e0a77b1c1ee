"""Reads an answer as prose, and tells whether it commits to a value that it names."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from clinsuite.validators.checks.short_answer import plain

REACH = 60
"""A word can qualify a value from this many characters away."""
LETTER = "A-Za-zÀ-ÖØ-öø-ÿ"
NOUN_AFTER = r"(?: *+(?:选项|项|资源)|[ -]res?source)?"
"""This matches the noun in "B选项" and "Condition resource"."""

_MARKS = re.compile(
    r'\\(?:boxed|text(?:bf|tt)?|mathrm)|\\[][(), ]|[*`$"{}]|_(?:(?<!\w_)_*|_{0,2}(?!\w))'
    r"|</?answer>|<\|(?:begin|end)_of_box\|>"
)
_SINGLE_QUOTES = re.compile(rf"'(?:(?<![{LETTER}]')|(?![{LETTER}]))")
_DOUBT = re.compile(
    r"\b(?:not|never|neither|nor|cannot|or|either|maybe|perhaps|possibly|nicht|weder|kein\w*|oder"
    r"|entweder|vielleicht|eventuell|möglicherweise)\b|n't\b"
    r"|不[是为选应能要可宜该用]|不使用|并非|或|也许|可能(?<!最可能)(?<!最有可能)|还是",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[.,;!。\n]")
_DOUBT_AFTER = re.compile(
    rf"{NOUN_AFTER}[\s,.:。()【】–-]*+(?:\?|(?:wrong|falsch|incorrect)\W*$|或|还是|也可能|也许|以上|以下"
    r"|(?:or|oder|bzw|maybe|perhaps|possibly|vielleicht|eventuell|evtl|möglicherweise)\b"
    r"|(?:[是为]?正确的?|是对的)?吗"
    r"|(?:is|ist|are|sind) (?:not|nicht|wrong|falsch|incorrect)\b|不对|不正确|错误|是错)",
    re.IGNORECASE,
)


def prose(text: str) -> str:
    """Return the text without emphasis and quotation marks."""
    # A full-width comma separates; it is never a decimal mark.
    text = plain(text.replace("，", ", ").replace("{,}", ","))
    # Between digits, a star multiplies.
    text = re.sub(r"\*(?<=[0-9]\*)\**+(?=[0-9])", "×", text)
    return _SINGLE_QUOTES.sub("", _MARKS.sub("", text)).strip()


def first_doubted(text: str, starts: Sequence[int], ends: Sequence[int]) -> int | None:
    """Return the index of a value that is denied, questioned or one of alternatives.

    The values' places come in order. The text is searched once, however many there are.
    """
    if not starts:
        return None
    for doubt in _DOUBT.finditer(text, max(0, starts[0] - REACH), starts[-1]):
        index = bisect_left(starts, doubt.end())
        is_near = starts[index] - doubt.start() <= REACH
        # A word inside a value, as in the option "Not known", casts no doubt on the next one.
        is_outside = not index or ends[index - 1] <= doubt.start()
        if is_near and is_outside and not _CLAUSE_END.search(text, doubt.end(), starts[index]):
            return index
    # A model that repeats itself gives many values and few different continuations.
    after = {text[end : end + REACH]: index for index, end in enumerate(ends)}
    return next((index for words, index in after.items() if _DOUBT_AFTER.match(words)), None)
