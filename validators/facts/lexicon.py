"""Knows the everyday names of common codes, and finds names in a text."""

import csv
import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from clinsuite.validators.facts.model import Concept
from clinsuite.validators.facts.words import LANGUAGES, folded

MAX_LABEL = 300
"""Of a longer text, only this many characters are searched."""

# German writes a long name inside a word: Unterlappenpneumonie.
_LONG_NAME = 7
_LONGEST_CODE = 20
_IGNORED = re.compile(r"[-.]|\[[^\]]*/[^\]]*\]")
_FILES = {
    "drug": ("drugs",),
    "immunization": ("drugs",),
    "observation": ("observations",),
    "condition": ("conditions",),
    "allergy": ("substances", "drugs"),
    "procedure": ("procedures",),
}

_T = TypeVar("_T", bound=Hashable)


class Mention(NamedTuple):
    start: int
    end: int
    name: str


class NameIndex(Generic[_T]):
    """Finds what a text names. A name inside a longer one does not count."""

    def __init__(self, names: Iterable[tuple[str, _T]]) -> None:
        self.owners: dict[str, set[_T]] = {}
        for name, owner in names:
            self.owners.setdefault(plain(name), set()).add(owner)
        self._lengths: dict[str, set[int]] = {}
        for name in self.owners:
            self._lengths.setdefault(name[:2], set()).add(len(name))

    def mentions(self, text: str) -> Iterator[Mention]:
        """Yield every name in a text that has been through `plain`."""
        for start in range(len(text)):
            for head in {text[start], text[start : start + 2]}:
                for length in self._lengths.get(head, ()):
                    name = text[start : start + length]
                    if name in self.owners and _stands_alone(text, start, start + len(name)):
                        yield Mention(start, start + len(name), name)


def plain(text: str) -> str:
    """Return a label as names are looked for in it, without a LOINC name's `[Mass/volume]`."""
    return folded(_IGNORED.sub(" ", text[:MAX_LABEL]))


def longest(mentions: Iterable[Mention]) -> set[str]:
    """Return the names, but for those that lie inside a longer one."""
    found, reached = set(), 0
    for mention in sorted(mentions, key=lambda each: (each.start, -each.end)):
        if mention.end > reached:
            found.add(mention.name)
            reached = mention.end
    return found


def _stands_alone(text: str, start: int, end: int) -> bool:
    def joins(inner: str, outer: str) -> bool:
        return all(c.isalnum() and c < "\u2e80" for c in (inner, outer or " "))

    is_word = len(text[start:end].rpartition(" ")[2]) > 2
    if end - start >= _LONG_NAME and is_word:
        return True
    if is_word and text[end : end + 1] == "s":  # Peanuts.
        end += 1
    return not joins(text[start], text[start - 1 : start]) and not joins(
        text[end - 1], text[end : end + 1]
    )


@dataclass(frozen=True)
class Entry:
    codes: tuple[str, ...]
    names: tuple[tuple[str, ...], ...]
    """In German, English and Chinese, each with the usual name first."""

    def name(self, language: str) -> str:
        return self.names[LANGUAGES.index(language)][0]

    @property
    def all_names(self) -> list[str]:
        return [name for names in self.names for name in names if name]


class Lexicon:
    """Holds the entries of one kind of fact."""

    def __init__(self, entries: list[Entry]) -> None:
        self._by_code = {code: entry for entry in entries for code in entry.codes}
        self.index = NameIndex((name, entry) for entry in entries for name in entry.all_names)

    def by_code(self, code: str) -> Entry | None:
        """Return the entry of the code, or of its longest stem in a classification."""
        stems = (code[:end] for end in range(min(len(code), _LONGEST_CODE), 2, -1))
        return next(
            (self._by_code[s] for s in stems if s in self._by_code and covers(s, code)), None
        )

    def by_name(self, name: str) -> set[Entry]:
        return self.index.owners.get(plain(name), set())

    def entries_of(self, concept: Concept) -> set[Entry]:
        """Return the entries of the concept's codes, or else those of its names."""
        by_code = {entry for code in concept.codes if (entry := self.by_code(code))}
        return by_code or {entry for name in concept.labels for entry in self.by_name(name)}


def covers(stem: str, code: str) -> bool:
    """Return whether the code is the stem, or lies below it in ICD-10, ATC or OPS."""
    is_classified = stem[0].isalpha() or (stem[1:2] == "-" and len(stem) > 3) or "." in stem
    return code == stem or (is_classified and len(stem) > 2 and code.startswith(stem))


@cache
def lexicon(kind: str) -> Lexicon:
    return Lexicon([entry for file in _FILES.get(kind, ()) for entry in _entries(file)])


@cache
def _entries(file: str) -> list[Entry]:
    with (Path(__file__).parent / "names" / f"{file}.tsv").open(encoding="utf-8") as lines:
        return [
            Entry(tuple(row["codes"].split()), tuple(tuple(row[n].split("|")) for n in LANGUAGES))
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]
