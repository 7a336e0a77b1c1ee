"""Whether paths and FHIRPath expressions in a definition lead to elements of R4."""

from collections.abc import Iterator

from clinsuite.validators.fhir.definitions import Definitions, Field
from clinsuite.validators.fhir.fhirpath import ExpressionError
from clinsuite.validators.fhir.fhirpath.parser import Term, parse
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report


def fields_at(path: str, definitions: Definitions) -> list[Field] | None:
    """Empty if R4 has no such element, and None if the path alone cannot tell."""
    type_name, *steps = path.split(".")
    if not steps or not definitions.is_type(type_name) or definitions.is_primitive(type_name):
        return None
    structures, fields = [definitions.structure(type_name)], list[Field]()
    for step in steps:
        if any(f.type == "Resource" or (f.is_primitive and step == "value") for f in fields):
            return None
        name = step.removesuffix("[x]")
        fields = [
            field
            for structure in structures
            for field in structure.fields.values()
            if name in (field.name, field.wire_name)
        ]
        structures = list(dict.fromkeys(field.structure for field in fields))
    return fields


def check_fhirpath(node: Node | None, context: str, report: Report) -> None:
    """Its syntax, and the paths that start at a type's name or at the element `context`."""
    if node is None or node.value is None or report.is_damaged(node):
        return
    try:
        paths = list(_paths(parse(node.value)))
    except (ExpressionError, RecursionError, ValueError) as error:
        report.error("fhirpath-syntax", node, detail=error)
        return
    for path in paths:
        full = path if path[:1].isupper() else f"{context}.{path}"
        if fields_at(full, node.definitions) == []:
            report.error("profile-path", node, value=full)
            return


def _paths(term: Term) -> Iterator[str]:
    """Each run of names up to the first function. What follows has a context of its own."""
    names: list[str] = []
    step: Term | None = term
    while step is not None and step.kind in ("member", "call"):
        names = [step.name, *names] if step.kind == "member" else []
        step = step.target
    if step is None and names:
        yield ".".join(names)
    elif step is not None:
        for operand in step.arguments:
            yield from _paths(operand)
