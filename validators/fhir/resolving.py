"""What a reference points to inside the document, by R4's rules for Bundles and contained."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.node import Node

_T = TypeVar("_T")
_ID = r"[A-Za-z0-9\-.]{1,64}"
_RESTFUL = re.compile(rf"(https?://\S*/)?([A-Z][A-Za-z]+)/({_ID})(?:/_history/({_ID}))?")
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.\-]*:.")


class RestfulUrl(NamedTuple):
    base: str
    type: str
    id: str
    version: str


def restful(url: str, definitions: Definitions) -> RestfulUrl | None:
    match = _RESTFUL.fullmatch(url)
    if match and match[2] in definitions.resource_types:
        return RestfulUrl(*match.groups(""))
    return None


def is_absolute(url: str) -> bool:
    return _SCHEME.match(url) is not None


def resolve(origin: Node, reference: str) -> Sequence[Node]:
    """More than one resource means that the reference is ambiguous."""
    if reference.startswith("#"):
        container = origin.container
        if reference == "#":
            return [] if container is origin.resource else [container]
        return memoised(container, _contained).get(reference[1:], [])
    entry = entry_of(origin)
    while entry is not None and entry.parent is not None:
        if found := _in_bundle(entry.parent, entry, reference):
            return found
        entry = entry_of(entry.parent)
    return []


def targets_of(node: Node) -> Sequence[Node]:
    """Return the resources in the document that a Reference, canonical or URL points to."""
    if node.type == "canonical":
        return list(filter(None, [by_canonical(node, node.value or "")]))
    url = node.value or node.text("reference")
    return resolve(node, url) if url else []


def stated_type(node: Node) -> str:
    """Return the type of resource that a reference names, by its URL or its `type`, or nothing."""
    url = node.value or node.text("reference")
    if node.type != "canonical" and (parts := restful(url, node.definitions)):
        return parts.type
    names = (url.partition("?")[0] if "?" in url else "", node.text("type").rpartition("/")[2])
    return next((name for name in names if name in node.definitions.resource_types), "")


def entry_of(node: Node) -> Node | None:
    """The nearest Bundle entry above the node."""
    above = node.parent
    while above is not None and above.structure.name != "Bundle.entry":
        above = above.parent
    return above


def by_canonical(origin: Node, canonical: str) -> Node | None:
    """A contained resource, or one in the same Bundle, with this canonical URL."""
    if canonical.startswith("#"):
        return next(iter(resolve(origin, canonical)), None)
    entry = entry_of(origin)
    for scope in (origin.container, entry and entry.parent):
        if scope and (found := memoised(scope, _canonicals).get(canonical)):
            return found
    return None


def memoised(node: Node, derive: Callable[[Node], _T]) -> _T:
    if node.memo is None:
        node.memo = {}
    if derive not in node.memo:
        node.memo[derive] = derive(node)
    result: _T = node.memo[derive]
    return result


def _in_bundle(bundle: Node, entry: Node, reference: str) -> Sequence[Node]:
    if not is_absolute(reference):
        own = restful(entry.text("fullUrl"), entry.definitions)
        if not (own and own.base and restful(reference, entry.definitions)):
            return []
        reference = own.base + reference
    url, _, fragment = reference.partition("#")
    found = memoised(bundle, _full_urls).get(url, [])
    if fragment:
        return resolve(found[0], "#" + fragment) if found else []
    return found


def _full_urls(bundle: Node) -> dict[str, list[Node]]:
    index: dict[str, list[Node]] = {}
    for entry in bundle.all("entry"):
        if (url := entry.text("fullUrl")) and (resource := entry.one("resource")):
            index.setdefault(url, []).append(resource)
            if version := resource.text("meta", "versionId"):
                index.setdefault(f"{url}/_history/{version}", []).append(resource)
    return index


def _contained(resource: Node) -> dict[str, list[Node]]:
    return {inner.text("id"): [inner] for inner in reversed(resource.all("contained"))}


def _canonicals(scope: Node) -> dict[str, Node]:
    return {
        key: resource
        for resource in (*scope.all("contained"), *scope.all("entry", "resource"))
        if (url := resource.text("url"))
        for key in (url, f"{url}|{resource.text('version')}")
    }
