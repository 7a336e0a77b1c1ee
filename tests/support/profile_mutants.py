"""Single faults against each profile rule that applies to a document."""

import copy
from typing import NamedTuple
from unittest.mock import patch

from clinsuite.validators.fhir import validate
from clinsuite.validators.fhir.profiles.conformance import Checker

SAMPLES = {
    "boolean": True,
    "dateTime": "2024-01-01",
    "integer": 1,
    "Period": {"start": "2024-01-01"},
    "CodeableConcept": {"text": "x"},
    "Reference": {"display": "x"},
    "Quantity": {"value": 1},
    "Extension": {"url": "http://example.org/x", "valueString": "x"},
    **dict.fromkeys(["string", "markdown", "uri", "code"], "x"),
}


class Mutant(NamedTuple):
    rule: str
    element: str
    document: dict
    slices: set
    """The slices that the faulty element lay in, each with the element's path."""


def traced(document, definitions):
    """The result, and each pair of a node and a profile's element that was applied to it."""
    pairs, check = [], Checker._check

    def record(self, node, element, found):
        pairs.append((node, element))
        check(self, node, element, found)

    with patch.object(Checker, "_check", record):
        return validate(document, definitions), pairs


def slices_in(pairs):
    return {(node.path, element.id) for node, element in pairs if element.slice_name}


def mutants(document, definitions):
    _, pairs = traced(document, definitions)
    placed = slices_in(pairs)
    for node, element in pairs:
        around = {(path, id) for path, id in placed if f"{node.path}.".startswith(f"{path}.")}
        for rule, id, change in _changes(node, element, pairs):
            changed = copy.deepcopy(document)
            if change(*_place(changed, node)) is not False:
                yield Mutant(rule, id, changed, around)


def _place(document, node):
    """The JSON container that holds the node, and its key there."""
    if node.parent is None:
        return [document], 0
    holder, key = _place(document, node.parent)
    if node.parent.field.is_primitive:
        key = f"_{key}" if isinstance(key, str) else key
        holder = _shadow(document, node.parent) if isinstance(key, int) else holder
    owner = holder[key]
    name = node.field.wire_name
    return (owner.get(name, []), node.index) if node.field.repeats else (owner, name)


def _shadow(document, node):
    holder, key = _place(document, node.parent)
    return holder[key][f"_{node.field.wire_name}"]


def _changes(node, element, pairs):
    for name in element.values.keys() & {"fixed", "pattern"}:
        yield name, element.id, lambda at, key, n=name: _spoil(at, key, element.values[n])
    if "maxLength" in element.values:
        too_long = "x" * (element.values["maxLength"] + 1)
        yield "maxLength", element.id, lambda at, key: at.__setitem__(key, too_long)
    if element.binding.strength == "required" and element.binding != element.base.binding:
        yield "binding", element.id, _uncode
    if node.field.is_primitive:
        return
    for child in (element.children or {}).values():
        own = node.all(child.name)
        yield from _counts(node, child, own, child.base.min, child.base.max)
        for slice_ in child.slices.values():
            members = [n for n, e in pairs if e is slice_ and n.parent is node]
            yield from _counts(node, slice_, members, 0, None)
        if own and child.is_choice:
            yield from _other_types(child, own[0].field.wire_name)


def _counts(node, element, members, base_min, base_max):
    field = members[0].field if members else node.structure.fields.get(element.name)
    if field is None:
        return
    name, indices = field.wire_name, {member.index for member in members}

    def remove(at, key):
        owner = at[key]
        kept = [v for i, v in enumerate(owner[name]) if i not in indices] if field.repeats else []
        owner.pop(name, None), owner.pop(f"_{name}", None)
        owner |= {name: kept} if kept else {}

    def repeat(at, key):
        at[key][name] += [at[key][name][min(indices)]] * element.max

    def add(at, key):
        at[key][name] = [SAMPLES[field.type]] if field.repeats else SAMPLES[field.type]

    if element.min > base_min and members:
        yield "min", element.id, remove
    if element.max and element.max != base_max and members and field.repeats:
        yield "max", element.id, repeat
    if element.max == 0 and not element.slice_name and field.type in SAMPLES:
        yield "prohibited", element.id, add


def _other_types(element, present):
    allowed = {type_.code for type_ in element.types}
    for code in {type_.code for type_ in element.base.types} & SAMPLES.keys() - allowed:

        def swap(at, key, code=code):
            at[key].pop(present, None)
            at[key][element.name + code[0].upper() + code[1:]] = SAMPLES[code]

        yield "type", element.id, swap


def _spoil(holder, key, wanted):
    """Change every value that a fixed value or pattern speaks of."""
    value = holder[key]
    if isinstance(value, list):
        for index in range(len(value)):
            _spoil(value, index, wanted[0])
    elif isinstance(value, dict):
        for name in value.keys() & wanted.keys():
            _spoil(value, name, wanted[name])
    else:
        holder[key] = not value if isinstance(value, bool) else value + type(value)(1)


def _uncode(holder, key):
    value = holder.get(key) if isinstance(holder, dict) else holder[key]
    if isinstance(value, dict):
        for coding in value.get("coding", [value]):
            coding |= {"system": "http://example.org/other", "code": "unknown"}
    elif value:
        holder[key] = "unknown-code"
    return bool(value)
