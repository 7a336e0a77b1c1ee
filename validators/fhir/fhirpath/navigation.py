"""The steps that select elements by their name, and items by their type."""

from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.fhirpath import limits
from clinsuite.validators.fhir.fhirpath.errors import ExpressionError, unknown
from clinsuite.validators.fhir.fhirpath.parser import Term
from clinsuite.validators.fhir.fhirpath.scope import Scope, Step
from clinsuite.validators.fhir.fhirpath.values import (
    SYSTEM_TYPE_NAMES,
    Items,
    TypeInfo,
    is_type,
    single,
)
from clinsuite.validators.fhir.node import Node

TYPE_FUNCTIONS = ("ofType", "as", "is")


def member(target: Step | None, name: str, is_plain: bool) -> Step:
    """Return the step to the children of that name. `is_plain` if it is not like `valueString`."""

    def step(scope: Scope) -> Items:
        items = target(scope) if target else scope.this
        if len(items) == 1 and is_plain and type(item := items[0]) is Node:
            return item.children.get(name, ())
        found: list[Node] = []
        for item in items:
            found += _children(item, name)
            if len(found) > limits.MAX_VALUES:
                limits.check_values(len(found))
        return found

    return step


def value_member(target: Step) -> Step:
    """Return the step `value`, which of a primitive gives its text."""
    return lambda scope: limits.gathered(
        (item.value,) if type(item) is Node and item.value is not None else _children(item, "value")
        for item in target(scope)
    )


def _children(item: object, name: str) -> Items:
    if type(item) is not Node:
        return (getattr(item, name),) if type(item) is TypeInfo and name in item._fields else ()
    if found := item.children.get(name):
        return found
    field = item.structure.fields.get(name)
    if field is None or field.name == name:
        return ()
    # valueQuantity, as short for value.ofType(Quantity)
    return [child for child in item.all(field.name) if child.field is field]


def type_name(term: Term, definitions: Definitions) -> tuple[str, str]:
    """Return the namespace, if one is written, and the name of the type that the term names."""
    namespace = term.target.name if term.target else ""
    if term.kind != "member" or namespace not in ("", "FHIR", "System"):
        raise ExpressionError("the name of a type is expected")
    if not definitions.is_type(term.name) and term.name not in SYSTEM_TYPE_NAMES:
        raise unknown("type", term.name, definitions.resource_types)
    return namespace, term.name


def of_type(target: Step, name: str, is_exact: bool = False) -> Step:
    if is_exact:
        return lambda scope: [i for i in target(scope) if type(i) is Node and i.type == name]
    return lambda scope: [item for item in target(scope) if is_type(item, name)]


def type_test(target: Step, namespace: str, name: str, of_several: Items | None) -> Step:
    """Return the step `is`. Of several items it gives `of_several`, or an error if that is None."""

    def step(scope: Scope) -> Items:
        items = target(scope)
        if len(items) > 1 and of_several is not None:
            return of_several
        single(items)
        return [
            namespace != ("System" if type(item) is Node else "FHIR") and is_type(item, name)
            for item in items
        ]

    return step
