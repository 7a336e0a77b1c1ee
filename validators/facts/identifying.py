"""Tells which of a case's facts a stated drug, test or diagnosis is about."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum

from clinsuite.validators.facts.lexicon import Entry, NameIndex, covers, lexicon, longest, plain
from clinsuite.validators.facts.model import Concept, FactKind

_ICD = re.compile(r"[A-Z]\d\d(?:\.|$)")
# Their codes say exactly what is meant, where diagnoses overlap.
_EXACT_KINDS = ("drug", "observation")


class Match(IntEnum):
    HINT = 1
    """It may be the same thing. Only a judge can tell."""
    NAME = 2
    """It is the same thing, without the code that the case asks for."""
    SURE = 3


class Identifier:
    """Holds the concepts that a case names for one kind of fact."""

    def __init__(self, kind: FactKind, concepts: Iterable[Concept]) -> None:
        self._kind, self._lexicon = kind, lexicon(kind)
        self._entries = {concept: self._entries_of(concept) for concept in concepts}
        self._index = NameIndex(
            (name, concept) for concept in self._entries for name in concept.texts
        )
        self._matches: dict[Concept, dict[Concept, Match]] = {}

    def matches(self, stated: Concept) -> dict[Concept, Match]:
        """Return the case's concepts that the stated one may be."""
        if stated not in self._matches:
            by_code = {c: Match.SURE for c in self._entries if self._has_code(c, stated.codes)}
            self._matches[stated] = self._by_name(stated, by_code) | by_code
        return self._matches[stated]

    def contradiction(self, stated: Concept) -> tuple[str, str] | None:
        """Return a code of the concept, and another code or a label that means something else."""
        meanings = {code: self._meanings_of_code(code) for code in stated.codes[:20]}
        known = [(code, meaning) for code, meaning in meanings.items() if meaning]
        for code, meaning in known:
            for other, theirs in known:
                if self._exclude_each_other(meaning, theirs):
                    return code, other
        own = set().union(*meanings.values())
        texts = (m.texts if isinstance(m, Concept) else m.all_names for m in own)
        own_names = " | ".join(plain(name) for names in texts for name in names)
        for label in stated.labels[:20] if known else ():
            names = self._names_in(label)
            named = {meaning for name in names for meaning in self._meanings_of_name(name)}
            is_clear = self._kind in _EXACT_KINDS or any(isinstance(m, Concept) for m in named)
            # "Insulin" is only a broader name of insulin glargine.
            is_other = own.isdisjoint(named) and not any(name in own_names for name in names)
            if is_other and is_clear and self._is_only(label, names, strictly=True):
                return known[0][0], label
        return None

    def _by_name(self, stated: Concept, by_code: dict[Concept, Match]) -> dict[Concept, Match]:
        coded = {entry for code in stated.codes if (entry := self._lexicon.by_code(code))}
        found: dict[Concept, Match] = {}
        for label in stated.labels[:20]:
            names = self._names_in(label)
            meanings = {meaning for name in names for meaning in self._meanings_of_name(name)}
            level = Match.NAME if self._is_only(label, names) else Match.HINT
            for concept, entries in self._entries.items():
                if concept in meanings or entries & meanings:
                    found[concept] = max(level, found.get(concept, level))
        for concept, entries in self._entries.items():
            if entries & coded:
                found.setdefault(concept, Match.NAME if self._kind == "drug" else Match.HINT)
            elif coded and entries and self._kind in _EXACT_KINDS:
                found.pop(concept, None)  # The code counts before its label.
            elif _share_a_category(concept.codes, stated.codes):
                found.setdefault(concept, Match.HINT)
        # A concept without codes is met by its name, even where the code is another line's.
        return {
            concept: Match.SURE if level is Match.NAME and not concept.codes else level
            for concept, level in found.items()
            if not by_code or (not concept.codes and level is Match.NAME)
        }

    def _has_code(self, concept: Concept, codes: Sequence[str]) -> bool:
        stems = concept.codes or [code for e in self._entries[concept] for code in e.codes]
        return any(covers(stem, code) for stem in stems for code in codes)

    def _entries_of(self, concept: Concept) -> set[Entry]:
        by_code = {entry for code in concept.codes if (entry := self._lexicon.by_code(code))}
        return by_code or {e for name in concept.texts for e in self._lexicon.by_name(name)}

    def _meanings_of_code(self, code: str) -> set[Concept | Entry]:
        concepts = [concept for concept in self._entries if self._has_code(concept, [code])]
        entries = [self._lexicon.by_code(code), *(e for c in concepts for e in self._entries[c])]
        return {*concepts, *filter(None, entries)}

    def _meanings_of_name(self, name: str) -> set[Concept | Entry]:
        entries = self._lexicon.index.owners.get(name, set())
        concepts = {concept for concept, own in self._entries.items() if own & entries}
        return {*self._index.owners.get(name, ()), *entries, *concepts}

    def _exclude_each_other(self, one: set[Concept | Entry], other: set[Concept | Entry]) -> bool:
        mine, theirs = ({m for m in each if isinstance(m, Concept)} for each in (one, other))
        if mine and theirs:
            return mine.isdisjoint(theirs)
        return self._kind in _EXACT_KINDS and one.isdisjoint(other)

    def _names_in(self, label: str) -> set[str]:
        text = plain(label)
        return longest([*self._index.mentions(text), *self._lexicon.index.mentions(text)])

    def _is_only(self, label: str, names: set[str], strictly: bool = False) -> bool:
        """Return whether the label names one thing, and says little else."""
        meanings = [self._meanings_of_name(name) for name in names]
        if not meanings or not set.intersection(*meanings):
            return False
        letters = sum(map(str.isalpha, plain(label)))
        named = sum(character.isalpha() for name in names for character in name)
        # A drug's label goes on with its strength and form.
        is_drug = self._kind == "drug" and (not strictly or plain(label).startswith(tuple(names)))
        return is_drug or named >= 0.6 * letters


def _share_a_category(codes: Sequence[str], others: Sequence[str]) -> bool:
    def categories(each: Sequence[str]) -> set[str]:
        return {
            c[:3] if _ICD.match(c) else c.partition(".")[0]
            for c in each
            if "." in c or _ICD.match(c)
        }

    return not categories(codes).isdisjoint(categories(others))
