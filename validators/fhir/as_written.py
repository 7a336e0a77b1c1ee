"""The tree as its author wrote it, for checks that must read past a fault.

Names are those of XML and JSON, such as `valueString`. Unknown elements and misplaced resources
are there, in the document's order, and a value may come from element text. Narrative and XML's
attributes `id` and `url` are no parts.
"""

import html
import re
from collections.abc import Iterator, Sequence

from clinsuite.validators.fhir.node import Node

_HOLDERS = ("resource", "contained", "outcome")
_TAG = re.compile(r"<[^<>]*+>")


def name_of(node: Node) -> str:
    """Return the type of a resource, and the name of any other element."""
    field = node.field
    return node.type if field.type == "Resource" and node.type != "Resource" else field.wire_name


def value_of(node: Node) -> str:
    return node.value or node.stray_value


def is_resource(node: Node) -> bool:
    """Return whether the node is named like a resource, of a known type or not."""
    return name_of(node)[:1].isupper()


def is_held(node: Node) -> bool:
    """Return whether the node stands for both a resource and the element around it."""
    return _is_typed_resource(node) and node.field.wire_name not in ("", node.type)


def parts(node: Node) -> list[Node]:
    return [
        part for part in _everything(node) if not (part.field.is_attribute or part.type == "xhtml")
    ]


def find(node: Node, *names: str) -> Sequence[Node]:
    """Return the nodes at the end of a path of names, such as `entry`, `resource`, `Patient`."""
    nodes: Sequence[Node] = (node,)
    previous = ""
    for name in names:
        if previous in _HOLDERS:
            nodes = [found for holder in nodes for found in _inside(holder, name)]
        elif len(nodes) == 1:
            nodes = _named(nodes[0], name)
        else:
            nodes = [found for parent in nodes for found in _named(parent, name)]
        previous = name
    return nodes


def first(node: Node, *names: str) -> str:
    """Return the first value at the end of a path that is not blank, or an empty string."""
    for found in find(node, *names):
        if (value := value_of(found)).strip():
            return value
    return ""


def held(node: Node, name: str) -> list[Node]:
    """Return what stands inside the node's elements `resource` or `contained`."""
    return [
        inner
        for holder in find(node, name)
        for inner in ([holder] if _is_typed_resource(holder) else parts(holder))
    ]


def walk(node: Node) -> Iterator[Node]:
    """Yield the node and all its parts at any depth."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        if node.children or node.written:
            pending += parts(node)[::-1]


def is_filled(node: Node) -> bool:
    return any(value_of(part).strip() for part in walk(node))


def narratives(node: Node) -> Iterator[str]:
    """Yield the text of each narrative at or below the node, with a line break for each tag."""
    pending = [node]
    while pending:
        node = pending.pop()
        if node.type == "xhtml":
            yield html.unescape("\n".join(filter(None, _TAG.split(node.value or ""))))
        pending += _everything(node)[::-1]


def path_of(node: Node) -> str:
    """Return the path from the nearest resource, such as `Observation.component[2].code`."""
    return name_of(node) if is_resource(node) else element_path(node)


def element_path(node: Node) -> str:
    """Return the path of an element, and for a resource that of the element that holds it."""
    if node.parent is None:
        return name_of(node)
    name = node.field.wire_name
    alike = _named(node.parent, name)
    return f"{path_of(node.parent)}.{name}" + (f"[{alike.index(node)}]" if len(alike) > 1 else "")


def _is_typed_resource(node: Node) -> bool:
    return node.field.type == "Resource" and node.type != "Resource"


def _inside(holder: Node, name: str) -> Sequence[Node]:
    if is_held(holder):
        return (holder,) if holder.type == name else ()
    return _named(holder, name)


def _named(node: Node, name: str) -> Sequence[Node]:
    if node.written is not None:
        return [part for part in parts(node) if part.field.wire_name == name]
    field = node.structure.fields.get(name)
    if field is None or field.is_attribute or field.type == "xhtml":
        return ()
    found = node.children.get(field.name, ())
    return found if field.name == name else [part for part in found if part.field is field]


def _everything(node: Node) -> list[Node]:
    if node.written is None:
        return [child for group in node.children.values() for child in group]
    read = [part for item in node.written for part in (item() if callable(item) else (item,))]
    node.written[:] = read
    return read
