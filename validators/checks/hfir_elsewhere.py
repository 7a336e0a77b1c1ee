"""The search for the parts H, F, I and R outside `Observation.component`.

It lists the places that could hold a part, finds the labels in each, and decides by how many
different letters it has seen. `hfir_in_text` knows what a label looks like in running text.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from clinsuite.validators.checks.fhir_tree import MAX_EVIDENCE, Tree, on_tree
from clinsuite.validators.checks.hfir_in_text import (
    LEGEND_CHARACTERS,
    Label,
    has_letter,
    is_legend,
    labels_in,
)
from clinsuite.validators.checks.hfir_labels import LETTERS, leading_letter
from clinsuite.validators.checks.main_resource import main_resource
from clinsuite.validators.evidence import Finding
from clinsuite.validators.fhir.as_written import (
    find,
    first,
    is_resource,
    name_of,
    narratives,
    parts,
    value_of,
    walk,
)
from clinsuite.validators.fhir.node import Node

# One label can be chance; two are a structure.
_ENOUGH = 2
# A shorter text, such as "keine", recurs by chance.
_MIN_COPY_CHARACTERS = 12

_EXTENSIONS = ("extension", "modifierExtension")
# Beside the components, what names the Observation or points away from it is not searched.
_NOT_SEARCHED = ("component", "code", "category", "id", "meta", "identifier", "subject")
_OWN_CONTENT = ("value", "note", "hasMember", "derivedFrom", "contained", *_EXTENSIONS)
# These may define the letters without saying anything about the patient.
_DEFINITIONS = ("CodeSystem", "ValueSet", "Questionnaire", "StructureDefinition")

_URL_ENDS_IN_LETTER = re.compile(r"(?:^|[/#:_.-]|hfir)([hfir])$", re.IGNORECASE)
_URL_ENDS_IN_NAME = re.compile(r"hfir[/#_.-]([hfir])[a-z]{3,40}$", re.IGNORECASE)


class _Place(NamedTuple):
    node: Node
    is_in_definition: bool


@on_tree
def search_elsewhere(tree: Tree) -> Finding:
    observation = main_resource(tree, "Observation")
    components = find(observation, "component") if observation else []
    places = list(_places(tree.root, observation))

    labels = list(_labels_at(places, components))
    if not components:
        # Narrative may repeat the components, but must not take their place.
        found = (label for text in narratives(tree.root) for label in labels_in(text))
        labels += [(label, observation or tree.root) for label in found]
    certain = [(label, node) for label, node in labels if label.is_certain]

    if len(letters := _first_places(certain)) >= _ENOUGH:
        return _labelled(tree, False, "hfir.elsewhere", letters)
    if len(letters := _first_places(labels)) >= _ENOUGH:
        return _labelled(tree, None, "hfir.maybe_elsewhere", letters)
    if len(copies := _copies(components, places)) >= _ENOUGH:
        return tree.finding(None, copies[0], "hfir.copied", count=len(copies))
    if observation and not components and (unlabelled := _other_content(tree, observation)):
        return unlabelled
    return tree.finding(True, observation or tree.root, "hfir.nowhere_else")


def _places(root: Node, observation: Node | None) -> Iterator[_Place]:
    """Yield each node that could hold or label a part, in the document's order."""
    pending = [_Place(root, False)]
    while pending:
        node, is_in_definition = place = pending.pop()
        name = name_of(node)
        if value_of(node) or name in _EXTENSIONS or name in LETTERS:
            yield place
        if node.children or node.written:
            searched = [part for part in parts(node) if _is_searched(part, node, observation)]
            is_in_definition = is_in_definition or name in _DEFINITIONS
            pending += [_Place(part, is_in_definition) for part in reversed(searched)]


def _is_searched(part: Node, parent: Node, observation: Node | None) -> bool:
    if parent is observation:
        return name_of(part) not in _NOT_SEARCHED
    return not (name_of(part) == "title" and is_resource(parent))


def _labels_at(places: list[_Place], components: Sequence[Node]) -> Iterator[tuple[Label, Node]]:
    """Yield each label with its node. None in a definition or a legend is certain."""
    names = _component_names(components)
    for node, is_in_definition in places:
        if labels := dict.fromkeys(_labels_of(node)):
            only_explains = is_in_definition or is_legend(value_of(node), names)
            for letter, is_certain in labels:
                yield Label(letter, is_certain and not only_explains), node


def _labels_of(node: Node) -> Iterator[Label]:
    """Yield the labels in an extension's URL, an element's name, its text, or as a heading."""
    name, text = name_of(node), value_of(node)
    if name in _EXTENSIONS:
        url = node.text("url") or first(node, "url")
        if match := _URL_ENDS_IN_LETTER.search(url):
            yield Label(match[1].upper(), True)
        elif match := _URL_ENDS_IN_NAME.search(url):
            yield Label(match[1].upper(), False)
    elif name in LETTERS:
        yield Label(name, True)
    if has_letter(text):
        yield from labels_in(text)
        if (letter := leading_letter(text.removeprefix("HFIR-"))) and _is_heading(node):
            yield Label(letter, True)


def _is_heading(node: Node) -> bool:
    """Return whether the node names a section, a question, a code or a part of an HFIR extension.

    Anywhere else, a bare letter is an initial, a gender or an interpretation such as H for high.
    """
    if name_of(node) in ("linkId", "title"):
        return True
    above = node.parent
    if above and name_of(above) in ("coding", "valueCoding"):
        above = above.parent
    if above and name_of(above) in ("code", "item", "concept", "note"):
        return name_of(node) in ("code", "text", "display")
    while above:
        if name_of(above) in _EXTENSIONS and "hfir" in above.text("url").lower():
            return True
        above = above.parent
    return False


def _component_names(components: Sequence[Node]) -> str:
    """Return the codes and names of the first four components, in lower case."""
    codes = (code for component in components[: len(LETTERS)] for code in find(component, "code"))
    nodes = (node for code in islice(codes, 32) for node in islice(walk(code), 20))
    return "\n".join(value_of(node)[:LEGEND_CHARACTERS] for node in nodes).casefold()


def _first_places(labels: list[tuple[Label, Node]]) -> dict[str, Node]:
    letters: dict[str, Node] = {}
    for label, node in labels:
        letters.setdefault(label.letter, node)
    return letters


def _labelled(tree: Tree, holds: bool | None, key: str, letters: dict[str, Node]) -> Finding:
    by_node: dict[Node, list[str]] = {}
    for letter, node in letters.items():
        by_node.setdefault(node, []).append(letter)
    shown = islice(by_node.items(), MAX_EVIDENCE)
    return Finding(holds, tuple(tree.at(n, key, letters=", ".join(found)) for n, found in shown))


def _copies(components: Sequence[Node], places: list[_Place]) -> list[Node]:
    """Return, for each component's text that recurs outside, the first node that holds it."""
    texts = (first(node, "valueString").strip(" .") for node in components[: len(LETTERS)])
    copies = []
    for text in dict.fromkeys(texts):
        if len(text) >= _MIN_COPY_CHARACTERS:
            copies += [node for node, _ in places if text in value_of(node)][:1]
    return copies


def _other_content(tree: Tree, observation: Node) -> Finding | None:
    """Return an open finding if the Observation has other content, or there is a second one."""
    for part in parts(observation):
        if part.field.wire_name.startswith(_OWN_CONTENT):
            return Finding(None, (tree.at_element(part, "hfir.unlabelled"),))
    other = next((node for node in tree.of_type("Observation") if node is not observation), None)
    return tree.finding(None, other, "hfir.unlabelled") if other else None
