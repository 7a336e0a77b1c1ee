"""The tree that XML and JSON are both read into."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from clinsuite.validators.fhir.definitions import Definitions, Field


class Node:
    """An element or a resource.

    `children` and `value` hold what FHIR has a place for, and are all that rules and FHIRPath see.
    The readers keep the rest in `written` and `stray_value`, which `as_written` reads.
    """

    __slots__ = (
        "children",
        "definitions",
        "field",
        "holder_line",
        "index",
        "line",
        "memo",
        "parent",
        "stray_value",
        "structure",
        "type",
        "value",
        "written",
    )

    def __init__(
        self, field: Field, parent: "Node | None", line: int | None = None, resource_type: str = ""
    ) -> None:
        """Adds itself to its parent."""
        self.field = field
        self.parent = parent
        self.line = line
        self.type = resource_type or field.type
        self.definitions: Definitions = field.definitions if parent is None else parent.definitions
        self.structure = (
            self.definitions.structure(resource_type) if resource_type else field.structure
        )
        self.value: str | None = None
        """A primitive's value as written."""
        self.children: dict[str, list[Node]] = {}
        self.memo: dict[Any, Any] | None = None
        self.index = 0
        self.holder_line: int | None = None
        """For a resource in XML, the line of the `resource` or `contained` around it."""
        self.stray_value = ""
        """Text in place of a `value` attribute, or a value in place of elements."""
        self.written: list[Node | Callable[[], list[Node]]] | None = None
        """All parts in their order, if `children` does not tell it. A function reads strays."""
        if parent is None:
            return
        if parent.written is not None:
            parent.written.append(self)
        if siblings := parent.children.get(field.name):
            self.index = len(siblings)
            siblings.append(self)
        else:
            parent.children[field.name] = [self]

    def all(self, name: str, *below: str) -> Sequence["Node"]:
        """The nodes at a path of element names."""
        found = self.children.get(name, ())
        for step in below:
            if found:
                found = [child for node in found for child in node.children.get(step, ())]
        return found

    def one(self, name: str, *below: str) -> "Node | None":
        found = self.all(name, *below) if below else self.children.get(name)
        return found[0] if found else None

    def text(self, name: str, *below: str) -> str:
        """The first value at a path of element names, or the empty string."""
        found = self.all(name, *below) if below else self.children.get(name)
        return (found[0].value or "") if found else ""

    def descendants(self) -> Iterator["Node"]:
        for group in self.children.values():
            for child in group:
                yield child
                if child.children:
                    yield from child.descendants()

    @property
    def resource(self) -> "Node":
        node = self
        while node.field.type != "Resource" and node.parent is not None:
            node = node.parent
        return node

    @property
    def container(self) -> "Node":
        """The resource, or where that is contained, the one that contains it."""
        resource = self.resource
        while resource.field.name == "contained" and resource.parent is not None:
            resource = resource.parent
        return resource

    @property
    def path(self) -> str:
        if self.parent is None:
            return self.type
        step = f"{self.parent.path}.{self.field.name}"
        if self.field.name != self.field.wire_name:
            return f"{step}.ofType({self.type})"
        return f"{step}[{self.index}]" if self.field.repeats else step
