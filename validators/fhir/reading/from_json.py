"""FHIR's JSON format."""

import json
from collections import Counter
from itertools import zip_longest
from typing import Any

from clinsuite.validators.fhir import definitions
from clinsuite.validators.fhir.definitions import Field
from clinsuite.validators.fhir.node import Node, root_field
from clinsuite.validators.fhir.reading.common import (
    MAX_DEPTH,
    holds_resource,
    own_elements,
    report_unknown,
    resource_hint,
)
from clinsuite.validators.fhir.report import Report, UnreadableError


class _Number(str):
    """As written: 1.0 is not an integer, and 1.50 is more precise than 1.5."""

    __slots__ = ()


class _RepeatingObject(dict[str, Any]):
    repeated: list[str]


_JSON_TYPES: dict[str, type] = {"boolean": bool} | dict.fromkeys(
    ("integer", "positiveInt", "unsignedInt", "decimal"), _Number
)
_SAMPLES: dict[type, str] = {bool: "true / false", _Number: "123", str: '"…"', dict: "{…}"}


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) == len(pairs):
        return members
    marked = _RepeatingObject(members)
    marked.repeated = [key for key, n in Counter(key for key, _ in pairs).items() if n > 1]
    return marked


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_Number, parse_float=_Number, parse_constant=_Number
)


def read_json(text: str, report: Report) -> Node:
    try:
        members = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        found = text[error.pos : error.pos + 20].partition("\n")[0].strip()
        detail = f"{error.msg} (column {error.colno}{found and ': '}{found})"
        raise UnreadableError("json-syntax", error.lineno, detail=detail) from None
    except RecursionError:
        raise UnreadableError("too-deep", 1, limit=MAX_DEPTH) from None
    name = members.get("resourceType") if isinstance(members, dict) else None
    if not isinstance(name, str):
        raise UnreadableError("no-resource-type", 1)
    if name not in definitions.resource_types():
        raise UnreadableError("resource-type", 1, name=name, allowed=resource_hint(name))
    root = Node(root_field(), None, resource_type=name)
    _fill(root, members, 1, report)
    return root


def _fill(node: Node, members: dict[str, Any], depth: int, report: Report) -> None:
    if depth > MAX_DEPTH:
        raise UnreadableError("too-deep", 1, limit=MAX_DEPTH)
    if isinstance(members, _RepeatingObject):
        for key in members.repeated:
            report.error("duplicate-key", node, key, name=key)
    fields = node.structure.fields
    for key, given in members.items():
        field = fields.get(key)
        if field is None:
            field = fields.get(key[1:]) if key.startswith("_") else None
            if field and _takes_extensions(field):
                if field.wire_name not in members:
                    _primitives(field, node, members, depth, report)
            elif key != "resourceType" or node.field.type != "Resource":
                report_unknown(key, node, None, report)
        elif not field.is_primitive:
            for item in _items(field, node, given, report):
                _complex(field, node, item, depth, report)
        elif type(given) is str and not field.repeats and "_" + key not in members:
            _set_value(Node(field, node), given, report)
        else:
            _primitives(field, node, members, depth, report)


def _takes_extensions(field: Field) -> bool:
    return field.is_primitive and not field.is_attribute and field.type != "xhtml"


def _items(field: Field, parent: Node, given: Any, report: Report) -> list[Any]:
    """A misplaced or missing array is reported, and its content read all the same."""
    name = field.wire_name
    is_array = isinstance(given, list)
    if given is None or given == []:
        report.error("json-empty", parent, name, name=name, found=json.dumps(given))
    elif is_array == field.repeats:
        return given if is_array else [given]
    else:
        report.error("array-expected" if field.repeats else "no-array", parent, name, name=name)
    report.mark_damaged(parent, field.name)
    items = given if is_array else [given]
    expected = str | bool | dict if field.is_primitive else dict
    return [item for item in items if isinstance(item, expected)]


def _complex(field: Field, parent: Node, members: Any, depth: int, report: Report) -> None:
    if not isinstance(members, dict):
        _report_type(Node(field, parent), dict, members, report)
    elif field.type != "Resource":
        node = Node(field, parent)
        if "resourceType" in members and "resource" not in members and holds_resource(node):
            report.error("resource-unwrapped", node, "resource", owner=node.structure.name)
        else:
            _fill(node, members, depth + 1, report)
    elif not isinstance(name := members.get("resourceType"), str):
        report.error("no-resource-type", Node(field, parent))
    elif name not in definitions.resource_types():
        report.error("resource-type", Node(field, parent), name=name, allowed=resource_hint(name))
    else:
        _fill(Node(field, parent, resource_type=name), members, depth + 1, report)


def _primitives(
    field: Field, parent: Node, members: dict[str, Any], depth: int, report: Report
) -> None:
    """Pairs `name` with `_name`, which holds the ids and extensions."""
    name = field.wire_name
    values = _items(field, parent, members[name], report) if name in members else []
    has_extras = "_" + name in members and _takes_extensions(field)
    extras = _items(field, parent, members["_" + name], report) if has_extras else []
    if values and len(extras) > len(values):
        report.error("array-lengths", parent, name, name=name)
    for value, extra in zip_longest(values, extras):
        node = Node(field, parent)
        if value is not None:
            _set_value(node, value, report)
        if isinstance(extra, dict) and extra:
            _fill(node, extra, depth + 1, report)
        elif extra == {} or (extra is None and value is None):
            report.error("json-empty", node, name=name, found=json.dumps(extra))
        elif extra is not None:
            _report_type(node, dict, extra, report)


def _set_value(node: Node, value: Any, report: Report) -> None:
    expected = _JSON_TYPES.get(node.type, str)
    if type(value) is not expected:
        _report_type(node, expected, value, report)
    if isinstance(value, str):
        node.value = str(value)
    elif isinstance(value, bool):
        node.value = "true" if value else "false"


def _report_type(node: Node, expected: type, found: Any, report: Report) -> None:
    if isinstance(found, dict | list):
        shown = "{…}" if isinstance(found, dict) else "[…]"
    else:
        shown = found if isinstance(found, _Number) else json.dumps(found, ensure_ascii=False)
    sample = _SAMPLES[expected]
    if not node.field.is_primitive and node.type != "Resource":
        sample = "{" + "".join(f'"{name}": …, ' for name in own_elements(node.structure)[:4]) + "…}"
    report.error("json-type", node, type=node.type, expected=sample, found=shown[:60])
