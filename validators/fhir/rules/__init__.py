"""The rules that hold in either format, and the one walk that applies them."""

from collections.abc import Callable

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report
from clinsuite.validators.fhir.rules import (
    bundles,
    code_definitions,
    datatypes,
    extensions,
    invariants,
    measures,
    narrative,
    primitive_values,
    profiles,
    questionnaires,
    references,
    search_parameters,
    structure_definitions,
    terminology,
)

Rule = Callable[[Node, Report], None]

_QUANTITIES = ("Quantity", "SimpleQuantity", "Age", "Count", "Distance", "Duration")
_BY_STRUCTURE: dict[str, Rule] = {
    "Attachment": datatypes.check_attachment,
    "Bundle": bundles.check_bundle,
    "CapabilityStatement.rest.resource.searchParam": search_parameters.check_supported_parameter,
    "CodeSystem": code_definitions.check_code_system,
    "Coding": terminology.check_coding,
    "ConceptMap.group": code_definitions.check_mappings,
    "ElementDefinition.constraint": structure_definitions.check_constraint,
    "Extension": extensions.check_extension,
    "Identifier": datatypes.check_identifier,
    "MeasureReport": measures.check_measure_report,
    "Meta": datatypes.check_meta,
    "Narrative": narrative.check_narrative,
    "Questionnaire": questionnaires.check_questionnaire,
    "QuestionnaireResponse": questionnaires.check_response,
    "Reference": references.check_reference,
    "SearchParameter": search_parameters.check_search_parameter,
    "StructureDefinition": structure_definitions.check_structure_definition,
    "ValueSet.compose.include": code_definitions.check_include,
    "ValueSet.expansion.contains": terminology.check_system_and_code,
    **dict.fromkeys(_QUANTITIES, terminology.check_system_and_code),
}


def check(node: Node, report: Report) -> None:
    """Children first, so that a rule can keep silent about what is already reported below it."""
    field = node.field
    for group in node.children.values():
        if report.is_full:
            return
        for child in group:
            own = child.field
            # Most nodes are a bare value, and a call less for each is felt.
            if child.value is None or child.children or own.value_set or own.invariants:
                check(child, report)
            else:
                primitive_values.check_value(child, child.value, report)
        if (most := group[0].field.max) is not None and len(group) > most:
            names = ", ".join(dict.fromkeys(child.field.wire_name for child in group))
            if most == 1:
                report.error("max-cardinality", group[1], name=names, count=len(group))
            else:
                report.error("too-many", group[most], name=names, count=len(group), limit=most)
    if node.value is not None:
        primitive_values.check_value(node, node.value, report)
    elif field.type != "Resource" and len(node.children) == ("id" in node.children):
        if not report.is_damaged(node):
            report.error("empty-element", node, name=field.wire_name, rule="ele-1")
        return
    if not field.is_primitive:
        _check_complex(node, report)
    if field.value_set:
        terminology.check_binding(node, field.value_set, report)
    if field.invariants:
        invariants.check_invariants(node, field, report)


def _check_complex(node: Node, report: Report) -> None:
    structure = node.structure
    for name, least in structure.required:
        if (count := len(node.children.get(name, ()))) >= least or report.explains(node, {name}):
            continue
        if count:
            report.error("too-few", node, name, name=name, count=count, limit=least)
        else:
            report.error("required", node, name, name=name, owner=structure.name)
    if rule := _BY_STRUCTURE.get(structure.name):
        rule(node, report)
    if structure.invariants:
        invariants.check_invariants(node, structure, report)
    if node.field.type == "Resource":
        profiles.check_profiles(node, report)
        if "contained" in node.children:
            references.check_contained(node, report)
        if "url" in node.children and "status" in node.structure.fields:
            references.check_canonical_url(node, report)
