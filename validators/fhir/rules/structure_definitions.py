"""StructureDefinition: a profile may only narrow what R4 defines."""

from clinsuite.validators.fhir.definitions import CORE, Definitions, Field
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report, listed
from clinsuite.validators.fhir.resolving import is_absolute
from clinsuite.validators.fhir.rules.element_paths import check_fhirpath, fields_at

_BINDABLE = frozenset(["string", "uri", "Coding", "CodeableConcept", "Quantity"])
_ORDERED = ("integer", "decimal", "date", "dateTime", "instant", "time", "Quantity", "Money")
_LIMITS = {
    "minValue": _ORDERED,
    "maxValue": _ORDERED,
    "maxLength": ("string", "uri", "base64Binary", "integer", "decimal", "date", "dateTime"),
}


def check_constraint(constraint: Node, report: Report) -> None:
    check_fhirpath(constraint.one("expression"), "", report)


def check_structure_definition(definition: Node, report: Report) -> None:
    type_name, definitions = definition.text("type"), definition.definitions
    is_unclear = report.explains(definition, {"type", "kind", "derivation", "baseDefinition"})
    if is_unclear or not type_name or not _fits_base(definition, type_name, report):
        return
    _check_contexts(definition, report)
    if definition.text("derivation") != "constraint" or not definitions.is_type(type_name):
        return
    if type_name == "Extension":
        _check_extension_definition(definition, report)
    for element in definition.all("differential", "element"):
        path = element.text("path")
        if path.startswith(type_name + ".") and not report.is_damaged(element):
            _check_element(element, path, report)


def _fits_base(definition: Node, type_name: str, report: Report) -> bool:
    kind, derivation = definition.text("kind"), definition.text("derivation")
    definitions = definition.definitions
    base = definitions.profile_type(definition.text("baseDefinition").partition("|")[0])
    if definition.text("url") == CORE + type_name:
        return True
    if base and not derivation:
        report.error("required", definition, "derivation", name="derivation", owner=definition.type)
    elif base and derivation == "constraint" and base != type_name:
        report.error("profile-type", definition, "type", found=type_name, right=base)
    elif not _is_type_allowed(type_name, kind, derivation, definitions):
        report.error("definition-type", definition, "type", value=type_name)
    else:
        # Only a warning, because two of R4's own examples get it wrong.
        if base and derivation == "constraint" and kind != _kind(base, definitions):
            report.warning("profile-kind", definition, right=_kind(base, definitions))
        return True
    return False


def _kind(type_name: str, definitions: Definitions) -> str:
    if definitions.is_primitive(type_name):
        return "primitive-type"
    return "resource" if "Resource" in definitions.lineage(type_name) else "complex-type"


def _is_type_allowed(type_name: str, kind: str, derivation: str, definitions: Definitions) -> bool:
    if is_absolute(type_name):
        return kind == "logical"
    return definitions.is_type(type_name) and derivation == "constraint"


def _check_contexts(definition: Node, report: Report) -> None:
    for context in definition.all("context"):
        if definition.text("type") != "Extension" and definition.text("kind") != "logical":
            report.error("profile-context", context)
            return
        path = context.text("expression")
        # An extension on the context may limit it to other versions of FHIR.
        is_for_r4 = context.text("type") == "element" and "extension" not in context.children
        if is_for_r4 and ":" not in path and fields_at(path, context.definitions) == []:
            report.error("profile-path", context, "expression", value=path)


def _check_extension_definition(definition: Node, report: Report) -> None:
    url, elements = definition.text("url"), definition.all("differential", "element")
    if not url or not elements or definition.text("baseDefinition") != CORE + "Extension":
        return
    own = next((e for e in elements if e.text("path") == "Extension.url"), None)
    fixed = own.text("fixed") if own else ""
    if fixed != url and not report.is_damaged(own or definition):
        report.error("extension-fixed-url", own or definition, value=fixed or "–", right=url)


def _check_element(element: Node, path: str, report: Report) -> None:
    fields = fields_at(path, element.definitions)
    if fields is None:
        return
    if not fields:
        report.error("profile-path", element, "path", value=path)
        return
    is_slice = "sliceName" in element.children or fields[0].name != fields[0].wire_name
    most = element.text("max")
    if most not in ("", "0", "1") and not any(field.repeats for field in fields):
        report.error("profile-widens", element, "max", name="max", right="1", element=path)
    elif element.text("min") == "0" and not is_slice and all(field.min for field in fields):
        report.error("profile-widens", element, "min", name="min", right="1", element=path)
    _check_types(element, path, fields, report)
    _check_binding(element, path, fields, report)
    _check_limits(element, path, fields, report)
    if slicing := element.one("slicing"):
        _check_slicing(slicing, path, fields, report)
    if "meaningWhenMissing" in element.children and not path.startswith("Extension."):
        report.error("profile-meaning", element, "meaningWhenMissing")


def _check_limits(element: Node, path: str, fields: list[Field], report: Report) -> None:
    definitions = element.definitions
    types = [code.value or "" for code in element.all("type", "code")] or [f.type for f in fields]
    if not all(map(definitions.is_type, types)):
        return
    related = {name for type_name in types for name in definitions.lineage(type_name)}
    for name, allowed in _LIMITS.items():
        if (limit := element.one(name)) and related.isdisjoint(allowed):
            report.error("profile-limit", limit, name=name, element=path, allowed=listed(allowed))


def _check_slicing(slicing: Node, path: str, fields: list[Field], report: Report) -> None:
    if not any(field.repeats or field.name != field.wire_name for field in fields):
        report.error("profile-slicing", slicing, element=path)
    for discriminator in slicing.all("discriminator", "path"):
        check_fhirpath(discriminator, path, report)


def _check_types(element: Node, path: str, fields: list[Field], report: Report) -> None:
    allowed, definitions = {field.type: field for field in fields}, element.definitions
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
    definitions = stated.definitions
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
        _BINDABLE.intersection(element.definitions.lineage(field.type)) for field in fields
    ):
        report.error("profile-binding", binding, element=path)
