"""Whether a code is in a value set. The answer is True, False, or None where it is not known.

Rules are applied to the one code, so that a part which cannot be evaluated leaves open only the
codes that it might select.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from clinsuite.validators.fhir.definitions.code_systems import CodeSystem, Filter, passes_unseen

if TYPE_CHECKING:
    from clinsuite.validators.fhir.definitions.layers import Definitions

MAX_NESTING = 50

Expansion = dict[str, dict[str, None] | None]
"""The codes by system. None stands for a system of which the set has codes that are not known."""


class Code(NamedTuple):
    system: str
    code: str
    version: str = ""


class Rule:
    """An `include` or an `exclude`. It selects the codes that meet all its parts."""

    def __init__(self, row: Mapping[str, Any]) -> None:
        self.system: str = row.get("system", "")
        self.version: str = row.get("version", "").strip("*")
        self.concepts: dict[str, None] = dict.fromkeys(row.get("concept", ()))
        self.filters = [Filter(*rule) for rule in row.get("filter", ())]
        self.value_sets: list[str] = row.get("valueSet", [])

    @cached_property
    def lower_concepts(self) -> frozenset[str]:
        return frozenset(map(str.lower, self.concepts))


class Fallback(Protocol):
    """Decides what the loaded packages leave open."""

    def in_rule(self, code: Code, rule: Rule) -> bool | None: ...

    def in_value_set(self, code: Code, canonical: str) -> bool | None: ...


class ValueSet:
    def __init__(self, url: str, version: str, row: str, definitions: "Definitions") -> None:
        self.url, self.version, self._definitions = url, version, definitions
        parts = json.loads(row)
        self.includes = [Rule(rule) for rule in parts.get("include", ())]
        self.excludes = [Rule(rule) for rule in parts.get("exclude", ())]
        self.ready = [Rule(rule) for rule in parts.get("expansion", ())]
        """The expansion that the value set was published with."""
        self.is_ready_whole = "whole" in parts
        self.is_active_only = "active_only" in parts
        self._plain_codes: set[str] = set()

    @cached_property
    def systems(self) -> list[str]:
        """Return the systems that it may have codes of. An unknown part adds the empty string."""
        return list(dict.fromkeys(rule.system for rule in self._sources()))

    def contains(self, code: Code, fallback: Fallback | None = None) -> bool | None:
        return _Search(code, self._definitions, fallback).in_set(self, 0)

    def has_plain_code(self, code: str) -> bool:
        """Return whether the packages alone show that the code is in it, under whichever system."""
        if code not in self._plain_codes:
            if not any(self.contains(Code(system, code)) for system in self.systems):
                return False
            self._plain_codes.add(code)
        return True

    @cached_property
    def expansion(self) -> Expansion:
        candidates: dict[str, dict[str, None]] = {}
        open_systems = set()
        for rule in self._sources():
            found = candidates.setdefault(rule.system, {})
            found |= rule.concepts
            if not rule.concepts:
                versions = self._definitions.code_systems(rule.system)
                for system in versions:
                    found |= system.codes
                if not (self.is_ready_whole or any(system.is_complete for system in versions)):
                    open_systems.add(rule.system)
        expansion: Expansion = {}
        for url, codes in candidates.items():
            verdicts = {code: self.contains(Code(url, code)) for code in codes}
            if url in open_systems or None in verdicts.values():
                expansion[url] = None
            elif members := dict.fromkeys(code for code in codes if verdicts[code]):
                expansion[url] = members
        return expansion

    def _sources(self) -> Iterator[Rule]:
        """Yield the rules that name a system, in this set and in those that it includes."""
        pending, seen = [self], {self}
        for value_set in pending:
            yield from value_set.ready
            if not (value_set.includes or value_set.is_ready_whole):
                yield Rule({})
            for rule in value_set.includes:
                if rule.system:
                    yield rule
                for canonical in () if rule.system else rule.value_sets:
                    if (nested := self._definitions.value_set(canonical)) is None:
                        yield Rule({})
                    elif nested not in seen:
                        seen.add(nested)
                        pending.append(nested)


class _Search:
    """Looks for one code, and enters each nested set once."""

    def __init__(self, code: Code, definitions: "Definitions", fallback: Fallback | None) -> None:
        self._code, self._definitions, self._fallback = code, definitions, fallback
        self._entered: dict[ValueSet, bool | None] = {}

    def in_set(self, value_set: ValueSet, depth: int) -> bool | None:
        if value_set in self._entered or depth > MAX_NESTING:
            return self._entered.get(value_set)
        self._entered[value_set] = None  # which is all that a set can learn from itself
        found = self._in_any(value_set.includes, depth) if value_set.includes else None
        if (
            found is not False
            and (excluded := self._in_any(value_set.excludes, depth)) is not False
        ):
            found = False if excluded else None
        if found is None and self._in_any(value_set.ready, depth):
            found = True
        elif found is None and value_set.is_ready_whole:
            found = False
        if found and value_set.is_active_only:
            versions = self._definitions.code_systems(self._code.system)
            found = not (versions and versions[0].is_inactive(self._code.code))
        self._entered[value_set] = found
        return found

    def _in_any(self, rules: list[Rule], depth: int) -> bool | None:
        own = (rule for rule in rules if rule.system in ("", self._code.system))
        return any_of(all_of(self._parts(rule, depth)) for rule in own)

    def _parts(self, rule: Rule, depth: int) -> Iterator[bool | None]:
        if not (rule.system or rule.value_sets):
            yield None
        if rule.concepts:
            yield self._is_listed(rule)
        if rule.system and (rule.filters or not rule.concepts):
            found = self._is_selected(rule)
            if found is None and self._fallback:
                found = self._fallback.in_rule(self._code, rule)
            yield found
        for canonical in rule.value_sets:
            if nested := self._definitions.value_set(canonical):
                yield self.in_set(nested, depth + 1)
            else:
                yield self._fallback.in_value_set(self._code, canonical) if self._fallback else None

    def _is_listed(self, rule: Rule) -> bool:
        if self._code.code in rule.concepts:
            return True
        versions = self._definitions.code_systems(rule.system)
        is_any_case = any(not system.is_case_sensitive for system in versions)
        return is_any_case and self._code.code.lower() in rule.lower_concepts

    def _is_selected(self, rule: Rule) -> bool | None:
        code = self._code.code

        def selects(system: CodeSystem) -> bool | None:
            return all_of([system.has(code), *(system.passes(code, f) for f in rule.filters)])

        loaded = self._definitions.code_systems(rule.system)
        named = of_version(loaded, rule.version or self._code.version)
        found = any_of(map(selects, named or loaded))
        # Another version than the named one can speak for a code, and not against it.
        if found or (named and found is False):
            return found
        return all_of(passes_unseen(code, f) for f in rule.filters) if rule.filters else None


def of_version(loaded: list[CodeSystem], version: str) -> list[CodeSystem]:
    """Return those that have the version, or else those that state none. Without one, all."""
    if not version:
        return loaded
    same = [system for system in loaded if system.version == version]
    return same or [system for system in loaded if not system.version]


def any_of(verdicts: Iterable[bool | None]) -> bool | None:
    result: bool | None = False
    for verdict in verdicts:
        if verdict:
            return True
        if verdict is None:
            result = None
    return result


def all_of(verdicts: Iterable[bool | None]) -> bool | None:
    result: bool | None = True
    for verdict in verdicts:
        if verdict is False:
            return False
        if verdict is None:
            result = None
    return result
