"""The elements of FHIR's own types, from which every snapshot starts."""

from clinsuite.validators.fhir.definitions import CORE, Definitions, Field
from clinsuite.validators.fhir.profiles.elements import Base, Binding, Element, Type


def root_element(type_name: str, definitions: Definitions) -> Element:
    types = (Type(type_name),)
    name = "Element" if definitions.is_primitive(type_name) else type_name
    keys = {own.key for own in definitions.structure(name).invariants}
    base = Base(0, None, types, keys=frozenset(keys))
    return Element(type_name, type_name, base, 0, None, types)


def base_children(parent: Element, type_name: str, definitions: Definitions) -> dict[str, Element]:
    """Return the elements that FHIR gives the parent, which is of this type."""
    is_primitive = definitions.is_primitive(type_name)
    name = parent.base.structure or ("Element" if is_primitive else type_name)
    by_name: dict[str, list[Field]] = {}
    for field in definitions.structure(name).fields.values():
        by_name.setdefault(field.name, []).append(field)
    children = {name: _element(parent.id, fields) for name, fields in by_name.items()}
    if is_primitive:
        types = (Type(type_name),)
        children["value"] = Element(f"{parent.id}.value", "value", Base(0, 1, types), 0, 1, types)
    return children


def _element(parent_id: str, fields: list[Field]) -> Element:
    first = fields[0]
    suffix = "" if first.name == first.wire_name else "[x]"
    types = tuple(map(_type, fields))
    binding = Binding(*first.binding)
    structure = first.structure_name if "." in first.structure_name else ""
    keys = (own.key for field in fields for own in field.invariants + field.structure.invariants)
    base = Base(first.min, first.max, types, binding, structure, frozenset(keys))
    id = f"{parent_id}.{first.name}{suffix}"
    return Element(id, first.name, base, first.min, first.max, types, binding)


def _type(field: Field) -> Type:
    is_simple = field.structure_name == "SimpleQuantity"
    profiles = (CORE + "SimpleQuantity",) if is_simple else ()
    return Type(field.type, profiles, tuple(CORE + target for target in field.targets))
