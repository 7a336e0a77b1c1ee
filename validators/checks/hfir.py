"""Checks that the parts H, F, I and R stand in `Observation.component`, and nowhere else."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.fhir_tree import Tree, on_tree
from clinsuite.validators.checks.hfir_elsewhere import search_elsewhere
from clinsuite.validators.checks.hfir_labels import (
    LETTERS,
    assign_letters,
    letters_of,
)
from clinsuite.validators.checks.main_resource import main_resource
from clinsuite.validators.checks.retelling import contradiction, omission
from clinsuite.validators.cleaning import nfc
from clinsuite.validators.evidence import Evidence, Finding
from clinsuite.validators.fhir.as_written import (
    find,
    first,
)
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.registry import check

MAX_RETOLD_CHARACTERS = 5_000

GivenTexts = Annotated[dict[Literal["H", "F", "I", "R"], str], Field(min_length=1)]


@check("hfir.components")
@on_tree
def components(tree: Tree) -> Finding:
    """The Observation has exactly four components, H, F, I and R, each with a `valueString`.

    The letter is a component's `coding.code`, or else stands alone at the start of its text or
    display. Names that only begin with the letters are undecided.
    """
    if (observation := main_resource(tree, "Observation")) is None:
        return tree.lacks("Observation")
    nodes = find(observation, "component")
    if len(nodes) != len(LETTERS):
        return tree.finding(False, observation, "hfir.count", count=len(nodes))
    for node in nodes:
        if not first(node, "valueString"):
            return tree.finding(False, node, "hfir.no_value")
    found = [letters_of(node) for node in nodes]
    if not assign_letters(found):
        return tree.finding(False, nodes[0], "hfir.other_letters", names=_names(nodes))
    if all(letters.certain for letters in found):
        return tree.finding(True, nodes[0], "hfir.components")
    return tree.finding(None, nodes[0], "hfir.initials", names=_names(nodes))


def _names(nodes: Sequence[Node]) -> str:
    paths = [("coding", "code"), ("text",), ("coding", "display")]
    named = ([name[:30] for path in paths if (name := first(n, "code", *path))] for n in nodes)
    return "; ".join(" ".join(dict.fromkeys(names)) or "?" for names in named)


@check("hfir.texts")
@on_tree
def texts(tree: Tree, given: GivenTexts, verbatim: bool = False) -> Finding:
    """The component of each letter holds the text that is `given` for it, such as `H: Husten`.

    A text fails if it stands under another letter, has a clause cut out, or is changed in a way
    that `hfir.contradicts` finds. Other wording is undecided, and with `verbatim` it fails too.
    Where the components are not one each of H, F, I and R, the place is undecided.
    """
    if (observation := main_resource(tree, "Observation")) is None:
        return tree.lacks("Observation")
    nodes = find(observation, "component")
    if not (by_letter := _by_letter(nodes)):
        present = {_plain(first(node, "valueString")) for node in nodes}
        for letter, text in given.items():
            if verbatim and _plain(text) not in present:
                return tree.finding(False, observation, "hfir.reworded", letter=letter, text=text)
        return Finding(None)
    written = {letter: _plain(first(node, "valueString")) for letter, node in by_letter.items()}
    differing = [letter for letter, text in given.items() if written[letter] != _plain(text)]
    for letter in differing:
        holders = [other for other in written if _plain(given[letter]) in written[other]]
        if holders and letter not in holders:
            node = by_letter[holders[0]]
            return tree.finding(False, node, "hfir.swapped", letter=letter, other=holders[0])
    if changed := _contradictions(tree, by_letter, given):
        return Finding(False, changed)
    for letter in differing:
        if cut := omission(given[letter], written[letter]):
            return tree.finding(False, by_letter[letter], "hfir.omitted", letter=letter, text=cut)
    if not differing:
        return tree.finding(True, nodes[0], "hfir.verbatim")
    found = (tree.at(by_letter[x], "hfir.reworded", letter=x, text=given[x]) for x in differing)
    return Finding(False if verbatim else None, tuple(found))


@check("hfir.contradicts")
@on_tree
def contradicts(tree: Tree, given: GivenTexts) -> Finding:
    """The component of a letter contradicts the German text that is `given` for it.

    It finds another dose, duration, age, temperature or score; another side, relative, frequency,
    common painkiller or site of a cancer; and a negation that is reversed. Where it finds none,
    that is undecided, since free text can be wrong in other ways.
    """
    observation = main_resource(tree, "Observation")
    by_letter = _by_letter(find(observation, "component")) if observation else {}
    found = _contradictions(tree, by_letter, given) if by_letter else ()
    return Finding(True if found else None, found)


def _by_letter(nodes: Sequence[Node]) -> dict[str, Node]:
    """Return each letter's component, or nothing unless the letters fit in exactly one way."""
    orders = assign_letters(list(map(letters_of, nodes))) if len(nodes) == len(LETTERS) else []
    return dict(zip(orders[0], nodes, strict=True)) if len(orders) == 1 else {}


def _contradictions(
    tree: Tree, by_letter: dict[str, Node], given: GivenTexts
) -> tuple[Evidence, ...]:
    found = []
    for letter, text in given.items():
        node = by_letter[letter]
        written = _plain(first(node, "valueString"))
        if len(written) <= MAX_RETOLD_CHARACTERS and (
            words := contradiction(_plain(text), written)
        ):
            found.append(tree.at(node, "hfir.contradicts", letter=letter, found=words, text=text))
    return tuple(found)


def _plain(text: str) -> str:
    return " ".join(nfc(text).split())


@check("hfir.only_in_components")
def only_in_components(answer: Answer) -> Finding:
    """Fewer than two labelled parts of H, F, I and R stand outside the Observation's components.

    Notes, the Observation's own value, extensions and other resources are searched. The word
    "HFIR" in a title does not count, nor does narrative that repeats the components. Parts that
    are labelled by name only, unlabelled copies of the components' texts, a legend of their names,
    and letters that a CodeSystem or Questionnaire defines are undecided.
    """
    return answer.derived(search_elsewhere)
