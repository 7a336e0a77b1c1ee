"""Limits and findings that both formats share."""

from functools import lru_cache

from clinsuite.validators.fhir import definitions
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report, listed, nearest

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 100


def report_unknown(name: str, parent: Node, line: int | None, report: Report) -> None:
    if report.is_full:
        return
    fields = parent.structure.fields
    owner = parent.type if parent.field.is_primitive else parent.structure.name
    choices = [
        field
        for field in fields.values()
        if field.name != field.wire_name
        and name.startswith(field.name)
        and not name[len(field.name) :][:1].islower()
    ]
    if choices:
        allowed = listed([field.wire_name for field in choices], near=name)
        report.error("choice-type", parent, name, line, name=name, allowed=allowed)
        report.mark_damaged(parent, choices[0].name)
    elif meant := _nearest_field(name[:100], parent.structure.name):
        report.error("unknown-element", parent, name, line, name=name, owner=owner, hint=meant)
        report.mark_damaged(parent, fields[meant].name)
    else:
        # The inherited elements come first, and are the least likely to be meant.
        inherited = definitions.structure("DomainResource").fields
        own = dict.fromkeys(f.name for f in fields.values() if f.name not in inherited)
        allowed = listed(own or fields, near=name)
        report.error("foreign-element", parent, name, line, name=name, owner=owner, allowed=allowed)


def resource_hint(name: str) -> str:
    return listed(sorted(definitions.resource_types()), near=name)


@lru_cache(maxsize=1024)
def _nearest_field(name: str, structure: str) -> str:
    return nearest(name, definitions.structure(structure).fields, cutoff=0.7)
