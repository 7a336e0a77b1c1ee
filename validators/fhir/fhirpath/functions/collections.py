"""Existence, subsetting, combining and tree navigation."""

from collections.abc import Callable
from typing import Any

from clinsuite.validators.fhir.fhirpath import limits, values
from clinsuite.validators.fhir.fhirpath.scope import Signature
from clinsuite.validators.fhir.fhirpath.values import Items, nodes, optional, single, single_of
from clinsuite.validators.fhir.node import Node


def _children(items: Items) -> Items:
    return limits.gathered(group for node in nodes(items) for group in node.children.values())


def _only(items: Items) -> Items:
    single(items)
    return items


def _position(items: Items) -> int:
    return max(single_of(int, items) or 0, 0)


def _at(items: Items, index: Items) -> Items:
    position = single_of(int, index)
    return () if position is None or position < 0 else items[position : position + 1]


def _among(items: Items, others: Items, wanted: bool = True) -> Items:
    known = set(map(values.identity, others))
    return [item for item in items if (values.identity(item) in known) is wanted]


def _booleans(combine: Callable[[Any], bool], wanted: bool) -> Signature:
    return lambda items: (combine(single_of(bool, [item]) is wanted for item in items),), 0, 0


FUNCTIONS: dict[str, Signature] = {
    "empty": (lambda items: (not items,), 0, 0),
    "not": (lambda items: [not value for value in optional(values.truth(items))], 0, 0),
    "count": (lambda items: (len(items),), 0, 0),
    "allTrue": _booleans(all, True),
    "anyTrue": _booleans(any, True),
    "allFalse": _booleans(all, False),
    "anyFalse": _booleans(any, False),
    "subsetOf": (lambda items, others: (not _among(items, others, False),), 1, 1),
    "supersetOf": (lambda items, others: (not _among(others, items, False),), 1, 1),
    "distinct": (values.distinct, 0, 0),
    "isDistinct": (lambda items: (len(values.distinct(items)) == len(items),), 0, 0),
    "[]": (_at, 1, 1),
    "single": (_only, 0, 0),
    "first": (lambda items: items[:1], 0, 0),
    "last": (lambda items: items[-1:], 0, 0),
    "tail": (lambda items: items[1:], 0, 0),
    "skip": (lambda items, count: items[_position(count) :], 1, 1),
    "take": (lambda items, count: items[: _position(count)], 1, 1),
    "intersect": (lambda items, others: values.distinct(_among(items, others)), 1, 1),
    "exclude": (lambda items, others: _among(items, others, False), 1, 1),
    "union": (lambda items, others: values.distinct(limits.gathered((items, others))), 1, 1),
    "combine": (lambda items, others: limits.gathered((items, others)), 1, 1),
    "children": (_children, 0, 0),
    "descendants": (lambda items: limits.gathered(map(Node.descendants, nodes(items))), 0, 0),
}
