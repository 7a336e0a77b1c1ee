"""Where a reference points, by the rules of R4 for resolving references in Bundles.

Unlike the validator's `resolving`, this reads past a malformed id or fullUrl, which is a fault of
its own.
"""

import re

from clinsuite.validators.checks.fhir_tree import Tree
from clinsuite.validators.fhir.as_written import (
    first,
    name_of,
)
from clinsuite.validators.fhir.node import Node

_RESTFUL = re.compile(r"(https?://.*/)?([A-Z][A-Za-z]*)/([^/]+)")
_ABSOLUTE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:")


class Resolver:
    def __init__(self, tree: Tree) -> None:
        self._bases: dict[Node, str] = {}
        self._entries: dict[tuple[str, str], list[Node]] = {}
        """By fullUrl and version, and by fullUrl and an empty string."""
        for node, entry in tree.entries.items():
            if url := first(entry, "fullUrl"):
                for version in {"", first(node, "meta", "versionId")}:
                    self._entries.setdefault((url, version), []).append(node)
                if restful := _RESTFUL.fullmatch(url.partition("/_history/")[0]):
                    self._bases[node] = restful[1] or ""

    def resolve(self, reference: str, source: Node) -> list[Node]:
        """The entries' resources that a reference in the resource `source` points to."""
        url, _, version = reference.partition("/_history/")
        if not _ABSOLUTE.match(url):
            if source not in self._bases or not _RESTFUL.fullmatch(url):
                return []
            url = self._bases[source] + url
        return self._entries.get((url, version), [])

    def meant(self, reference: str, source: Node, targets: list[Node]) -> Node | None:
        """The one of `targets` that a reference resolves to, or names by type and id."""
        url = reference.partition("/_history/")[0]
        found = set(self.resolve(reference, source) or self._entries.get((url, ""), []))
        named = _RESTFUL.fullmatch(url)
        return next((node for node in targets if node in found), None) or next(
            (n for n in targets if named and named.group(2, 3) == (name_of(n), first(n, "id"))),
            None,
        )
