"""How both readers keep what FHIR has no place for, such as a misplaced resource.

A stray is read only when `as_written` asks for it, so a validation does not pay for it.
"""

from collections.abc import Callable

from clinsuite.validators.fhir.definitions import Definitions, Field
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report

Read = Callable[[], list[Node]]

_NO_PLACE = -1


def keep_order(parent: Node) -> list[Node | Read]:
    """Record the parent's parts in the order in which they come from now on, and return them."""
    if parent.written is None:
        parent.written = [child for group in parent.children.values() for child in group]
    return parent.written


def set_aside(parent: Node, read: Read) -> None:
    keep_order(parent).append(read)


def stray(
    name: str,
    parent: Node | None,
    definitions: Definitions,
    line: int | None = None,
    *,
    is_narrative: bool = False,
    has_key: bool = True,
) -> Node:
    """Return a node that is not among its parent's children, typed as far as its name tells."""
    resource_type = name if name in definitions.resource_types else ""
    kind = "Resource" if resource_type else "Element"
    if name in ("extension", "modifierExtension"):
        kind = "Extension"
    field = Field(
        name if has_key else "",
        name,
        type="xhtml" if is_narrative else kind,
        structure_name=kind,
        definitions=definitions,
        order=_NO_PLACE,
        max=None,
        repeats=True,
    )
    node = Node(field, None, line, "" if is_narrative else resource_type)
    node.parent = parent
    return node


def is_stray(node: Node) -> bool:
    return node.field.order == _NO_PLACE


def silent_report() -> Report:
    """Return a report that takes no errors: a stray is one fault, whatever it holds."""
    report = Report()
    report.is_full = True
    return report
