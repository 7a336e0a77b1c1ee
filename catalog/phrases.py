"""Defines sentences that programs read in English and the terminal shows in its language."""

from collections.abc import Callable
from typing import get_args

from clinsuite.catalog.base import Language
from clinsuite.catalog.errors import InputError


class Phrase(str):
    """Is an English text that also knows its wording in the other languages."""

    texts: dict[str, str]

    def text(self, lang: str) -> str:
        if lang.lower() not in self.texts:
            raise InputError(f"Unknown report language {lang!r}. Known: {', '.join(self.texts)}.")
        return self.texts[lang.lower()]


def in_each_language(word: Callable[[str], str]) -> Phrase:
    """Return the phrase of a function that is given each language's code."""
    texts = {language: word(language) for language in get_args(Language)}
    made = Phrase(texts["en"])
    made.texts = texts
    return made
