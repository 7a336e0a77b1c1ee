"""Lets many servers share resources and search indexes, while each keeps its own changes."""

import json
import threading
from collections.abc import (
    Callable,
    Container,
    Hashable,
    Iterable,
    Iterator,
    Mapping,
    MutableMapping,
)
from datetime import UTC, datetime, tzinfo
from typing import TypeVar

from clinsuite.fhir_server.matching import Span, period_of
from clinsuite.fhir_server.parameters import elements, members_read
from clinsuite.fhir_server.resources import Key, Resource
from clinsuite.fhir_server.store import Changes, Store
from clinsuite.validators.fhir.definitions import base_r4
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.from_json import read_json
from clinsuite.validators.fhir.report import Report

MAX_KEPT = 20_000
"""The elements of this many pairs of resource and search parameter stay in memory."""

Index = Mapping[Hashable, set[str]]
_K = TypeVar("_K")
_V = TypeVar("_V")


class SharedStore(Store):
    """It is never written to, and any thread may read it. An index is built on its first use."""

    strict = True

    def __init__(self, resources: Mapping[Key, Resource]) -> None:
        super().__init__(datetime(1970, 1, 1, tzinfo=UTC))
        self.resources = dict(resources)
        for place, key in enumerate(resources, 1):
            self._places[key.type][key.id] = place
        self.types = sorted(self._places)
        self._elements: dict[tuple[Key, str], list[Node]] = {}
        self._references: dict[tuple[Key, str], list[str]] = {}
        self._periods: dict[tuple[tzinfo, str], dict[Key, list[Span]]] = {}
        self._lock = threading.Lock()
        self._is_indexing = False

    def elements(self, key: Key, code: str) -> list[Node]:
        if (found := self._elements.get((key, code))) is None:
            found = self._read(key, code)
            if len(self._elements) >= MAX_KEPT:
                self._elements.clear()
            if not self._is_indexing:
                self._elements[key, code] = found
        return found

    def _read(self, key: Key, code: str) -> list[Node]:
        # Whole trees would take many times the memory of the resources.
        resource, read = self.resources[key], members_read(key.type, code)
        part = {name: value for name, value in resource.items() if name in read}
        return elements(read_json(json.dumps(part), base_r4(), Report()), code)

    def periods_in(self, zone: tzinfo, key: Key, code: str) -> list[Span]:
        """Return the periods as a server reads them whose clock is in this time zone."""
        kept = self._periods.setdefault((zone, code), {})
        if (found := kept.get(key)) is None:
            spans = (period_of(node, zone) for node in self._read(key, code))
            found = kept[key] = [span for span in spans if span]
        return found

    def references(self, key: Key, code: str) -> list[str]:
        if (found := self._references.get((key, code))) is None:
            found = self._references[key, code] = super().references(key, code)
        return found

    def _index(self, type: str, code: str, terms_of: Callable[[Key], set[Hashable]]) -> Index:
        with self._lock:
            self._is_indexing = True
            try:
                return super()._index(type, code, terms_of)
            finally:
                self._is_indexing = False
                # Only a write would need them.
                self._indexes[type][code].terms.clear()


class _Overlay(MutableMapping[_K, _V]):
    """It reads through to a mapping that it never changes. None in `own` marks a deletion."""

    def __init__(self, below: Mapping[_K, _V]) -> None:
        self.below = below
        self.own: dict[_K, _V | None] = {}

    def __getitem__(self, key: _K) -> _V:
        if (value := self.own[key] if key in self.own else self.below[key]) is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: _K, value: _V) -> None:
        self.own[key] = value

    def __delitem__(self, key: _K) -> None:
        self.own[key] = None

    def __iter__(self) -> Iterator[_K]:
        yield from (key for key in self.below if key not in self.own)
        yield from (key for key, value in self.own.items() if value is not None)

    def __len__(self) -> int:
        added = sum((value is not None) - (key in self.below) for key, value in self.own.items())
        return len(self.below) + added


class _MergedIndex(Index):
    def __init__(self, shared: Index, own: Index, written: Iterable[str]) -> None:
        self._shared, self._own, self._written = shared, own, written

    def __getitem__(self, term: Hashable) -> set[str]:
        shared, own = self._shared.get(term, set()), self._own.get(term, set())
        if not own and not any(id in shared for id in self._written):
            return shared
        merged = shared.difference(self._written)
        merged.update(own)
        return merged

    def __iter__(self) -> Iterator[Hashable]:
        return iter({*self._shared, *self._own})

    def __len__(self) -> int:
        return len({*self._shared, *self._own})


class VersionedStore(Store):
    """It holds one run's writes, with their versions, on top of the shared resources."""

    strict = True

    def __init__(self, shared: SharedStore, now: datetime) -> None:
        super().__init__(now)
        self.shared = shared
        self._zone = now.tzinfo or UTC
        self.resources = self._overlay = _Overlay(shared.resources)
        self._places_taken = len(shared.resources)
        self._own_places: dict[str, _Overlay[str, int]] = {}
        self.written: dict[Key, list[Resource | None]] = {}
        """This holds the versions that were written, oldest first, with None for a deletion."""

    def put(self, key: Key, resource: Resource | None) -> None:
        if key.type not in self._own_places:
            places = _Overlay(self.shared.ids(key.type))
            self._places[key.type] = self._own_places[key.type] = places
        super().put(key, resource)

    def mirror(self, changes: Changes) -> None:
        self._derived.clear()  # Many servers wait at a time, and a selection can be large.
        for key, resource in changes.items():
            self.written.setdefault(key, []).append(resource)

    def versions(self, key: Key) -> dict[int, Resource | None]:
        """Return each version of a resource by its number, oldest first."""
        first = self.shared.resources.get(key)
        start = int(first["meta"]["versionId"]) if first else 1
        return dict(enumerate([first] * bool(first) + self.written.get(key, []), start))

    def stamp(self, key: Key) -> dict[str, str]:
        return {"versionId": str(max(self.versions(key), default=0) + 1)} | super().stamp(key)

    def new_key(self, type: str, wanted: object, reserved: Container[Key]) -> Key:
        number = self.writes + 1
        while (key := Key(type, f"new-{number}")) in reserved or self._was_used(key):
            number += 1
        return key

    def _was_used(self, key: Key) -> bool:
        return key in self.resources or bool(self.versions(key))

    def ids(self, type: str) -> Mapping[str, int]:
        return self._own_places[type] if type in self._own_places else self.shared.ids(type)

    def elements(self, key: Key, code: str) -> list[Node]:
        if key in self._overlay.own:
            return super().elements(key, code)
        return self.shared.elements(key, code)

    def references(self, key: Key, code: str) -> list[str]:
        if key in self._overlay.own:
            return super().references(key, code)
        return self.shared.references(key, code)

    def periods(self, key: Key, code: str) -> list[Span]:
        if key in self._overlay.own:
            return super().periods(key, code)
        return self.shared.periods_in(self._zone, key, code)

    def referrers(self, type: str, code: str) -> Index:
        shared = self.shared.referrers(type, code)
        return _MergedIndex(shared, super().referrers(type, code), self._indexed_ids(type))

    def coded(self, type: str, code: str) -> Index:
        shared = self.shared.coded(type, code)
        return _MergedIndex(shared, super().coded(type, code), self._indexed_ids(type))

    def _indexed_ids(self, type: str) -> Iterable[str]:
        return self._own_places[type].own if type in self._own_places else ()
