"""The tree that XML and JSON are both read into."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from clinsuite.validators.fhir import definitions
from clinsuite.validators.fhir.definitions import Field


class Node:
    __slots__ = (
        "children",
        "field",
        "index",
        "line",
        "memo",
        "parent",
        "structure",
        "type",
        "value",
    )

    def __init__(
        self, field: Field, parent: "Node | None", line: int | None = None, resource_type: str = ""
    ) -> None:
        """Adds itself to its parent."""
        self.field = field
        self.parent = parent
        self.line = line
        self.type = resource_type or field.type
        self.structure = definitions.structure(resource_type) if resource_type else field.structure
        self.value: str | None = None
        """A primitive's value as written."""
        self.children: dict[str, list[Node]] = {}
        self.memo: dict[Any, Any] | None = None
        self.index = 0
        if parent is None:
            return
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


@cache
def root_field() -> Field:
    return Field("", "", "Resource", "Resource")
