"""The search for the parts H, F, I and R outside `Observation.component`."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from clinsuite.validators.checks.fhir_tree import MAX_EVIDENCE, Node, Tree, on_tree
from clinsuite.validators.checks.hfir_labels import LETTERS, leading_letter, main_observation
from clinsuite.validators.evidence import Finding

# "H: …", "H – …", "H = …", "H) …", "[H] …", "H (Name): …", but not the nerves "I – XII".
_LABEL = re.compile(
    r"(?<![\w/+°-])(?:HFIR[-_])?([HFIR])\**"
    r"(?: ?\([^()]{1,60}\))? ?(?:[:：=)\]]|(?:[–—]|-(?=\s))(?! ?[IVX]+\b))"
)
_SPELLED_OUT = re.compile(r"(?<![\w-])([HFIR])[\w/-]{3,40}(?: [\w/-]{1,40}){0,2} \(\1\)(?! ?[:=–])")
_REMARK = re.compile("[ck]omponent", re.IGNORECASE)
_ANY_LETTER = re.compile("[HFIR]")
_LEFT_SIDE = re.compile(r"\bL ?[:=]")
_NAME_LABEL = re.compile(r"(?<!\w)([HFIR])[^\W\d]{3,40}(?: [^\W\d]{1,40}){0,2}:")
_LETTER_SUFFIX = re.compile(r"(?:^|[/#:_.-]|hfir)([hfir])$", re.IGNORECASE)
_NAME_SUFFIX = re.compile(r"hfir[/#_.-]([hfir])[a-z]{3,40}$", re.IGNORECASE)

# What names the Observation or points away from it holds none of its information.
_NAMING = frozenset({"component", "code", "category", "id", "meta", "identifier", "subject"})
_DEFINITIONS = frozenset({"CodeSystem", "ValueSet", "Questionnaire", "StructureDefinition"})
_EXTENSIONS = frozenset({"extension", "modifierExtension"})
_LABELLING = _EXTENSIONS | LETTERS
_OWN_CONTENT = ("value", "note", "hasMember", "derivedFrom", "contained", *_EXTENSIONS)
_LEGEND_CHARACTERS = 500
# A shorter text, such as "keine", recurs by chance.
_MIN_COPY_CHARACTERS = 12


@on_tree
def search_elsewhere(tree: Tree) -> Finding:
    observation = main_observation(tree)
    nodes = observation.all("component") if observation else []
    certain: dict[str, Node] = {}
    possible: dict[str, Node] = {}
    outside = _outside(tree.root, observation)
    for node, defines in outside:
        for letter, sure in _labels(node):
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
    if len(copies := _copies(nodes, [node for node, _ in outside])) >= 2:
        return tree.finding(None, copies[0], "hfir.copied", count=len(copies))
    if observation and not nodes:
        places = [n for n in observation.children if n.name.startswith(_OWN_CONTENT)]
        places += [n for n in tree.of_type("Observation") if n is not observation]
        if places:
            return tree.finding(None, places[0], "hfir.unlabelled")
    return tree.finding(True, observation or tree.root, "hfir.nowhere_else")


def _copies(components: Sequence[Node], outside: list[Node]) -> list[Node]:
    """For each component's text that recurs outside, the first node that holds it."""
    copies = []
    for text in dict.fromkeys(node.first("valueString").strip(" .") for node in components[:4]):
        if len(text) >= _MIN_COPY_CHARACTERS:
            copies += [node for node in outside if text in node.value][:1]
    return copies


def _is_legend(node: Node, components: Sequence[Node]) -> bool:
    """As in "Haupt (H), Familie (F)", or "H = Haupt, F = Familie" if the components say so too."""
    text = node.value[:_LEGEND_CHARACTERS]
    parts = _LABEL.split(text)[2::2]
    if len(_SPELLED_OUT.findall(node.value)) == len(_LABEL.findall(node.value)) > 1:
        return True
    # A remark may follow the legend, as long as it is one that points to the components.
    if parts and _REMARK.search(parts[-1]):
        parts[-1] = re.split(r"[.;)]", parts[-1])[0]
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


def _outside(top: Node, observation: Node | None) -> list[tuple[Node, bool]]:
    """Each node that could hold a part, and whether it stands in a definition."""
    found = []

    def visit(node: Node, defines: bool) -> None:
        if node.value or node.name in _LABELLING:
            found.append((node, defines))
        if node.children:
            defines = defines or node.name in _DEFINITIONS
            is_resource = node.name[0].isupper()
            skipped = _NAMING if node is observation else ("title",) if is_resource else ()
            for child in node.children:
                if child.name not in skipped:
                    visit(child, defines)

    visit(top, False)
    return found


def _labels(node: Node) -> list[tuple[str, bool]]:
    """The letters that label something in this node, each with whether that is certain."""
    found = []
    if node.name in _EXTENSIONS:
        url = node.element.get("url") or node.first("url")
        if match := _LETTER_SUFFIX.search(url) or _NAME_SUFFIX.search(url):
            found.append((match[1].upper(), match.re is _LETTER_SUFFIX))
    elif node.name in LETTERS:
        found.append((node.name, True))
    if _ANY_LETTER.search(node.value):
        found += dict.fromkeys(_labels_in(node.value))
        if (letter := leading_letter(node.value.removeprefix("HFIR-"))) and _is_heading(node):
            found.append((letter, True))
    return found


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
