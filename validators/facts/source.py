"""Tells whether the source may hold a fact that the case does not list."""

import re
from functools import cached_property

from clinsuite.validators.facts.amounts import Amount
from clinsuite.validators.facts.lexicon import lexicon, plain
from clinsuite.validators.facts.model import Concept, Fact, FactKind
from clinsuite.validators.facts.words import folded

_WORD = re.compile(r"[^\W\d_\u2e80-\uffff]+")
_TWO_CHARACTERS = re.compile(r"(?=([\u2e80-\u9fff]{2}))")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_STEM = 5
# These stand in the names of many things, and so point to none.
_COMMON = re.compile(r"type|acut|akut|chro|dise|synd|with|left|righ|high|unte|急性|慢性|综合")


class Source:
    """Holds the text from which the answer was to take its facts."""

    def __init__(self, text: str) -> None:
        self._text = folded(text)

    def has_value_of(self, fact: Fact) -> bool:
        value = fact.value("value")
        return isinstance(value, Amount) and f"{abs(value.low).normalize():f}" in self._numbers

    def has_name_of(self, kind: FactKind, concept: Concept) -> bool:
        """Return whether any name of the concept, or the stem of a word in it, occurs."""
        entries = lexicon(kind).entries_of(concept)
        names = [*concept.labels, *(name for entry in entries for name in entry.all_names)]
        return not names or any(self._has(plain(name)) for name in names)

    def _has(self, name: str) -> bool:
        pieces = _TWO_CHARACTERS.findall(name) or ([name] if name >= "\u2e80" else [])
        words = [word for word in _WORD.findall(name) if len(word) >= _STEM - 1]
        # German writes a name inside a word, and "Echo" is short for echocardiography.
        pieces += (word for word in words if len(word) > _STEM)
        stems = (word[:end] for word in words for end in (_STEM - 1, _STEM))
        return (
            name in self._stems
            or any(piece in self._text for piece in pieces if not _COMMON.match(piece))
            or any(stem in self._stems for stem in stems if not _COMMON.match(stem))
        )

    @cached_property
    def _stems(self) -> set[str]:
        return {word[:_STEM] for word in _WORD.findall(self._text)}

    @cached_property
    def _numbers(self) -> set[str]:
        written = {number.replace(",", ".") for number in _NUMBER.findall(self._text)}
        return {n.rstrip("0").rstrip(".") if "." in n else n for n in written}
