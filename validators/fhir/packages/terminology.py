"""Compiles CodeSystems and ValueSets."""

from collections.abc import Iterator
from typing import Any

from clinsuite.validators.fhir.packages.files import Json


def code_system(resource: Json) -> Json | None:
    """Return the codes and their hierarchy, or None if the resource does not list them all."""
    if resource.get("content") != "complete" or not resource.get("concept"):
        return None
    children: dict[str, dict[str, None]] = {}
    for concept in concepts(resource):
        code = concept["code"]
        edges = [(code, child["code"]) for child in concept.get("concept", [])]
        for stated in concept.get("property", []):
            if stated["code"] == "child" and "valueCode" in stated:
                edges.append((code, stated["valueCode"]))
            elif stated["code"] in ("parent", "subsumedBy") and "valueCode" in stated:
                edges.append((stated["valueCode"], code))
        for parent, child in edges:
            children.setdefault(parent, {})[child] = None
    row = {
        "codes": [concept["code"] for concept in concepts(resource)],
        "children": {parent: list(found) for parent, found in children.items()},
        "any_case": resource.get("caseSensitive") is False,
    }
    return {key: value for key, value in row.items() if value}


def concepts(parent: Json) -> Iterator[Json]:
    for concept in parent.get("concept", []):
        yield concept
        yield from concepts(concept)


def compose(value_set: Json) -> Json:
    """Return the rules of a value set. They are expanded on use, as any layer may hold a system."""
    rules = value_set.get("compose", {})
    return {side: list(map(_rule, rules[side])) for side in ("include", "exclude") if side in rules}


def _rule(rule: Json) -> Json:
    row: dict[str, Any] = {
        "system": rule.get("system"),
        "version": rule.get("version"),
        "concept": [concept["code"] for concept in rule.get("concept", [])],
        "filter": [[f["property"], f["op"], f.get("value")] for f in rule.get("filter", [])],
        "valueSet": rule.get("valueSet"),
    }
    return {key: value for key, value in row.items() if value}
