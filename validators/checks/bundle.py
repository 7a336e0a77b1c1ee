"""Checks of a Bundle in XML: its entries, ids and references."""

import re
from typing import Annotated
from urllib.parse import unquote

from pydantic import BeforeValidator, Field

from clinsuite.validators.checks.fhir_tree import MAX_EVIDENCE, Node, Tree, on_tree
from clinsuite.validators.checks.hfir_labels import main_observation
from clinsuite.validators.checks.references import Resolver
from clinsuite.validators.evidence import Evidence, Finding
from clinsuite.validators.registry import check

Names = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    Field(min_length=1),
]
ElementPath = Annotated[str, Field(pattern=r"^[A-Z]\w*(\.\w+)+$")]

_ID = re.compile(r"[A-Za-z0-9\-.]{1,64}")


def main_resource(tree: Tree, type: str) -> Node | None:
    """The HFIR Observation, the Patient that it is about, and of any other type the first."""
    if type == "Observation":
        return main_observation(tree)
    found = tree.of_type(type)
    if type == "Patient" and len(found) > 1 and (observation := main_observation(tree)):
        subject = observation.first("subject", "reference")
        return tree.derived(Resolver).meant(subject, observation, found) or found[0]
    return found[0] if found else None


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
            faults.append(tree.at(found[0].parent or found[0], "bundle.misplaced", type=type))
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
        if not resource.first("id"):
            faults.append(tree.at(resource, "bundle.missing", name=f"{type}.id"))
            continue
        for node in resource.all("id")[:MAX_EVIDENCE]:
            if not _ID.fullmatch(node.value):
                faults.append(tree.at(node, "bundle.bad_id", id=node.value[:80]))
            elif (owner := owners.setdefault(node.value, resource)) is not resource:
                faults.append(tree.at(node, "bundle.same_id", id=node.value, type=owner.name))
    for other in tree.entries:
        first = owners.get(id := other.first("id"), other)
        if first is not other and not faults and (across_types or first.name == other.name):
            faults.append(tree.at(other, "bundle.same_id", id=id, type=first.name))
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
    nodes = [node for node in resource.all(*names, "reference") if node.value.strip()]
    resolver = tree.derived(Resolver)
    for node in nodes:
        found = resolver.resolve(node.value, resource)
        if len(found) == 1 and found[0].name == target:
            return tree.finding(True, node, "bundle.resolves", reference=node.value, type=target)
    url = nodes[0].value if nodes else ""
    if url and resolver.meant(url, resource, targets):
        return tree.finding(not resolves, nodes[0], "bundle.unresolved", reference=url, type=target)
    given = _searched(url, target) if url else resource.first(*names, "identifier", "value")
    known = {node.value for one in targets for node in one.all("identifier", "value")}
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
        contained = (node for holder in resource.all("contained") for node in holder.children)
        local = {"#", *(f"#{node.first('id')}" for node in contained)}
        for node in resource.walk():
            if node.name == "reference" and node.value:
                count += 1
                if node.value not in local and len(resolver.resolve(node.value, resource)) != 1:
                    return tree.finding(False, node, "bundle.no_entry", reference=node.value)
    return tree.finding(True, tree.root, "bundle.all_resolve", count=count)
