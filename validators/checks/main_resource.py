"""Which of several resources of one type a check looks at."""

from collections.abc import Callable
from typing import Any

from clinsuite.validators.checks import hfir_labels
from clinsuite.validators.checks.fhir_tree import Tree
from clinsuite.validators.checks.references import Resolver
from clinsuite.validators.fhir.as_written import first
from clinsuite.validators.fhir.node import Node

# Released criteria name only a type, so this is the one place that says which one they mean.
_RANKS: dict[str, Callable[[Node], Any]] = {"Observation": hfir_labels.likeness}


def main_resource(tree: Tree, type: str) -> Node | None:
    """Return the resource that ranks highest, of Patients the Observation's, or else the first."""
    found = tree.of_type(type)
    if len(found) < 2:
        return found[0] if found else None
    if type in _RANKS:
        return tree.derived(_highest)[type]
    if type == "Patient" and (observation := main_resource(tree, "Observation")):
        subject = first(observation, "subject", "reference")
        return tree.derived(Resolver).meant(subject, observation, found) or found[0]
    return found[0]


def _highest(tree: Tree) -> dict[str, Node | None]:
    return {type: max(tree.of_type(type), key=rank, default=None) for type, rank in _RANKS.items()}
