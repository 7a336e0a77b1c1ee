"""How the letters H, F, I and R are recognised, and which Observation carries them."""

import re
from itertools import product
from typing import NamedTuple

from clinsuite.validators.checks.fhir_tree import Node, Tree

LETTERS = frozenset("HFIR")

# "H-Reflex" and "F-Welle" are words: there the letter does not stand alone.
_LEADING = re.compile(r"\s*[(\[]?([HFIR])(?:$|[\s:：=–—)\]]|[-.,](?:\s|$))")
# A name's initial, behind a number or the word HFIR: "1. Haupt", "neuro-hfir-history".
_INITIAL = re.compile(
    r"(?:^|hfir(?:[\W_]*+(?:anamnese|[ck]omponente?|teil))?+)[\W\d_]*+(?!hfir)(?=([hfir]))",
    re.IGNORECASE,
)
_ALONE = re.compile(r"(?<![^\W_])[HFIR](?![^\W_])", re.IGNORECASE)
_HISTORY = re.compile("hfir|anamnes", re.IGNORECASE)


class Letters(NamedTuple):
    possible: frozenset[str]
    certain: bool


def leading_letter(text: str) -> str:
    match = _LEADING.match(text)
    return match[1] if match else ""


def letters_of(component: Node) -> Letters:
    """By its code, else by a letter that leads its text or display, else by a name's initial."""
    codes = [node.value.strip() for node in component.all("code", "coding", "code")]
    if found := LETTERS.intersection(codes):
        return Letters(found, len(found) == 1)
    names = [*component.all("code", "text"), *component.all("code", "coding", "display")]
    for node in names:
        if letter := leading_letter(node.value):
            return Letters(frozenset(letter), True)
    hints = set()
    for text in [*codes, *(node.value for node in names), component.first("code")]:
        hints |= set(map(str.upper, _INITIAL.findall(text) + _ALONE.findall(text)))
    return Letters(LETTERS & hints, False)


def assign_letters(components: list[Letters]) -> list[tuple[str, ...]]:
    """Each way to give every component a different letter that it may bear."""
    return [
        order
        for order in product(*(letters.possible for letters in components))
        if len(set(order)) == len(order)
    ]


def main_observation(tree: Tree) -> Node | None:
    """Of several Observations, the one that looks most like the HFIR history, else the first."""
    observations = tree.of_type("Observation")
    if len(observations) < 2:
        return observations[0] if observations else None
    return tree.derived(_most_like)


def _most_like(tree: Tree) -> Node:
    return max(tree.of_type("Observation"), key=_likeness)


def _likeness(observation: Node) -> tuple[int, bool, int]:
    found = [letters_of(component) for component in observation.all("component")]
    named = (node.value for code in observation.all("code") for node in code.walk())
    return (
        len({letters.possible for letters in found if letters.certain}),
        any(map(_HISTORY.search, named)),
        len({letter for letters in found for letter in letters.possible}),
    )
