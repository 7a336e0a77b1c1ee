"""Collects what the readers and rules find, so that one fault gives one finding."""

import difflib
from collections.abc import Collection, Hashable, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.result import Severity, is_undeciding

MAX_ISSUES_PER_SEVERITY = 1000
MAX_LISTED = 16
MAX_RANKED = 2000


@dataclass(slots=True)
class Fault:
    severity: Severity
    key: str
    args: dict[str, object]
    node: Node | None
    child: str
    """The name of an element of `node` that is missing or could not be read."""
    line: int | None
    checked: bool = True

    @property
    def is_undeciding(self) -> bool:
        return is_undeciding(self.key)


class UnreadableError(Exception):
    """Nothing more can be said about the document."""

    def __init__(self, rule: str, line: int | None = None, **args: object) -> None:
        self.fault = Fault("error", f"fhir.{rule}", args, None, "", line)


class Report:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.is_full = False
        self.claims: list[tuple[Node, str]] = []
        """The nodes that name a profile, with its canonical URL."""
        self._counts = {"error": 0, "warning": 0, "information": 0, "undeciding": 0}
        self._seen: set[Hashable] = set()
        self._tally: dict[Hashable, int] = {}
        self._damage: dict[Node, set[frozenset[str]]] = {}

    def error(
        self, rule: str, node: Node, /, child: str = "", line: int | None = None, **args: object
    ) -> None:
        if not self.is_full:
            self.add(Fault("error", f"fhir.{rule}", args, node, child, line))
            self.mark_damaged(node, child)

    def warning(self, rule: str, node: Node, /, **args: object) -> None:
        self.add(Fault("warning", f"fhir.{rule}", args, node, "", None))

    def not_checked(self, rule: str, node: Node, name: str) -> None:
        if self.is_first((rule, name)):
            args: dict[str, object] = {"name": name}
            self.add(Fault("information", f"fhir.{rule}", args, node, "", None, checked=False))

    def add(self, fault: Fault) -> None:
        # Other notes must not crowd out those that decide the verdict.
        self._counts[kind := "undeciding" if fault.is_undeciding else fault.severity] += 1
        if self._counts[kind] <= MAX_ISSUES_PER_SEVERITY:
            self.faults.append(fault)
        self.is_full |= self._counts["error"] >= MAX_ISSUES_PER_SEVERITY

    def is_first(self, key: Hashable) -> bool:
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def count(self, key: Hashable) -> int:
        """Return how often this was called with the key, this time included."""
        self._tally[key] = self._tally.get(key, 0) + 1
        return self._tally[key]

    def mark_damaged(self, node: Node, child: str = "") -> None:
        names = frozenset([child] if child else [])
        ancestor: Node | None = node
        while ancestor is not None:
            self._damage.setdefault(ancestor, set()).add(names)
            names |= {ancestor.field.name}
            ancestor = ancestor.parent

    def is_damaged(self, node: Node) -> bool:
        """Whether an error is reported at or below the node."""
        return node in self._damage

    def damaged_paths(self, node: Node) -> list[frozenset[str]]:
        """Return, for each error so far, the names of the elements from the node down to it."""
        return [path for path in self._damage.get(node, ()) if path]

    def explains(self, node: Node, names: Set[str]) -> bool:
        """Whether an error is reported where a rule that reads these elements would look."""
        return any(path and path <= names for path in self._damage.get(node, ()))


def nearest(word: str, candidates: Collection[str], cutoff: float = 0.6) -> str:
    """The most similar candidate in any letter case, or the empty string."""
    by_lower = {candidate.lower(): candidate for candidate in candidates}
    matches = difflib.get_close_matches(word[:100].lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[matches[0]] if matches else ""


def listed(options: Collection[str], near: str = "") -> str:
    """All options, or of many those that share most with `near`."""
    if len(options) <= MAX_LISTED:
        return ", ".join(options)
    letters = _pairs(near[:100])
    ranked = sorted(islice(options, MAX_RANKED), key=lambda option: -_similarity(letters, option))
    return ", ".join(ranked[: MAX_LISTED // 2]) + ", …"


def _similarity(letters: frozenset[str], option: str) -> float:
    others = _pairs(option)
    return len(letters & others) / len(letters | others)


@lru_cache(maxsize=8192)
def _pairs(word: str) -> frozenset[str]:
    padded = f" {word.lower()} "
    return frozenset(padded[start : start + 2] for start in range(len(padded) - 1))
