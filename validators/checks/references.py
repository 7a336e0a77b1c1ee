"""Where a reference points, by the rules of R4 for resolving references in Bundles."""

import re

from clinsuite.validators.checks.fhir_tree import Node, Tree

# The syntax of ids and of a fullUrl is for other checks to judge.
_RESTFUL = re.compile(r"(https?://.*/)?([A-Z][A-Za-z]*)/([^/]+)")
_ABSOLUTE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:")


class Resolver:
    def __init__(self, tree: Tree) -> None:
        self._urls = {node: entry.first("fullUrl") for node, entry in tree.entries.items()}
        self._by_url: dict[str, list[Node]] = {}
        for node, url in self._urls.items():
            self._by_url.setdefault(url, []).append(node)

    def with_url(self, url: str) -> list[Node]:
        return self._by_url.get(url, []) if url else []

    def resolve(self, reference: str, source: Node) -> list[Node]:
        """The entries' resources that a reference in the resource `source` points to."""
        url, _, version = reference.partition("/_history/")
        if not _ABSOLUTE.match(url):
            own = _RESTFUL.fullmatch(self._urls.get(source, "").partition("/_history/")[0])
            if not (own and _RESTFUL.fullmatch(url)):
                return []
            url = (own[1] or "") + url
        found = self.with_url(url)
        return [n for n in found if n.first("meta", "versionId") == version] if version else found

    def meant(self, reference: str, source: Node, targets: list[Node]) -> Node | None:
        """The one of `targets` that a reference resolves to, or names by type and id."""
        url = reference.partition("/_history/")[0]
        found = set(self.resolve(reference, source) or self.with_url(url))
        named = _RESTFUL.fullmatch(url)
        return next((node for node in targets if node in found), None) or next(
            (n for n in targets if named and named.group(2, 3) == (n.name, n.first("id"))), None
        )
