"""Applies one operation of a FHIRPath Patch, by https://hl7.org/fhir/R4/fhirpatch.html."""

import json
from typing import Any

from clinsuite.fhir_server.refusal import Refusal, nearest_known
from clinsuite.fhir_server.resources import Resource
from clinsuite.validators.fhir.definitions import Field, Structure, base_r4
from clinsuite.validators.fhir.fhirpath import EvaluationError, ExpressionError, compile_expression
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.from_json import read_json
from clinsuite.validators.fhir.report import Report, UnreadableError

Part = dict[str, Any]


def apply(resource: Resource, operation: Part) -> None:
    """Change the resource in place."""
    parts = {str(part.get("name")): part for part in _parts(operation)}
    type, path = _given(parts, "type", str), _given(parts, "path", str)
    if type not in ("add", "insert", "delete", "replace", "move"):
        raise Refusal(f"the type is {type!r:.80}, not add, insert, delete, replace or move")
    nodes = _selected(resource, path)
    if type == "delete" and not nodes:
        return
    is_list = type in ("insert", "move")
    if not nodes or len({(n.parent, n.field) if is_list else n for n in nodes}) > 1:
        advice = "" if nodes else "Use the type add for an element that is not there yet."
        raise Refusal(f"{path!r:.200} selects {len(nodes)} elements", 422, advice=advice)
    node = nodes[0]
    if type == "add":
        if node.field.is_primitive:
            raise Refusal("nothing can be added to a primitive value", 422)
        name = _given(parts, "name", str)
        _add(_json_of(resource, node), node.structure, name, parts.get("value", {}))
        return
    if node.parent is None or node.parent.field.is_primitive:
        raise Refusal(f"{type} is not supported at {path!r:.200}", 422)
    holder, name = _json_of(resource, node.parent), node.field.wire_name
    if type == "delete":
        _delete(resource, node)
    elif type == "replace" and not node.field.repeats:
        holder.pop(name, None)
        _add(holder, node.parent.structure, node.field.name, parts.get("value", {}))
    elif not isinstance(items := holder.get(name), list):
        raise Refusal(f"{path!r:.200} is not a list", 422)
    elif type == "replace":
        items[node.index] = _value(node.field, parts.get("value", {}))
    elif type == "insert":
        items.insert(_index(parts, "index", len(items)), _value(node.field, parts.get("value", {})))
    else:
        source, target = (_index(parts, end, len(items) - 1) for end in ("source", "destination"))
        items.insert(target, items.pop(source))


def _parts(part: Part) -> list[Part]:
    parts = part.get("part")
    if not isinstance(parts, list) or not all(isinstance(each, dict) for each in parts):
        raise Refusal(f"{part.get('name', 'value')!r:.80} needs a value[x] or a list of parts")
    return parts


def _typed(part: Part) -> tuple[str, Any]:
    """Return the type that the part's `value[x]` names, and the value."""
    found = ((name[5:], value) for name, value in part.items() if name.startswith("value"))
    return next(found, ("", part.get("resource")))


def _given(parts: dict[str, Part], name: str, kind: type) -> Any:
    if not isinstance(value := _typed(parts.get(name, {}))[1], kind):
        raise Refusal(f"it needs a part {name!r} with a {'number' if kind is int else 'text'}")
    return value


def _index(parts: dict[str, Part], name: str, most: int) -> int:
    if not 0 <= (index := int(_given(parts, name, int))) <= most:
        raise Refusal(f"the {name} is not between 0 and {most}", 422)
    return index


def _selected(resource: Resource, path: str) -> list[Node]:
    report = Report()
    try:
        root = read_json(json.dumps(resource), base_r4(), report)
        expression = compile_expression(path, base_r4())
        if expression.reads_clock:
            raise Refusal("the path of a patch cannot read the clock")
        items = expression.evaluate(root)
    except (ExpressionError, EvaluationError, UnreadableError) as error:
        raise Refusal(f"the path {path!r:.200} cannot be evaluated: {error}") from None
    if any(fault.severity == "error" for fault in report.faults):
        # The tree then need not have the shape of the JSON.
        raise Refusal("the resource is not well-formed FHIR before this operation", 422)
    nodes = [item for item in items if isinstance(item, Node) and _root(item) is root]
    if len(nodes) < len(items):
        raise Refusal(f"{path!r:.200} gives a value that is no element of the resource", 422)
    return nodes


def _root(node: Node) -> Node:
    return _root(node.parent) if node.parent else node


def _json_of(resource: Resource, node: Node) -> Any:
    if node.parent is None:
        return resource
    found = _json_of(resource, node.parent)["_" * node.field.is_primitive + node.field.wire_name]
    return found[node.index] if node.field.repeats else found


def _delete(resource: Resource, node: Node) -> None:
    """Remove the element, and whatever is empty without it."""
    assert node.parent
    holder = _json_of(resource, node.parent)
    for name in {node.field.wire_name, f"_{node.field.wire_name}"} & holder.keys():
        if node.field.repeats and len(holder[name]) > 1:
            del holder[name][node.index]
        else:
            del holder[name]
    if not holder:
        _delete(resource, node.parent)


def _add(holder: dict[str, Any], structure: Structure, name: str, part: Part) -> None:
    fields = structure.fields
    field = fields.get(name) or fields.get(name + _typed(part)[0])
    if field is None:
        problem = f"{structure.name} has no element {name!r:.80} of this type"
        raise Refusal(problem, 422, advice=nearest_known(name, fields))
    if field.repeats:
        holder.setdefault(field.wire_name, []).append(_value(field, part))
    elif field.wire_name in holder:
        raise Refusal(f"{name} is already there", 422, advice="Use the type replace.")
    else:
        holder[field.wire_name] = _value(field, part)


def _value(field: Field, part: Part) -> Any:
    if (value := _typed(part)[1]) is not None:
        return value
    members: dict[str, Any] = {}
    for inner in _parts(part):
        _add(members, field.structure, str(inner.get("name")), inner)
    return members
