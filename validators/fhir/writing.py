"""Writes a tree as FHIR's JSON, whichever format it was read from."""

from contextlib import suppress
from typing import Any

from clinsuite.validators.fhir.node import Node

_WHOLE_NUMBERS = ("integer", "positiveInt", "unsignedInt")


def as_json(node: Node) -> dict[str, Any]:
    """Return the node's elements as a JSON object. A narrative's `div` is kept as it was read."""
    members: dict[str, Any] = {"resourceType": node.type} if node.field.type == "Resource" else {}
    for group in node.children.values():
        field = group[0].field
        columns = {field.wire_name: list(map(_value if field.is_primitive else as_json, group))}
        if field.is_primitive:
            columns[f"_{field.wire_name}"] = [as_json(child) or None for child in group]
        for name, items in columns.items():
            if any(item is not None for item in items):
                members[name] = items if field.repeats else items[0]
    return members


def _value(node: Node) -> Any:
    if node.value is None:
        return None
    if node.type == "boolean":
        return node.value == "true"
    with suppress(ValueError):
        if node.type in _WHOLE_NUMBERS:
            return int(node.value)
        if node.type == "decimal":
            return int(node.value) if node.value.lstrip("-").isdecimal() else float(node.value)
    return node.value
