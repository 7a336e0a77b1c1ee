"""Tells which of a case's facts a stated drug, test or diagnosis is about."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache

from clinsuite.validators.facts.lexicon import Entry, NameIndex, covers, lexicon, longest, plain
from clinsuite.validators.facts.model import Concept, FactKind

_ICD = re.compile(r"[A-Z]\d\d(?:\.|$)")
# Their codes say exactly what is meant, where diagnoses overlap.
_EXACT_KINDS = ("drug", "observation")
# With one of these, a label is about something else than the thing that it names.
_QUALIFIER = re.compile(
    r"\b(?:no|not|without|fh|vs|versus|or|oder|dd|ohne)\b"
    r"|den[yi]|fear|worr|concern|anxi|risk|famil|brother|sister|father|mother|screen|prophyla"
    r"|delta|change|rise|kein|nicht|vernein|sorge|angst|risiko|bruder|schwester|vater|mutter"
    r"|differen|anstieg|änderung|[无否担恐兄弟姐妹父母]|家族|风险|筛查|预防|变化|差值"
    r"|\?|possibl|suspect|verdacht|疑"
)
_CACHED_CONCEPTS = 256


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
        self._entries = {concept: self._lexicon.entries_of(concept) for concept in concepts}
        self._index = NameIndex(
            (name, concept) for concept in self._entries for name in concept.texts
        )
        self.matches = lru_cache(_CACHED_CONCEPTS)(self._matches)
        self.contradiction = lru_cache(_CACHED_CONCEPTS)(self._contradiction)

    def _matches(self, stated: Concept) -> dict[Concept, Match]:
        """Return the case's concepts that the stated one may be."""
        by_code = {c: Match.SURE for c in self._entries if self._has_code(c, stated.codes)}
        return self._by_name(stated, by_code) | by_code

    def _contradiction(self, stated: Concept) -> tuple[str, str] | None:
        """Return a code of the concept, and another code or a label that means something else."""
        meanings = {code: self._meanings_of_code(code) for code in stated.codes}
        known = [(code, meaning) for code, meaning in meanings.items() if meaning]
        for code, meaning in known:
            for other, theirs in known:
                if self._exclude_each_other(meaning, theirs):
                    return code, other
        own = set().union(*meanings.values())
        displays = {coding.display for coding in stated.codings if meanings.get(coding.code)}
        for label in stated.labels if known else ():
            names = self._names_in(label)
            named = {meaning for name in names for meaning in self._meanings_of_name(name)}
            is_listed = any(isinstance(meaning, Concept) for meaning in named)
            is_clear = is_listed or self._kind in _EXACT_KINDS or label in displays
            # "Insulin" is only a broader name of insulin glargine, unless the case lists both.
            is_broader = _is_part_of(names, own) and not (is_listed and self._kind == "drug")
            is_other = own.isdisjoint(named) and not is_broader
            if is_other and is_clear and self._is_only(label, names, strictly=True):
                return known[0][0], label
        return None

    def _by_name(self, stated: Concept, by_code: dict[Concept, Match]) -> dict[Concept, Match]:
        coded = {entry for code in stated.codes if (entry := self._lexicon.by_code(code))}
        found: dict[Concept, Match] = {}
        for label in stated.labels:
            names = self._names_in(label)
            meanings = {meaning for name in names for meaning in self._meanings_of_name(name)}
            level = Match.NAME if self._is_only(label, names) else Match.HINT
            for concept, entries in self._entries.items():
                if concept in meanings or entries & meanings:
                    found[concept] = max(level, found.get(concept, level))
                elif self._kind == "condition" and _is_part_of(names, entries):
                    found.setdefault(concept, Match.HINT)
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
        rest = plain(label)
        for name in names:
            rest = rest.replace(name, " ")
        letters = sum(map(str.isalpha, plain(label)))
        named = sum(character.isalpha() for name in names for character in name)
        # A drug's label goes on with its strength and form.
        is_drug = self._kind == "drug" and (not strictly or plain(label).startswith(tuple(names)))
        return is_drug or (named >= 0.6 * letters and not _QUALIFIER.search(rest))


def _is_part_of(names: set[str], meanings: Iterable[Concept | Entry]) -> bool:
    """Return whether one of the names is part of a name that these things have."""
    texts = (m.texts if isinstance(m, Concept) else m.all_names for m in meanings)
    whole = " | ".join(plain(name) for own in texts for name in own) if names else ""
    return any(name in whole for name in names)


def _share_a_category(codes: Sequence[str], others: Sequence[str]) -> bool:
    def categories(each: Sequence[str]) -> set[str]:
        return {
            c[:3] if _ICD.match(c) else c.partition(".")[0]
            for c in each
            if "." in c or _ICD.match(c)
        }

    return not categories(codes).isdisjoint(categories(others))
