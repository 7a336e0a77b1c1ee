"""Holds the resources of one server, and what is derived from them until the next write."""

import json
from collections import defaultdict
from collections.abc import (
    Callable,
    Container,
    Hashable,
    Iterable,
    Iterator,
    Mapping,
    MutableMapping,
)
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

from clinsuite.fhir_server.matching import Span, codes, period_of
from clinsuite.fhir_server.parameters import elements
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import Key, Resource, is_usable_id, relative
from clinsuite.validators.fhir.definitions import base_r4
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.from_json import read_json
from clinsuite.validators.fhir.report import Report

MAX_RESOURCES = 100_000
MAX_BYTES = 64 * 2**20
MAX_DERIVED = 1000

Changes = Mapping[Key, Resource | None]
"""Each key has its new resource, or None for a deletion."""
_T = TypeVar("_T")


@dataclass
class _Index:
    """Maps each term that a search parameter finds in one type's resources to their ids."""

    stale: set[str]
    ids: dict[Hashable, set[str]] = field(default_factory=dict)
    terms: dict[str, set[Hashable]] = field(default_factory=dict)


class Store:
    strict = False
    """A strict store refuses empty search parameters, and offers more of R4's search."""

    def __init__(self, now: datetime) -> None:
        self.now = now
        self.resources: MutableMapping[Key, Resource] = {}
        self._places: dict[str, MutableMapping[str, int]] = defaultdict(dict)
        self._places_taken = 0
        self._trees: dict[Key, Node] = {}
        self._indexes: dict[str, dict[str, _Index]] = defaultdict(dict)
        self._derived: dict[Hashable, Any] = {}
        self._before: dict[Key, tuple[Resource, int] | None] = {}
        """This holds what the running transaction has changed, as it was and with its place."""
        self.replaced: dict[Key, Resource] = {}
        """This holds the first version of each resource that was written again."""
        self.writes = 0
        self._bytes = 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep all that is `put` inside, or nothing. Searches here see each change at once."""
        writes = self.writes
        try:
            yield
            changes = {key: self.resources.get(key) for key in self._before}
            size = self._bytes + sum(len(json.dumps(resource)) for resource in changes.values())
            if size > MAX_BYTES or self.writes > MAX_RESOURCES:
                limit = f"{MAX_RESOURCES:,} resources or {MAX_BYTES // 2**20} MiB"
                raise Refusal(f"more than the limit of {limit} in all", 413)
            self.mirror(changes)
        except BaseException:
            for key, before in self._before.items():
                self._set(key, *(before or (None, 0)))
            self.writes = writes
            raise
        else:
            self._bytes = size
            for key, before in self._before.items():
                if before and changes[key] is not None:
                    self.replaced.setdefault(key, before[0])
        finally:
            self._before = {}

    def put(self, key: Key, resource: Resource | None) -> None:
        """Write a resource, or delete it for None, inside a `transaction`."""
        place = self._places[key.type].get(key.id)
        if key not in self._before:
            self._before[key] = (self.resources[key], place) if place else None
            self.writes += 1
        self._set(key, resource, place or self._places_taken + self.writes)

    def _set(self, key: Key, resource: Resource | None, place: int) -> None:
        self._derived.clear()
        self._trees.pop(key, None)
        for index in self._indexes[key.type].values():
            index.stale.add(key.id)
        if resource is None:
            self.resources.pop(key, None)
            self._places[key.type].pop(key.id, None)
        else:
            self.resources[key] = resource
            self._places[key.type][key.id] = place

    def new_key(self, type: str, wanted: object, reserved: Container[Key]) -> Key:
        """Use the client's id if it is free: `obs-1` of one patient must not replace another's."""
        key = Key(type, str(wanted) if is_usable_id(wanted) else "")
        number = self.writes
        while not key.id or key in reserved or key in self.resources:
            key, number = Key(type, f"auto-{number}"), number + 1
        return key

    def stamp(self, key: Key) -> dict[str, str]:
        """Return what the running transaction sets in the `meta` of a resource that it writes."""
        return {"lastUpdated": self.now.isoformat()}

    def mirror(self, changes: Changes) -> None:
        """Pass on a transaction's changes, if the store keeps its resources elsewhere too."""

    def matches_elsewhere(self, type: str, criteria: list[tuple[str, str]]) -> set[str] | None:
        """Return the ids that another server finds, or None if searches are decided here."""
        return None

    def ids(self, type: str) -> Mapping[str, int]:
        """Return the type's ids, each with its place in the order of creation."""
        return self._places[type]

    def elements(self, key: Key, code: str) -> list[Node]:
        if key not in self._trees:
            self._trees[key] = read_json(json.dumps(self.resources[key]), base_r4(), Report())
        return elements(self._trees[key], code)

    def periods(self, key: Key, code: str) -> list[Span]:
        assert self.now.tzinfo
        spans = (period_of(node, self.now.tzinfo) for node in self.elements(key, code))
        return [span for span in spans if span]

    def references(self, key: Key, code: str) -> list[str]:
        found = (node.value or node.text("reference") for node in self.elements(key, code))
        return [relative(reference) for reference in found if reference]

    def referrers(self, type: str, code: str) -> Mapping[Hashable, set[str]]:
        """Return the ids by what they refer to, so that a search need not read them all."""

        def terms(key: Key) -> set[Hashable]:
            return {term for to in self.references(key, code) for term in (to, to.split("|")[0])}

        return self._index(type, code, terms)

    def coded(self, type: str, code: str) -> Mapping[Hashable, set[str]]:
        """Return the ids by their tokens: `(code,)`, `(system, code)` and `(system, "")`."""

        def terms(key: Key) -> set[Hashable]:
            pairs = (pair for node in self.elements(key, code) for pair in codes(node))
            return {term for pair in pairs for term in (pair[1:], pair, (pair[0], ""))}

        return self._index(type, code, terms)

    def _index(
        self, type: str, code: str, terms_of: Callable[[Key], set[Hashable]]
    ) -> Mapping[Hashable, set[str]]:
        """Return the index after reading what has changed, as each Bundle entry may search."""
        if code not in self._indexes[type]:
            self._indexes[type][code] = _Index(set(self._indexed_ids(type)))
        index = self._indexes[type][code]
        for id in index.stale:
            for term in index.terms.pop(id, ()):
                index.ids[term].discard(id)
            if id in self.ids(type):
                index.terms[id] = terms_of(Key(type, id))
                for term in index.terms[id]:
                    index.ids.setdefault(term, set()).add(id)
        index.stale.clear()
        return index.ids

    def _indexed_ids(self, type: str) -> Iterable[str]:
        return self.ids(type)

    def derived(self, name: Hashable, derive: Callable[[], _T]) -> _T:
        value: _T = self._derived.pop(name) if name in self._derived else derive()
        self._derived[name] = value
        if len(self._derived) > MAX_DERIVED:
            del self._derived[next(iter(self._derived))]
        return value
