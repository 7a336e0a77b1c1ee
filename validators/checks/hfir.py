"""Checks that the parts H, F, I and R stand in `Observation.component`, and nowhere else."""

import re
from collections.abc import Iterator
from itertools import islice, permutations

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.fhir_tree import MAX_EVIDENCE, Node, Tree, on_tree
from clinsuite.validators.checks.hfir_labels import (
    LETTERS,
    leading_letter,
    letters_of,
    main_observation,
)
from clinsuite.validators.evidence import Finding
from clinsuite.validators.registry import check

# "H: …", "H – …", "H = …", "H) …", "[H] …", "H (Name): …", but not the nerves "I – XII".
_LABEL = re.compile(
    r"(?<![\w/+°-])(?:HFIR[-_])?([HFIR])\**"
    r"(?: ?\([^()]{1,60}\))? ?(?:[:：=)\]]|(?:[–—]|-(?=\s))(?! ?[IVX]+\b))"
)
_LEFT_SIDE = re.compile(r"\bL ?[:=]")
_NAME_LABEL = re.compile(r"(?<!\w)([HFIR])[^\W\d]{3,40}(?: [^\W\d]{1,40}){0,2}:")
_LETTER_SUFFIX = re.compile(r"(?:^|[/#:_.-]|hfir)([hfir])$", re.IGNORECASE)
_NAME_SUFFIX = re.compile(r"hfir[/#_.-]([hfir])[a-z]{3,40}$", re.IGNORECASE)

# What names the Observation or points away from it holds none of its information.
_NAMING = frozenset({"component", "code", "category", "id", "meta", "identifier", "subject"})
_DEFINITIONS = frozenset({"CodeSystem", "ValueSet", "Questionnaire", "StructureDefinition"})
_EXTENSIONS = frozenset({"extension", "modifierExtension"})
_OWN_CONTENT = ("value", "note", "hasMember", "derivedFrom", "contained", *_EXTENSIONS)
_LEGEND_CHARACTERS = 500


@check("hfir.components")
@on_tree
def components(tree: Tree) -> Finding:
    """The Observation has exactly four components, H, F, I and R, each with a `valueString`.

    The letter is a component's `coding.code`, or else stands alone at the start of its text or
    display. Names that only begin with the letters are undecided.
    """
    if (observation := main_observation(tree)) is None:
        return tree.lacks("Observation")
    nodes = observation.all("component")
    if len(nodes) != len(LETTERS):
        return tree.finding(False, observation, "hfir.count", count=len(nodes))
    for node in nodes:
        if not node.first("valueString"):
            return tree.finding(False, node, "hfir.no_value")
    found = [letters_of(node) for node in nodes]
    if not any(
        all(letter in letters.possible for letter, letters in zip(order, found, strict=True))
        for order in permutations("HFIR")
    ):
        return tree.finding(False, nodes[0], "hfir.other_letters", names=_names(nodes))
    if all(letters.certain for letters in found):
        return tree.finding(True, nodes[0], "hfir.components")
    return tree.finding(None, nodes[0], "hfir.initials", names=_names(nodes))


def _names(nodes: list[Node]) -> str:
    paths = [("coding", "code"), ("text",), ("coding", "display")]
    named = ([name[:30] for path in paths if (name := n.first("code", *path))] for n in nodes)
    return "; ".join(" ".join(dict.fromkeys(names)) or "?" for names in named)


@check("hfir.only_in_components")
def only_in_components(answer: Answer) -> Finding:
    """Fewer than two labelled parts of H, F, I and R stand outside the Observation's components.

    Notes, the Observation's own value, extensions and other resources are searched. The word
    "HFIR" in a title does not count, nor does narrative that repeats the components. Parts that
    are labelled by name only, a legend of the components' names, and letters that a CodeSystem or
    Questionnaire defines are undecided.
    """
    return answer.derived(_only_in_components)


@on_tree
def _only_in_components(tree: Tree) -> Finding:
    observation = main_observation(tree)
    nodes = observation.all("component") if observation else []
    certain: dict[str, Node] = {}
    possible: dict[str, Node] = {}
    for node, defines in _outside(tree.root, observation):
        for letter, sure in dict.fromkeys(_labels(node)):
            possible.setdefault(letter, node)
            if sure and not defines and letter not in certain and not _is_legend(node, nodes):
                certain[letter] = node
    for narrative in () if nodes else tree.narratives:
        for letter, sure in _labels_in("\n".join(map(str, narrative.itertext()))):
            possible.setdefault(letter, observation or tree.root)
            if sure:
                certain.setdefault(letter, observation or tree.root)
    if len(certain) >= 2:
        return _parts(tree, False, certain, "hfir.elsewhere")
    if len(possible) >= 2:
        return _parts(tree, None, possible, "hfir.maybe_elsewhere")
    if observation and not nodes:
        places = [n for n in observation.children if n.name.startswith(_OWN_CONTENT)]
        places += [n for n in tree.of_type("Observation") if n is not observation]
        if places:
            return tree.finding(None, places[0], "hfir.unlabelled")
    return tree.finding(True, observation or tree.root, "hfir.nowhere_else")


def _is_legend(node: Node, components: list[Node]) -> bool:
    """As in "H = Hauptbeschwerde, F = Familie", where the components bear these names."""
    parts = _LABEL.split(node.value[:_LEGEND_CHARACTERS])[2::2]
    codes = [code for component in components[:4] for code in component.children[:8]]
    named = (n for code in codes if code.name == "code" for n in islice(code.walk(), 20))
    names = "\n".join(n.value[:_LEGEND_CHARACTERS] for n in named).casefold()
    words = [part.strip(" .,;()").casefold() for part in parts]
    return len(words) > 1 and all(len(word) > 3 and word in names for word in words)


def _parts(tree: Tree, holds: bool | None, parts: dict[str, Node], key: str) -> Finding:
    by_node: dict[Node, list[str]] = {}
    for letter, node in parts.items():
        by_node.setdefault(node, []).append(letter)
    shown = list(by_node.items())[:MAX_EVIDENCE]
    return Finding(holds, tuple(tree.at(n, key, letters=", ".join(found)) for n, found in shown))


def _outside(top: Node, observation: Node | None) -> Iterator[tuple[Node, bool]]:
    """Each node that could hold a part, and whether it stands in a definition."""
    stack = [(top, False)]
    while stack:
        node, defines = stack.pop()
        yield node, defines
        defines = defines or node.name in _DEFINITIONS
        skipped = _NAMING if node is observation else {"title"} if node.name[0].isupper() else ()
        stack += [(child, defines) for child in node.children[::-1] if child.name not in skipped]


def _labels(node: Node) -> Iterator[tuple[str, bool]]:
    """The letters that label something in this node, each with whether that is certain."""
    if node.name in _EXTENSIONS:
        url = node.element.get("url") or node.first("url")
        if match := _LETTER_SUFFIX.search(url) or _NAME_SUFFIX.search(url):
            yield match[1].upper(), match.re is _LETTER_SUFFIX
    elif node.name in LETTERS:
        yield node.name, True
    if LETTERS.isdisjoint(node.value):
        return
    yield from _labels_in(node.value)
    letter = leading_letter(node.value.removeprefix("HFIR-"))
    if letter and _is_heading(node):
        yield letter, True


def _is_heading(node: Node) -> bool:
    """A bare letter elsewhere is an initial, a gender or an interpretation such as H for high."""
    if node.name in {"linkId", "title"}:
        return True
    above = node.parent
    if above and above.name in {"coding", "valueCoding"}:
        above = above.parent
    if above and above.name in {"code", "item", "concept", "note"}:
        return node.name in {"code", "text", "display"}
    while above and not (
        above.name in _EXTENSIONS and "hfir" in above.element.get("url", "").lower()
    ):
        above = above.parent
    return above is not None


def _labels_in(text: str) -> Iterator[tuple[str, bool]]:
    """A label is certain where it opens a sentence, or where the text has another letter's too."""
    matches = list(_LABEL.finditer(text))
    if matches and _LEFT_SIDE.search(text) and not any(match[1] in "HF" for match in matches):
        matches = [match for match in matches if match[1] != "R"]
    labels = {match[1] for match in matches if not _closes_a_phrase(match)}
    for match in matches:
        if match[1] in labels:
            before = text[max(0, match.start() - 3) : match.start()].strip(" *([")
            yield match[1], len(labels) > 1 or not before[-1:].isalnum()
    if ":" in text:
        yield from ((letter, False) for letter in _NAME_LABEL.findall(text))


def _closes_a_phrase(match: re.Match[str]) -> bool:
    """As in "(NYHA I)" and "(Hand R)"."""
    before = match.string[max(0, match.start() - 2) : match.start()]
    return match[0].endswith(")") and match[1] in "IR" and before[:1].isalnum()
