"""StructureDefinition and SearchParameter: a profile may only narrow what R4 defines."""

from clinsuite.validators.fhir import definitions
from clinsuite.validators.fhir.definitions import CORE, Field
from clinsuite.validators.fhir.fhirpath import ExpressionError
from clinsuite.validators.fhir.fhirpath.parser import parse
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report, listed

_BINDABLE = frozenset(["string", "uri", "Coding", "CodeableConcept", "Quantity"])


def check_expression(owner: Node, report: Report) -> None:
    if (node := owner.one("expression")) and node.value and not report.is_damaged(node):
        try:
            parse(node.value)
        except (ExpressionError, RecursionError, ValueError) as error:
            report.error("fhirpath-syntax", node, detail=error)


def check_search_parameter(parameter: Node, report: Report) -> None:
    check_expression(parameter, report)
    if parameter.text("type") == "composite" and len(parameter.all("component")) < 2:
        report.error("composite-components", parameter, "component")


def check_structure_definition(definition: Node, report: Report) -> None:
    type_name = definition.text("type")
    if definition.text("derivation") != "constraint" or not definitions.is_type(type_name):
        return
    base_type = definitions.profile_type(definition.text("baseDefinition").partition("|")[0])
    if base_type and base_type != type_name:
        report.error("profile-type", definition, "type", found=type_name, right=base_type)
        return
    if type_name == "Extension":
        _check_extension_definition(definition, report)
    for element in definition.all("differential", "element"):
        path = element.text("path")
        if path.startswith(type_name + ".") and not report.is_damaged(element):
            _check_element(element, path, report)


def _check_extension_definition(definition: Node, report: Report) -> None:
    url, base = definition.text("url"), definition.text("baseDefinition")
    for element in definition.all("differential", "element"):
        is_own_url = element.text("path") == "Extension.url" and base == CORE + "Extension"
        if is_own_url and url and (fixed := element.text("fixed")) and fixed != url:
            report.error("extension-fixed-url", element, value=fixed, right=url)


def _fields_at(path: str) -> list[Field] | None:
    """Empty if R4 has no such element, and None if the path alone cannot tell."""
    type_name, *steps = path.split(".")
    if definitions.is_primitive(type_name):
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


def _check_element(element: Node, path: str, report: Report) -> None:
    fields = _fields_at(path)
    if fields is None:
        return
    if not fields:
        report.error("profile-path", element, "path", value=path)
        return
    is_slice = "sliceName" in element.children or fields[0].name != fields[0].wire_name
    most = element.text("max")
    if most not in ("", "0", "1") and not any(field.repeats for field in fields):
        report.error("profile-widens", element, "max", name="max", right="1", element=path)
    elif element.text("min") == "0" and not is_slice and all(field.required for field in fields):
        report.error("profile-widens", element, "min", name="min", right="1", element=path)
    _check_types(element, path, fields, report)
    _check_binding(element, path, fields, report)


def _check_types(element: Node, path: str, fields: list[Field], report: Report) -> None:
    allowed = {field.type: field for field in fields}
    # Ids and an extension's url have had several types in HL7's own publications.
    if fields[0].is_attribute or fields[0].name == "id":
        return
    for stated in element.all("type"):
        code = stated.text("code")
        if not definitions.is_type(code):
            continue
        base = next((allowed[name] for name in definitions.lineage(code) if name in allowed), None)
        if base:
            _check_profiles(stated, code, base, report)
        elif base is None and not (code == "Element" and "BackboneElement" in allowed):
            right = listed(allowed)
            report.error("profile-widens", stated, name="type", right=right, element=path)
    for value in (*element.all("fixed"), *element.all("pattern")):
        related = {*definitions.lineage(value.type)} - {"Element"}
        if related.isdisjoint(allowed):
            right = listed(allowed)
            report.error("profile-widens", value, name="type", right=right, element=path)


def _check_profiles(stated: Node, code: str, base: Field, report: Report) -> None:
    for profile in stated.all("profile"):
        found = definitions.profile_type(profile.value or "")
        if found and code not in definitions.lineage(found) and not profile.children:
            report.error("profile-type", profile, found=found, right=code)
    for target in stated.all("targetProfile"):
        found = definitions.profile_type(target.value or "")
        if found and base.targets and found not in base.targets:
            report.error("reference-target", target, found=found, allowed=", ".join(base.targets))


def _check_binding(element: Node, path: str, fields: list[Field], report: Report) -> None:
    binding = element.one("binding")
    if binding is None:
        return
    is_required = all(f.value_set and not f.value_set.endswith("/all-languages") for f in fields)
    if is_required and binding.text("strength") != "required":
        report.error("profile-widens", binding, name="strength", right="required", element=path)
    # With types of its own, the element is eld-11's to judge.
    elif "type" not in element.children and not any(
        _BINDABLE.intersection(definitions.lineage(field.type)) for field in fields
    ):
        report.error("profile-binding", binding, element=path)
