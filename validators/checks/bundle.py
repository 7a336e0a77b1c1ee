"""Checks of a Bundle: its entries, ids and references."""

import re
from typing import Annotated
from urllib.parse import unquote

from pydantic import BeforeValidator, Field

from clinsuite.validators.checks.fhir_tree import MAX_EVIDENCE, Tree, on_tree
from clinsuite.validators.checks.main_resource import main_resource
from clinsuite.validators.checks.references import Resolver
from clinsuite.validators.evidence import Evidence, Finding
from clinsuite.validators.fhir.as_written import (
    find,
    first,
    held,
    name_of,
    value_of,
    walk,
)
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.registry import check

Names = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    Field(min_length=1),
]
ElementPath = Annotated[str, Field(pattern=r"^[A-Z]\w*(\.\w+)+$")]

_ID = re.compile(r"[A-Za-z0-9\-.]{1,64}")


@check("bundle.entries")
@on_tree
def entries(tree: Tree, types: Names) -> Finding:
    """A resource of each of these `types` stands alone in an `entry/resource` of the root Bundle.

    A contained resource, or one in a nested Bundle, does not count.
    """
    faults: list[Evidence] = []
    for type in types:
        if not (found := tree.of_type(type)):
            faults += tree.lacks(type).evidence
        elif found[0] not in tree.entries:
            faults.append(tree.around(found[0], "bundle.misplaced", type=type))
    if faults:
        return Finding(False, tuple(faults))
    return tree.finding(True, tree.root, "bundle.entries", types=", ".join(types))


@check("bundle.ids")
@on_tree
def ids(tree: Tree, types: Names, across_types: bool = False) -> Finding:
    """The resources of these `types` have valid ids that differ from each other.

    No other entry of the same type has such an id, and with `across_types` no other entry at all.
    """
    faults: list[Evidence] = []
    owners: dict[str, Node] = {}
    for type in types:
        if (resource := main_resource(tree, type)) is None:
            faults += tree.lacks(type).evidence
            continue
        if not first(resource, "id"):
            faults.append(tree.at(resource, "bundle.missing", name=f"{type}.id"))
            continue
        for node in find(resource, "id")[:MAX_EVIDENCE]:
            if not _ID.fullmatch(value_of(node)):
                faults.append(tree.at(node, "bundle.bad_id", id=value_of(node)[:80]))
            elif (owner := owners.setdefault(value_of(node), resource)) is not resource:
                faults.append(
                    tree.at(node, "bundle.same_id", id=value_of(node), type=name_of(owner))
                )
    for other in tree.entries:
        owner = owners.get(id := first(other, "id"), other)
        if owner is not other and not faults and (across_types or name_of(owner) == name_of(other)):
            faults.append(tree.at(other, "bundle.same_id", id=id, type=name_of(owner)))
    if faults:
        return Finding(False, tuple(faults[:MAX_EVIDENCE]))
    return tree.finding(True, tree.root, "bundle.ids", ids=", ".join(owners))


@check("bundle.reference")
@on_tree
def reference(tree: Tree, source: ElementPath, target: str, resolves: bool = True) -> Finding:
    """The Reference at `source`, such as `Observation.subject`, points to a `target` entry.

    It must resolve by R4's rules: `Patient/x` does so only from an entry with a RESTful fullUrl.
    With `resolves: false` it is enough that type and id match, and a Reference that only has or
    searches for the target's identifier is undecided. Where `source` repeats, one is enough.
    """
    type, *names = source.split(".")
    if (resource := main_resource(tree, type)) is None:
        return tree.lacks(type)
    targets = tree.of_type(target)
    nodes = [node for node in find(resource, *names, "reference") if value_of(node).strip()]
    resolver = tree.derived(Resolver)
    for node in nodes:
        found = resolver.resolve(value_of(node), resource)
        if len(found) == 1 and name_of(found[0]) == target:
            return tree.finding(
                True, node, "bundle.resolves", reference=value_of(node), type=target
            )
    url = value_of(nodes[0]) if nodes else ""
    if url and resolver.meant(url, resource, targets):
        return tree.finding(not resolves, nodes[0], "bundle.unresolved", reference=url, type=target)
    given = _searched(url, target) if url else first(resource, *names, "identifier", "value")
    known = {value_of(node) for one in targets for node in find(one, "identifier", "value")}
    if not resolves and given and given in known:
        return tree.finding(None, resource, "bundle.by_identifier", value=given, type=target)
    if url:
        return tree.finding(False, nodes[0], "bundle.dangling", reference=url, type=target)
    return tree.finding(False, resource, "bundle.missing", name=f"{source}.reference")


def _searched(url: str, type: str) -> str:
    """The value in a conditional reference such as `Patient?identifier=system|value`."""
    before, _, token = url.partition("?identifier=")
    return unquote(token).rpartition("|")[2] if before == type else ""


@check("bundle.all_resolve")
@on_tree
def all_resolve(tree: Tree) -> Finding:
    """Every literal reference in the entries resolves to one entry or a contained resource."""
    resolver = tree.derived(Resolver)
    count = 0
    for resource in tree.entries:
        local = {"#", *(f"#{first(node, 'id')}" for node in held(resource, "contained"))}
        for node in walk(resource):
            if name_of(node) == "reference" and value_of(node):
                count += 1
                if (
                    value_of(node) not in local
                    and len(resolver.resolve(value_of(node), resource)) != 1
                ):
                    return tree.finding(False, node, "bundle.no_entry", reference=value_of(node))
    return tree.finding(True, tree.root, "bundle.all_resolve", count=count)
