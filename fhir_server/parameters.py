"""Finds the elements of a resource that R4's SearchParameter definitions name."""

import re
from functools import cache

from clinsuite.fhir_server.refusal import Refusal, nearest_known
from clinsuite.fhir_server.resources import key_of
from clinsuite.validators.fhir.definitions import SearchParameter, base_r4
from clinsuite.validators.fhir.fhirpath import EvaluationError, Expression, compile_expression
from clinsuite.validators.fhir.node import Node

_TYPES = frozenset({"token", "reference", "date", "quantity", "number", "string", "uri"})
_OF_SEARCH_ITSELF = frozenset(
    {"_elements", "_contained", "_containedType", "_filter", "_list", "_type"}
)
_OF_RESULTS = ("_count", "_sort", "_include", "_include:iterate", "_revinclude", "_summary")
_OF_TARGET = re.compile(r"\.where\(resolve\(\) is (\w+)\)$")


@cache
def supported(resource_type: str) -> dict[str, SearchParameter]:
    return {
        code: parameter
        for code, parameter in base_r4().search_parameters(resource_type).items()
        if parameter.type in _TYPES and parameter.expression and code != "phonetic"
    }


def check_type(name: str, status: int = 400) -> None:
    if name not in base_r4().resource_types:
        advice = nearest_known(name, base_r4().resource_types)
        raise Refusal(f"{name!r} is no resource type of FHIR R4", status, advice=advice)


def parameter_of(resource_type: str, code: str) -> SearchParameter:
    check_type(resource_type)
    if code not in supported(resource_type):
        known = code in base_r4().search_parameters(resource_type) or code in _OF_SEARCH_ITSELF
        problem = "is not supported" if known else "does not exist"
        raise Refusal(
            f"the search parameter {code!r} {problem} for {resource_type}",
            advice=nearest_known(code, [*supported(resource_type), *_OF_RESULTS]),
        )
    return supported(resource_type)[code]


def elements(resource: Node, code: str) -> list[Node]:
    found = []
    for expression, target in _paths(resource.type, code):
        try:
            items = expression.evaluate(resource)
        except EvaluationError:
            continue  # Invalid FHIR, such as two values where one belongs, is not indexed.
        for item in items:
            node = item if isinstance(item, Node) else _computed(item, resource)
            if not target or key_of(node.text("reference")).type == target:
                found.append(node)
    return found


@cache
def members_read(resource_type: str, code: str) -> frozenset[str]:
    """Return the members of a resource's JSON on which the parameter's elements depend."""
    names = {name for expression, _ in _paths(resource_type, code) for name in expression.names}
    fields = base_r4().structure(resource_type).fields
    read = [member for member, field in fields.items() if names & {member, field.name}]
    return frozenset(["resourceType", *read, *(f"_{member}" for member in read)])


def _computed(value: object, resource: Node) -> Node:
    """Return a node for a computed value, which only Patient's `deceased` has."""
    node = Node(resource.structure.fields["deceasedBoolean"], None)
    node.value = str(value).lower()
    return node


@cache
def _paths(resource_type: str, code: str) -> list[tuple[Expression, str]]:
    """Return this type's branches of the expression, each with the type that it must refer to."""
    paths = []
    for branch in parameter_of(resource_type, code).expression.split(" | "):
        start = branch.lstrip("(").partition(".")[0]
        if start[0].isupper() and start not in base_r4().lineage(resource_type):
            continue
        # R4 applies `as` to lists, which FHIRPath forbids.
        branch = re.sub(r" as (\w+)", r".ofType(\1)", branch).replace(".as(", ".ofType(")
        path, target, *_ = [*_OF_TARGET.split(branch), ""]
        paths.append((compile_expression(path, base_r4()), target))
    return paths
