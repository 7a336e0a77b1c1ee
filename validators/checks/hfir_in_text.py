"""Finds the letters H, F, I and R where they label a part of running text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

LEGEND_CHARACTERS = 500
"""How much of a text, and of a component's name, is compared to tell a legend."""

_LABEL = re.compile(
    r"""
    (?<![\w/+°-])                   # not the end of a word or a unit
    (?:HFIR[-_])? ([HFIR]) \**      # the letter, perhaps in bold
    (?:[ ]?\([^()]{1,60}\))?        # its name: "H (Hauptbeschwerde):"
    [ ]?
    (?: [:：=)\]]                   # "H:", "H =", "H)", "[H]"
      | (?:[–—]|-(?=\s))            # "H –",
        (?![ ]?[IVX]+\b)            # but not the cranial nerves "I – XII"
    )
    """,
    re.VERBOSE,
)
# "Hauptbeschwerde:", which only begins with the letter.
_NAME_AS_LABEL = re.compile(r"(?<!\w)([HFIR])[^\W\d]{3,40}(?: [^\W\d]{1,40}){0,2}:")
# "Familie (F)", with no content after it.
_NAME_THEN_LETTER = re.compile(
    r"(?<![\w-])([HFIR])[\w/-]{3,40}(?: [\w/-]{1,40}){0,2} \(\1\)(?! ?[:=–])"
)
_LEFT_SIDE = re.compile(r"\bL ?[:=]")
_ANY_LETTER = re.compile("[HFIR]")
_MENTIONS_COMPONENTS = re.compile("[ck]omponent", re.IGNORECASE)


class Label(NamedTuple):
    letter: str
    is_certain: bool


def has_letter(text: str) -> bool:
    return _ANY_LETTER.search(text) is not None


def labels_in(text: str) -> Iterator[Label]:
    """Yield the labels. One is certain if it opens a sentence, or the text has another letter's."""
    matches = list(_LABEL.finditer(text))
    if matches and _r_means_right(text, matches):
        matches = [match for match in matches if match[1] != "R"]
    letters = {match[1] for match in matches if not _closes_a_phrase(match)}
    for match in matches:
        if match[1] in letters:
            yield Label(match[1], len(letters) > 1 or _opens_a_sentence(match))
    if ":" in text:
        yield from (Label(letter, False) for letter in _NAME_AS_LABEL.findall(text))


def is_legend(text: str, component_names: str) -> bool:
    """Return whether the text only says what the letters stand for.

    That is "Haupt (H), Familie (F)", and also "H = Haupt, F = Familie" if these words are among the
    components' names, which are given in lower case.
    """
    if len(_NAME_THEN_LETTER.findall(text)) == len(_LABEL.findall(text)) > 1:
        return True
    after_labels = _LABEL.split(text[:LEGEND_CHARACTERS])[2::2]
    # A remark may follow the legend, as long as it is one that points to the components.
    if after_labels and _MENTIONS_COMPONENTS.search(after_labels[-1]):
        after_labels[-1] = re.split(r"[.;)]", after_labels[-1])[0]
    words = [part.strip(" .,;()").casefold() for part in after_labels]
    return len(words) > 1 and all(len(word) > 3 and word in component_names for word in words)


def _r_means_right(text: str, matches: list[re.Match[str]]) -> bool:
    """Return whether the text is about sides, as in "R: 5/5, L: 5/5"."""
    return bool(_LEFT_SIDE.search(text)) and not any(match[1] in "HF" for match in matches)


def _closes_a_phrase(match: re.Match[str]) -> bool:
    """Return whether the letter is a numeral or a side, as in "(NYHA I)" and "(Hand R)"."""
    before = match.string[max(0, match.start() - 2) : match.start()]
    return match[0].endswith(")") and match[1] in "IR" and before[:1].isalnum()


def _opens_a_sentence(match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 3) : match.start()].strip(" *([")
    return not before[-1:].isalnum()
