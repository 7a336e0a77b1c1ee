"""The concepts of a code system, and the filters that value sets apply to them."""

import json
import re
from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

LOINC = "http://loinc.org"
WORD = re.compile(r"[^\W\d_]+")

_SELF = ("concept", "code")
_HIERARCHY = ("is-a", "descendent-of", "is-not-a", "generalizes", "child-of", "descendent-leaf")


class Name(NamedTuple):
    """A display or a designation."""

    language: str
    """Without its region; empty if the code system states none."""
    text: str


class Filter(NamedTuple):
    property: str
    op: str
    value: str


class CodeSystem:
    """One version of a code system, with what its supplements add."""

    def __init__(
        self, url: str, version: str, row: Mapping[str, Any], supplements: Sequence[Any] = ()
    ) -> None:
        self.url, self.version = url, version
        self.codes: dict[str, None] = dict.fromkeys(row["codes"])
        """In the published order."""
        self.children: Mapping[str, Sequence[str]] = row.get("children", {})
        self.is_case_sensitive = "any_case" not in row
        self.is_complete = "fragment" not in row
        self._rows = [row, *supplements]
        self._related: dict[tuple[str, bool], set[str]] = {}

    def find(self, code: str) -> str | None:
        """Return the code as the system spells it, or None if it is not listed."""
        if code in self.codes:
            return code
        return None if self.is_case_sensitive else self._by_lower.get(code.lower())

    def has(self, code: str) -> bool | None:
        """Return whether the code exists, or None if it may be among those not listed."""
        if self.find(code) is not None:
            return True
        # LOINC's table has neither the parts nor the answers, lists and groups.
        is_covered = self.is_complete and not (self.url == LOINC and code.startswith("L"))
        return False if is_covered else None

    def neighbours(self, code: str, count: int) -> list[str]:
        """Return the codes that are sorted next to this one."""
        start = max(0, bisect(self._sorted, code) - count // 2)
        return self._sorted[start : start + count]

    def names(self, code: str) -> list[Name]:
        """Return the concept's display, and then its designations."""
        return [Name(*name) for names in self._details("names", code) for name in names]

    @cached_property
    def words(self) -> dict[str, frozenset[str]]:
        """Return the case-folded words of all names, by language."""
        found: dict[str, set[str]] = {}
        for code in self.codes:
            for language, text in self.names(code):
                found.setdefault(language, set()).update(text.casefold().split())
        return {key: frozenset(WORD.findall(" ".join(texts))) for key, texts in found.items()}

    def values(self, code: str, name: str) -> Sequence[str] | None:
        """Return the values of a concept's property, or None if the system has no such property."""
        if name in _SELF:
            return [code]
        if name in ("parent", "child") and self.children:
            return (self._parents if name == "parent" else self.children).get(code, ())
        if name == "display":
            return [found.text for found in self.names(code)[:1]] or None
        if not any(name in row.get("declared", ()) for row in self._rows):
            return None
        return [value for own in self._details("properties", code) for value in own.get(name, ())]

    def is_inactive(self, code: str) -> bool:
        code = self.find(code) or code
        states = {state.lower() for state in self.values(code, "status") or ()}
        is_marked = "true" in (self.values(code, "inactive") or ())
        return is_marked or not states.isdisjoint(("retired", "inactive"))

    def passes(self, written: str, rule: Filter) -> bool | None:
        """Return whether the filter selects the concept, or None if the system cannot tell."""
        if (code := self.find(written)) is None:
            return self.has(written)
        if rule.op in _HIERARCHY:
            return self._is_related(code, rule) if rule.property in _SELF else None
        values = self.values(code, rule.property)
        # A filter may name a LOINC part by its code, where the table has its text.
        if values is None or (self.url == LOINC and re.match(r"LP\d", rule.value)):
            return None
        if rule.op == "exists":
            return bool(values) == (rule.value == "true")
        if rule.op == "regex":
            return matches(rule.value, values)
        if rule.op not in ("=", "in", "not-in"):
            return None
        wanted = [rule.value] if rule.op == "=" else [v.strip() for v in rule.value.split(",")]
        if rule.property in (*_SELF, "parent", "child"):
            wanted = [self.find(value) or value for value in wanted]
        elif not values and rule.property in ("inactive", "notSelectable"):
            values = ["false"]
        return set(wanted).isdisjoint(values) == (rule.op == "not-in")

    def _is_related(self, code: str, rule: Filter) -> bool | None:
        if (root := self.find(rule.value)) is None:
            return None
        if code == root:
            return rule.op in ("is-a", "generalizes")
        if rule.op == "child-of":
            is_found = root in self._parents.get(code, ())
        else:
            is_found = code in self._reached(root, upwards=rule.op == "generalizes")
        # A fragment may lack the concepts that link the two.
        if not is_found and not self.is_complete:
            return None
        if rule.op == "descendent-leaf":
            return is_found and code not in self.children
        return is_found != (rule.op == "is-not-a")

    def _reached(self, root: str, upwards: bool) -> set[str]:
        if (found := self._related.get((root, upwards))) is None:
            edges = self._parents if upwards else self.children
            found, pending = set(), [root]
            while pending:
                if (code := pending.pop()) not in found:
                    found.add(code)
                    pending += edges.get(code, ())
            self._related[root, upwards] = found
        return found

    def _details(self, part: str, code: str) -> list[Any]:
        texts = (row.get(part, {}).get(code) for row in self._rows)
        return [json.loads(text) for text in texts if text]

    @cached_property
    def _parents(self) -> Mapping[str, Sequence[str]]:
        parents: dict[str, list[str]] = {}
        for parent, children in self.children.items():
            for child in children:
                parents.setdefault(child, []).append(parent)
        return parents

    @cached_property
    def _by_lower(self) -> dict[str, str]:
        return {code.lower(): code for code in self.codes}

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self.codes)


def passes_unseen(code: str, rule: Filter) -> bool | None:
    """Return what the code alone tells of a filter, for a system that is not loaded."""
    if rule.property not in _SELF:
        return None
    if rule.op == "regex":
        # The code may have the form and yet not exist.
        return matches(rule.value, [code]) and None
    if rule.op in _HIERARCHY:
        return rule.op in ("is-a", "generalizes") if code == rule.value else None
    is_named = code in (value.strip() for value in rule.value.split(","))
    if rule.op in ("=", "in"):
        return is_named
    return False if rule.op == "not-in" and is_named else None


def matches(pattern: str, values: Iterable[str]) -> bool | None:
    from clinsuite.validators.patterns.matching import compiled

    try:
        fullmatch = compiled(pattern).fullmatch
    except ValueError:
        return None
    return any(fullmatch(value) is not None for value in values)
