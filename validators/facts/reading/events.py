"""Reads procedures, orders for them, immunisations and encounters."""

from collections.abc import Iterator

from clinsuite.validators.facts.model import Fact
from clinsuite.validators.facts.reading.elements import (
    add_amount,
    add_id,
    add_side,
    add_time,
    add_word,
    new_fact,
)
from clinsuite.validators.fhir.node import Node

_STATUS = {
    **dict.fromkeys(["completed", "finished"], "done"),
    **dict.fromkeys(["in-progress", "arrived", "triaged", "onleave"], "active"),
    **dict.fromkeys(["preparation", "planned", "draft", "active"], "planned"),
    **dict.fromkeys(["not-done", "revoked", "cancelled"], "not_done"),
    "stopped": "stopped",
    "on-hold": "paused",
    "entered-in-error": "void",
}


def procedure(resource: Node) -> Iterator[Fact]:
    fact = _event(new_fact("procedure", resource, resource.one("code")))
    add_time(fact, "date", resource.one("performed") or resource.one("occurrence"))
    add_side(fact, resource)
    yield fact


def immunization(resource: Node) -> Iterator[Fact]:
    fact = _event(new_fact("immunization", resource, resource.one("vaccineCode")))
    add_time(fact, "date", resource.one("occurrence"))
    add_amount(fact, "dose", resource.one("doseQuantity"))
    add_word(fact, "route", resource.one("route"))
    yield fact


def encounter(resource: Node) -> Iterator[Fact]:
    fact = _event(new_fact("encounter", resource, resource.one("class")))
    add_time(fact, "date", resource.one("period"))
    add_id(fact, resource)
    yield fact


def _event(fact: Fact) -> Fact:
    resource = fact.resource
    status = _STATUS.get(resource.text("status"), "unknown")
    is_ruled_out = resource.text("doNotPerform") == "true" and status != "void"
    fact.add("status", "not_done" if is_ruled_out else status, resource.one("status"))
    return fact
