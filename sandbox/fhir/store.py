"""The resources of one server, and what is derived from them until the next write."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from datetime import datetime
from typing import Any, TypeVar

from clinsuite.sandbox.fhir.parameters import elements
from clinsuite.sandbox.fhir.refusal import Refusal
from clinsuite.sandbox.fhir.resources import Key, Resource, relative
from clinsuite.sandbox.limits import MIB
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.from_json import read_json
from clinsuite.validators.fhir.report import Report

MAX_RESOURCES = 100_000
MAX_BYTES = 64 * MIB
MAX_DERIVED = 1000

Changes = Mapping[Key, Resource | None]
"""None deletes."""
_T = TypeVar("_T")


class Store:
    def __init__(self, now: datetime) -> None:
        self.now = now
        self.resources: dict[Key, Resource] = {}
        self._places: dict[str, dict[str, int]] = defaultdict(dict)
        self._trees: dict[Key, Node] = {}
        self._derived: dict[Hashable, Any] = {}
        self.replaced: dict[Key, Resource] = {}
        """The first version of each resource that was written again."""
        self.writes = 0
        self._bytes = 0

    def write(self, changes: Changes) -> None:
        """All or nothing."""
        size = self._bytes + sum(len(json.dumps(resource)) for resource in changes.values())
        if size > MAX_BYTES or self.writes + len(changes) > MAX_RESOURCES:
            limit = f"{MAX_RESOURCES:,} resources or {MAX_BYTES // MIB} MiB"
            raise Refusal(f"more than the limit of {limit} in all", 413)
        self.mirror(changes)
        self._bytes = size
        self._derived.clear()
        for key, resource in changes.items():
            self.writes += 1
            self._trees.pop(key, None)
            if resource is None:
                self.resources.pop(key, None)
                self._places[key.type].pop(key.id, None)
            else:
                if key in self.resources:
                    self.replaced.setdefault(key, self.resources[key])
                self.resources[key] = resource
                self._places[key.type].setdefault(key.id, self.writes)

    def mirror(self, changes: Changes) -> None:
        """For a store that keeps its resources elsewhere too."""

    def matches_elsewhere(self, type: str, criteria: list[tuple[str, str]]) -> set[str] | None:
        """For a store that lets another server decide what a search finds."""
        return None

    def ids(self, type: str) -> Mapping[str, int]:
        """Each with its place in the order of creation."""
        return self._places[type]

    def elements(self, key: Key, code: str) -> list[Node]:
        if key not in self._trees:
            self._trees[key] = read_json(json.dumps(self.resources[key]), Report())
        return elements(self._trees[key], code)

    def references(self, key: Key, code: str) -> list[str]:
        found = (node.value or node.text("reference") for node in self.elements(key, code))
        return [relative(reference) for reference in found if reference]

    def referrers(self, type: str, code: str) -> Mapping[str, set[str]]:
        """By what they refer to, so that a search for each patient does not read them all."""

        def index() -> dict[str, set[str]]:
            ids = defaultdict(set)
            for id in self.ids(type):
                for reference in self.references(Key(type, id), code):
                    ids[reference].add(id)
                    ids[reference.partition("|")[0]].add(id)
            return dict(ids)

        return self.derived((type, code), index)

    def derived(self, name: Hashable, derive: Callable[[], _T]) -> _T:
        value: _T = self._derived.pop(name) if name in self._derived else derive()
        self._derived[name] = value
        if len(self._derived) > MAX_DERIVED:
            del self._derived[next(iter(self._derived))]
        return value
