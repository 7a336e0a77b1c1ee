"""SearchParameter, and a CapabilityStatement's mention of one."""

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report
from clinsuite.validators.fhir.rules.element_paths import check_fhirpath


def check_search_parameter(parameter: Node, report: Report) -> None:
    context = parameter.text("base") if len(parameter.all("base")) == 1 else ""
    is_concrete = context in parameter.definitions.resource_types
    check_fhirpath(parameter.one("expression"), context if is_concrete else "", report)
    if parameter.text("type") == "composite" and len(parameter.all("component")) < 2:
        report.error("composite-components", parameter, "component")
    _check_type(parameter, parameter.text("derivedFrom"), report)


def check_supported_parameter(parameter: Node, report: Report) -> None:
    _check_type(parameter, parameter.text("definition"), report)


def _check_type(parameter: Node, url: str, report: Report) -> None:
    right = parameter.definitions.search_parameter_type(url.partition("|")[0])
    stated = parameter.one("type")
    if right and stated and stated.value not in (None, right) and not report.is_damaged(stated):
        report.error("search-parameter-type", stated, url=url, right=right)
