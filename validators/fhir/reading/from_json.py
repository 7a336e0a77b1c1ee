"""FHIR's JSON format."""

import json
from functools import partial
from itertools import zip_longest
from typing import Any

from clinsuite.validators import strict_json
from clinsuite.validators.fhir.definitions import Definitions, Field
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.common import (
    MAX_DEPTH,
    holds_resource,
    own_elements,
    report_unknown,
    resource_hint,
)
from clinsuite.validators.fhir.reading.strays import is_stray, set_aside, silent_report, stray
from clinsuite.validators.fhir.report import Report, UnreadableError


class _Number(str):
    """As written: 1.0 is not an integer, and 1.50 is more precise than 1.5."""

    __slots__ = ()


_JSON_TYPES: dict[str, type] = {"boolean": bool} | dict.fromkeys(
    ("integer", "positiveInt", "unsignedInt", "decimal"), _Number
)
_SAMPLES: dict[type, str] = {bool: "true / false", _Number: "123", str: '"…"', dict: "{…}"}


_DECODER = strict_json.decoder(number=_Number)


def read_json(text: str, definitions: Definitions, report: Report) -> Node:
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
    if name not in definitions.resource_types:
        raise UnreadableError(
            "resource-type", 1, name=name, allowed=resource_hint(name, definitions)
        )
    root = Node(definitions.root_field, None, resource_type=name)
    _fill(root, members, 1, report)
    return root


def recover_json(text: str, definitions: Definitions) -> Node:
    """Read any JSON value that `strict_json.loads` accepts, and report nothing."""
    value = _DECODER.decode(text)
    name = value.get("resourceType") if isinstance(value, dict) else None
    root = stray(name if isinstance(name, str) else "$", None, definitions)
    _recover(root, value)
    return root


def _read_strays(key: str, given: Any, parent: Node) -> list[Node]:
    nodes = []
    for index, item in enumerate(given if isinstance(given, list) else [given]):
        is_narrative = key == "div" and isinstance(item, str)
        nodes.append(node := stray(key, parent, parent.definitions, is_narrative=is_narrative))
        node.index = index
        if is_narrative:
            node.value = item
        else:
            _recover(node, item)
    return nodes


def _read_inner(members: dict[str, Any], holder: Node) -> list[Node]:
    """Read an object with a `resourceType` as a resource inside the element that it stands for."""
    node = stray(members["resourceType"], holder, holder.definitions, has_key=False)
    _recover(node, members)
    return [node]


def _recover(node: Node, given: Any) -> None:
    """Keep a value of any shape in a node that has no place for it."""
    if isinstance(given, list):
        for item in given:
            _recover(node, item)
    elif not isinstance(given, dict):
        node.stray_value = node.stray_value or _as_text(given) or ""
    elif (name := given.get("resourceType")) != node.field.wire_name and isinstance(name, str):
        set_aside(node, partial(_read_inner, given, node))
    elif not is_stray(node):
        # Rules and FHIRPath see this node, and must not find children in it.
        for key, item in given.items():
            set_aside(node, partial(_read_strays, key, item, node))
    else:
        _fill(node, given, 1, silent_report())


def _fill(node: Node, members: dict[str, Any], depth: int, report: Report) -> None:
    if depth > MAX_DEPTH:
        raise UnreadableError("too-deep", 1, limit=MAX_DEPTH)
    if isinstance(members, strict_json.AmbiguousObject):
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
                set_aside(node, partial(_read_strays, key, given, node))
        elif not field.is_primitive:
            is_single = type(given) is dict and not field.repeats
            for item in (given,) if is_single else _items(field, node, given, report):
                _complex(field, node, item, depth, report)
        elif type(given) is str and not field.repeats and "_" + key not in members:
            if field.type in _JSON_TYPES:
                _set_value(Node(field, node), given, report)
            else:
                Node(field, node).value = given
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
    if dropped := [item for item in items if not isinstance(item, expected | None)]:
        set_aside(parent, partial(_read_strays, name, dropped, parent))
    return [item for item in items if isinstance(item, expected)]


def _complex(field: Field, parent: Node, members: Any, depth: int, report: Report) -> None:
    if not isinstance(members, dict):
        _report_type(Node(field, parent), dict, members, report)
    elif field.type == "Resource":
        _resource(field, parent, members, depth, report)
    elif "resourceType" in members and "resource" not in members:
        _unwrapped(Node(field, parent), members, depth, report)
    else:
        _fill(Node(field, parent), members, depth + 1, report)


def _resource(
    field: Field, parent: Node, members: dict[str, Any], depth: int, report: Report
) -> None:
    name, definitions = members.get("resourceType"), parent.definitions
    if isinstance(name, str) and name in definitions.resource_types:
        _fill(Node(field, parent, resource_type=name), members, depth + 1, report)
        return
    node = Node(field, parent)
    if isinstance(name, str):
        report.error("resource-type", node, name=name, allowed=resource_hint(name, definitions))
    else:
        report.error("no-resource-type", node)
    _recover(node, members)


def _unwrapped(node: Node, members: dict[str, Any], depth: int, report: Report) -> None:
    """Read an element that has a `resourceType`, and so may be a resource in its place."""
    if holds_resource(node):
        report.error("resource-unwrapped", node, "resource", owner=node.structure.name)
        _recover(node, members)
        return
    _fill(node, members, depth + 1, report)
    name, own = members["resourceType"], node.structure.fields
    if isinstance(name, str) and name in node.definitions.resource_types:
        # A Reference with a surplus `resourceType` is still a Reference.
        of_resource = node.definitions.structure(name).fields
        if len(members.keys() & of_resource.keys()) >= len(members.keys() & own.keys()):
            node.written = [partial(_read_inner, members, node)]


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
    node.value = _as_text(value)


def _as_text(value: Any) -> str | None:
    if isinstance(value, str):
        return str(value)
    return ("true" if value else "false") if isinstance(value, bool) else None


def _report_type(node: Node, expected: type, found: Any, report: Report) -> None:
    if isinstance(found, dict | list):
        shown = "{…}" if isinstance(found, dict) else "[…]"
    else:
        shown = found if isinstance(found, _Number) else json.dumps(found, ensure_ascii=False)
    sample = _SAMPLES[expected]
    if not node.field.is_primitive and node.type != "Resource":
        sample = "{" + "".join(f'"{name}": …, ' for name in own_elements(node.structure)[:4]) + "…}"
    report.error("json-type", node, type=node.type, expected=sample, found=shown[:60])
    _recover(node, found)
