"""Reads results. Each component, such as a systolic pressure, is a fact of its own."""

from collections.abc import Iterator
from typing import Any

from clinsuite.validators.facts.amounts import Amount, is_known, parse_amount
from clinsuite.validators.facts.model import Fact, FreeText
from clinsuite.validators.facts.reading.elements import (
    add_amount,
    add_side,
    add_time,
    add_word,
    concept_of,
    new_fact,
    number_of,
    range_of,
)
from clinsuite.validators.facts.words import key_of
from clinsuite.validators.fhir.node import Node


def observation(resource: Node) -> Iterator[Fact]:
    is_panel = "value" not in resource.children and resource.children.keys() & {
        "component",
        "hasMember",
    }
    common = new_fact("observation", resource, None)
    add_word(common, "status", resource.one("status"))
    add_time(common, "date", resource.one("effective"))
    add_side(common, resource)
    for part in (*([] if is_panel else [resource]), *resource.all("component")):
        fact = new_fact("observation", resource, part.one("code"))
        fact.details = common.copy().details
        if value := part.one("value"):
            _add_value(fact, value)
        for flag in part.all("interpretation"):
            # A trend or an off-scale mark says nothing of high or low.
            if not set(concept_of(flag).codes) & {"U", "D", "B", "W", "<", ">"}:
                add_word(fact, "flag", flag)
        for own in part.all("referenceRange")[:1]:
            fact.add("range", range_of(own) or _in_words(own.text("text")), own)
        yield fact


def _add_value(fact: Fact, value: Node) -> None:
    if value.type in ("Quantity", "Range"):
        add_amount(fact, "value", value)
    elif value.type == "integer":
        number = number_of(value)
        fact.add("value", None if number is None else Amount(number, number), value)
    elif value.type == "CodeableConcept":
        concept = concept_of(value)
        results = (key_of("result", text) for text in (*concept.codes, *concept.labels))
        fact.add("value", next(filter(None, results), concept), value)
    else:
        fact.add("value", _in_words(value.value or value.type), value)


def _in_words(text: str) -> Any:
    amount = parse_amount(text)
    if amount and (not amount.unit or is_known(amount.unit)):
        return amount
    return key_of("result", text) or (FreeText(text) if text else None)
