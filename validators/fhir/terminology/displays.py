"""Compares a Coding's display with the names that its code system gives the concept.

Case, spacing, colons and commas are ignored. Another display is an error if the concept has a name
in the resource's language, and is not checked if it has none. Where no language is stated, it is an
error if the system's names use all its words, as with another code's display, and otherwise a
warning.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from clinsuite.validators.fhir.definitions.code_systems import WORD, CodeSystem, Name

Verdict = Literal["right", "wrong", "doubtful", "foreign"]


def is_same(display: str, name: str) -> bool:
    """Ignore case and spacing, and the marks with which publishers join a class to its subclass."""
    return display == name or _plain(display) == _plain(name)


def judge(
    display: str, names: Sequence[Name], language: str, systems: Sequence[CodeSystem]
) -> Verdict:
    """Return "wrong" only for a display that is known to be in a language of the names.

    That is known from the resource's `language`, or else if the system uses all of its words.
    """
    if any(is_same(display, name.text) for name in names):
        return "right"
    languages = {name.language for name in names}
    if language and language in languages:
        return "wrong"
    if language and "" not in languages:
        return "foreign"
    words = WORD.findall(unicodedata.normalize("NFC", display).casefold())
    vocabularies = [system.words.get(own, ()) for system in systems for own in languages]
    is_known = any(all(word in known for word in words) for known in vocabularies)
    return "wrong" if is_known else "doubtful"


def _plain(text: str) -> str:
    return re.sub(r"[\s:,]+", "", unicodedata.normalize("NFKC", text).casefold())
