"""Finds the FHIR in an answer, XML or JSON, and gives checks the validator's tree of it.

The checks read that tree as it was written, so that one fault misses one criterion and not all that
follow it.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, wraps
from typing import Concatenate, ParamSpec

from clinsuite.validators import strict_json
from clinsuite.validators.answer import Answer, Shared
from clinsuite.validators.checks import xml
from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Evidence, Finding, evidence, unreadable
from clinsuite.validators.fences import JSON
from clinsuite.validators.fhir import checks as validator
from clinsuite.validators.fhir.as_written import (
    element_path,
    find,
    held,
    is_held,
    is_resource,
    name_of,
    path_of,
    walk,
)
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.from_json import recover_json
from clinsuite.validators.fhir.reading.from_xml import recover_xml
from clinsuite.validators.fhir.reading.json_lines import add_lines
from clinsuite.validators.fhir.report import Fault

MAX_EVIDENCE = 3
MAX_PATH_CHARACTERS = 120

_P = ParamSpec("_P")
_OBJECT = re.compile(r'\{\s*+"')
# More than a name in prose such as "the <Bundle>": a resource's end, or an attribute of FHIR's.
_FHIR_MARKUP = re.compile(r"</(?:\w++:)?[A-Z]|<[A-Z]\w*+\s*+/>|<[\w:]++\s++(?:xmlns|value=)")


class Tree(Shared):
    """An answer's tree, with its resources by type and its places in the answer."""

    def __init__(self, root: Node, lines_above: int, json_text: str = "") -> None:
        super().__init__()
        self.root = root
        self._lines_above = lines_above
        self._json_text = json_text
        self.entries: dict[Node, Node] = {}
        """The entry of each resource that stands alone in the root Bundle's `entry/resource`."""
        for entry in find(root, "entry") if name_of(root) == "Bundle" else ():
            if len(resources := list(filter(is_resource, held(entry, "resource")))) == 1:
                self.entries[resources[0]] = entry
        self._in_entries = _by_type(iter(self.entries))

    @cached_property
    def _anywhere(self) -> dict[str, list[Node]]:
        return _by_type(filter(is_resource, walk(self.root)))

    @property
    def is_fhir(self) -> bool:
        """Return whether anything in it is named like a known type of resource."""
        known = self.root.definitions.resource_types
        return name_of(self.root) in known or not known.isdisjoint(self._anywhere)

    def of_type(self, type: str) -> list[Node]:
        """Return the entries' resources of this type or, where there is none, misplaced ones."""
        if type == name_of(self.root):
            return [self.root]
        return self._in_entries.get(type) or self._anywhere.get(type, [])

    def at(self, node: Node, key: str, **args: object) -> Evidence:
        return self._evidence(key, self._line(node), path_of(node), args)

    def around(self, resource: Node, key: str, **args: object) -> Evidence:
        """Return evidence at the element that a resource stands in."""
        if is_held(resource):
            return self.at_element(resource, key, **args)
        return self.at(resource.parent or resource, key, **args)

    def at_element(self, node: Node, key: str, **args: object) -> Evidence:
        """Return evidence at an element, which for a resource is its `resource` or `contained`."""
        path = element_path(node) if is_held(node) else path_of(node)
        return self._evidence(key, node.holder_line or self._line(node), path, args)

    def finding(self, holds: bool | None, node: Node, key: str, **args: object) -> Finding:
        return Finding(holds, (self.at(node, key, **args),))

    def lacks(self, type: str) -> Finding:
        return self.finding(False, self.root, "bundle.no_resource", type=type)

    def _line(self, node: Node) -> int:
        if not self._json_text:
            return node.line or 1
        add_lines(self._json_text, [place := Fault("information", "", {}, node, "", None)])
        return place.line or 1

    def _evidence(self, key: str, line: int, path: str, args: dict[str, object]) -> Evidence:
        # A JSON escape can spell a lone surrogate, which no store or page can encode.
        shown = {name: storable(str(value)) for name, value in args.items()}
        path = storable(path[-MAX_PATH_CHARACTERS:])
        return evidence(key, line=self._lines_above + line, path=path, **shown)


def _by_type(resources: Iterator[Node]) -> dict[str, list[Node]]:
    found: dict[str, list[Node]] = {}
    for resource in resources:
        found.setdefault(name_of(resource), []).append(resource)
    return found


def read_tree(answer: Answer) -> Tree | None:
    """Return the tree of the answer's FHIR JSON, or else of its XML. It is for `Answer.derived`."""
    if (tree := _json_tree(answer)) and tree.is_fhir:
        return tree
    document = answer.derived(xml.read_document)
    if document.root is None:
        return None
    root = _validated_root(answer, document.text)
    root = root or recover_xml(document.root, answer.definitions)
    return Tree(root, document.lines_above)


def _validated_root(answer: Answer, text: str) -> Node | None:
    """Return the tree that `fhir.valid` and `fhir.path` have, if they can read the same text."""
    is_same = answer.derived(validator.source)[0] == text
    return answer.derived(validator.read_answer).root if is_same else None


def _json_tree(answer: Answer) -> Tree | None:
    if not (start := _OBJECT.search(answer.text)) or len(answer.body) > xml.MAX_CHARACTERS:
        return None
    definitions = answer.definitions
    end = answer.text.rfind("}") + 1
    amid_prose = answer.text[start.start() : end], answer.text.count("\n", 0, start.start())
    for text, lines_above in (answer.document(JSON), amid_prose):
        if _is_unambiguous_json(text):
            # JSON never stands in for an answer's XML, be that sound or broken.
            if _FHIR_MARKUP.search(answer.text.replace(text, "")):
                return None
            root = _validated_root(answer, text) or recover_json(text, definitions)
            return Tree(root, lines_above, text)
    return None


def _is_unambiguous_json(text: str) -> bool:
    repeated: list[str] = []
    try:
        strict_json.loads(text, repeated.append)
    except ValueError:
        return False
    return not repeated


def on_tree(
    function: Callable[Concatenate[Tree, _P], Finding],
) -> Callable[Concatenate[Answer, _P], Finding]:
    """Turn a function of the tree into a check that is undecided where there is no FHIR."""

    @wraps(function)
    def run(answer: Answer, /, *args: _P.args, **kwargs: _P.kwargs) -> Finding:
        tree = answer.derived(read_tree)
        if tree is None:
            return unreadable()
        finding = function(tree, *args, **kwargs)
        return finding if tree.is_fhir else without_fhir(finding)

    return run


def without_fhir(finding: Finding) -> Finding:
    """Return what a finding comes to on a document that holds no resource."""
    return unreadable(*finding.evidence) if finding.holds is False else unreadable()
