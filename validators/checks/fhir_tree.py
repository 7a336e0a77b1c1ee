"""FHIR XML read leniently, so that one fault misses one criterion and not all that follow it.

Names are read whatever their namespace, a value also from element text, and a resource also
where it does not belong. Each of these faults is noted for the one check that is about it.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, wraps
from typing import Concatenate, ParamSpec

from lxml import etree

from clinsuite.validators.answer import Answer, Shared
from clinsuite.validators.checks.xml import Document, read_document
from clinsuite.validators.evidence import Evidence, Finding, evidence, unreadable

FHIR = "http://hl7.org/fhir"
XHTML = "http://www.w3.org/1999/xhtml"
MAX_EVIDENCE = 3

_P = ParamSpec("_P")
_FHIR_PREFIX = "{" + FHIR

# In a namespace of the author's own, any other name is an unknown element and not misplaced FHIR.
_CORE_NAMES = frozenset(
    {"Bundle", "Patient", "Observation", "entry", "fullUrl", "resource", "id", "status", "category"}
    | {"code", "coding", "system", "text", "subject", "reference", "component", "valueString"}
)


class Node:
    __slots__ = ("children", "element", "name", "named", "parent", "value")

    def __init__(self, name: str, value: str, element: etree._Element, parent: "Node | None"):
        self.name = name
        self.value = value
        self.element = element
        self.parent = parent
        self.children: list[Node] = []
        self.named: dict[str, list[Node]] = {}
        """The children by name."""
        if parent:
            parent.children.append(self)
            parent.named.setdefault(name, []).append(self)

    def all(self, *names: str) -> Sequence["Node"]:
        """The nodes at the end of this path of child names."""
        nodes: Sequence[Node] = (self,)
        for name in names:
            if len(nodes) == 1:
                nodes = nodes[0].named.get(name, ())
            elif nodes:
                nodes = [child for node in nodes for child in node.named.get(name, ())]
        return nodes

    def first(self, *names: str) -> str:
        """The first value that is not blank, or an empty string."""
        for node in self.all(*names):
            if node.value.strip():
                return node.value
        return ""

    def walk(self) -> Iterator["Node"]:
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack += node.children[::-1]

    @property
    def filled(self) -> bool:
        return bool(self.value.strip()) or any(child.filled for child in self.children)

    @property
    def path(self) -> str:
        """From the nearest resource, such as `Observation.component[2].code`."""
        if self.parent is None or self.name[0].isupper():
            return self.name
        alike = self.parent.named[self.name]
        index = f"[{alike.index(self)}]" if len(alike) > 1 else ""
        return f"{self.parent.path}.{self.name}{index}"


class Tree(Shared):
    def __init__(self, document: Document, root: etree._Element) -> None:
        super().__init__()
        self.document = document
        self._resources: dict[str, list[Node]] = {}
        """Everything that is named like a resource, wherever it stands."""
        self.narratives: list[etree._Element] = []
        self.outside_namespace: list[Node] = []
        self.with_text: list[Node] = []
        self.value_attributes = 0
        self.root = self._read(root, str(root.tag), None)
        self.entries: dict[Node, Node] = {}
        """The entry of each resource that stands alone in the root Bundle's `entry/resource`."""
        for entry in self.root.all("entry") if self.root.name == "Bundle" else ():
            held = [node for holder in entry.all("resource") for node in holder.children]
            if len(held := [node for node in held if node.name[0].isupper()]) == 1:
                self.entries[held[0]] = entry
        for type, found in self._resources.items():
            self._resources[type] = [node for node in found if node in self.entries] or found

    @cached_property
    def is_fhir(self) -> bool:
        """Return whether any element is named like a resource of R4."""
        if self.root.name == "Bundle":
            return True
        from clinsuite.validators.fhir.definitions import resource_types

        return any(name in resource_types() for name in self._resources)

    def of_type(self, type: str) -> list[Node]:
        """The entries' resources of this type or, where there is none, the misplaced ones."""
        return [self.root] if type == self.root.name else self._resources.get(type, [])

    def at(self, node: Node, key: str, **args: object) -> Evidence:
        return evidence(key, line=self.document.line(node.element), path=node.path[-120:], **args)

    def finding(self, holds: bool | None, node: Node, key: str, **args: object) -> Finding:
        line = self.document.line(node.element)
        return Finding(holds, (evidence(key, line=line, path=node.path[-120:], **args),))

    def lacks(self, type: str) -> Finding:
        return self.finding(False, self.root, "bundle.no_resource", type=type)

    def _read(self, element: etree._Element, tag: str, parent: Node | None) -> Node:
        namespace, _, name = tag.rpartition("}")
        value = element.get("value")
        node = Node(name, value or "", element, parent)
        if value is not None:
            self.value_attributes += 1
        if name[0].isupper():
            self._resources.setdefault(name, []).append(node)
        if namespace != _FHIR_PREFIX and (
            parent is None or not namespace or name in _CORE_NAMES or parent.name == "resource"
        ):
            self.outside_namespace.append(node)
        text = element.text
        for child in element[:] if len(element) else ():
            tag = str(child.tag)
            if tag.endswith("}div") or tag == "div" or (name == "text" and XHTML in tag):
                self.narratives.append(child)
            else:
                self._read(child, tag, node)
            if (tail := child.tail) and not tail.isspace():
                text = (text or "").strip() or tail
        if text and not text.isspace():
            self.with_text.append(node)
            node.value = value or text.strip()
        return node


def read_tree(answer: Answer) -> Tree | None:
    document = answer.derived(read_document)
    return None if document.root is None else Tree(document, document.root)


def on_tree(
    function: Callable[Concatenate[Tree, _P], Finding],
) -> Callable[Concatenate[Answer, _P], Finding]:
    """Turns a function of the tree into a check that is undecided where there is no FHIR."""

    @wraps(function)
    def run(answer: Answer, /, *args: _P.args, **kwargs: _P.kwargs) -> Finding:
        tree = answer.derived(read_tree)
        if tree is None:
            return unreadable()
        finding = function(tree, *args, **kwargs)
        if tree.is_fhir:
            return finding
        return unreadable(*finding.evidence) if finding.holds is False else unreadable()

    return run
