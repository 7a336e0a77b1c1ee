"""Limits and findings that both formats share."""

from functools import lru_cache

from clinsuite.validators.fhir.definitions import Definitions, Structure
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report, listed, nearest

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 100


def report_unknown(name: str, parent: Node, line: int | None, report: Report) -> None:
    if report.is_full:
        return
    structure = parent.structure
    owner = parent.type if parent.field.is_primitive else structure.name
    choices = [
        field
        for field in structure.fields.values()
        if field.name != field.wire_name
        and name.startswith(field.name)
        and not name[len(field.name) :][:1].islower()
    ]
    if choices:
        allowed = listed([field.wire_name for field in choices], near=name)
        report.error("choice-type", parent, name, line, name=name, allowed=allowed)
        report.mark_damaged(parent, choices[0].name)
    elif meant := _nearest_field(name[:100], structure):
        report.error("unknown-element", parent, name, line, name=name, owner=owner, hint=meant)
        report.mark_damaged(parent, structure.fields[meant].name)
    elif len(holders := _holders(structure).get(name, [])) == 1:
        # A level that was left out is one fault, however many elements it held.
        if report.is_first((parent, "misplaced", holders[0])):
            args = {"name": name, "owner": owner, "allowed": holders[0]}
            report.error("misplaced-element", parent, name, line, **args)
            report.mark_damaged(parent, structure.fields[holders[0]].name)
    else:
        allowed = listed(own_elements(structure), near=name)
        report.error("foreign-element", parent, name, line, name=name, owner=owner, allowed=allowed)


@lru_cache(maxsize=4096)
def own_elements(structure: Structure) -> list[str]:
    """Without the inherited ones, which come first and are the least likely to be meant."""
    definitions = structure.definitions
    is_resource = structure.name in definitions.resource_types
    inherited = definitions.structure("DomainResource" if is_resource else "BackboneElement").fields
    own = [
        field.name if field.name == field.wire_name else f"{field.name}[x]"
        for field in structure.fields.values()
        if field.name not in inherited
    ]
    return list(dict.fromkeys(own or structure.fields))


def holds_resource(node: Node) -> bool:
    field = node.structure.fields.get("resource")
    return field is not None and field.type == "Resource"


def resource_hint(name: str, definitions: Definitions) -> str:
    return listed(sorted(definitions.resource_types), near=name)


@lru_cache(maxsize=1024)
def _nearest_field(name: str, structure: Structure) -> str:
    return nearest(name, structure.fields, cutoff=0.7)


@lru_cache(maxsize=4096)
def _holders(structure: Structure) -> dict[str, list[str]]:
    """For each name one level down, the elements that have it."""
    holders: dict[str, list[str]] = {}
    for own in own_elements(structure):
        field = structure.fields.get(own)
        if field and not field.is_primitive and field.type != "Extension":
            for name in field.structure.fields:
                holders.setdefault(name, []).append(own)
    return holders
