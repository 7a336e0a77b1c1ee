"""How the letters H, F, I and R are recognised, in a component and in an Observation."""

import re
from itertools import product
from typing import NamedTuple

from clinsuite.validators.fhir.as_written import (
    find,
    first,
    value_of,
    walk,
)
from clinsuite.validators.fhir.node import Node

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
    codes = [value_of(node).strip() for node in find(component, "code", "coding", "code")]
    if found := LETTERS.intersection(codes):
        return Letters(found, len(found) == 1)
    names = [*find(component, "code", "text"), *find(component, "code", "coding", "display")]
    for node in names:
        if letter := leading_letter(value_of(node)):
            return Letters(frozenset(letter), True)
    hints = set()
    for text in [*codes, *(value_of(node) for node in names), first(component, "code")]:
        hints |= set(map(str.upper, _INITIAL.findall(text) + _ALONE.findall(text)))
    return Letters(LETTERS & hints, False)


def assign_letters(components: list[Letters]) -> list[tuple[str, ...]]:
    """Each way to give every component a different letter that it may bear."""
    return [
        order
        for order in product(*(letters.possible for letters in components))
        if len(set(order)) == len(order)
    ]


def likeness(observation: Node) -> tuple[int, bool, int]:
    """Return a rank that is higher the more the Observation looks like an HFIR history."""
    found = [letters_of(component) for component in find(observation, "component")]
    named = (value_of(node) for code in find(observation, "code") for node in walk(code))
    return (
        len({letters.possible for letters in found if letters.certain}),
        any(map(_HISTORY.search, named)),
        len({letter for letters in found for letter in letters.possible}),
    )
