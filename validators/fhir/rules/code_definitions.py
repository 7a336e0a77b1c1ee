"""CodeSystem, ValueSet and ConceptMap."""

from collections.abc import Iterator

from clinsuite.validators.fhir import definitions
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report
from clinsuite.validators.fhir.rules.terminology import check_code_in_system, check_system

_STANDARD_PROPERTY = "http://hl7.org/fhir/concept-properties#"
_PROPERTY_TYPES = {
    **dict.fromkeys(["inactive", "notSelectable"], "boolean"),
    **dict.fromkeys(["status", "parent", "child", "partOf"], "code"),
    **dict.fromkeys(["effectiveDate", "deprecationDate", "retirementDate"], "dateTime"),
    "comment": "string",
    "itemWeight": "decimal",
}
_HIERARCHY_FILTERS = ("is-a", "descendent-of", "is-not-a", "generalizes")


def check_code_system(system: Node, report: Report) -> None:
    concepts = list(_concepts(system))
    content, count = system.text("content"), system.one("count")
    is_counted = content == "complete" and count and count.value and not report.is_damaged(count)
    if is_counted and count and count.value != str(len(concepts)):
        report.error("concept-count", count, value=count.value, actual=len(concepts))
    supplemented = system.text("supplements").partition("|")[0]
    is_unclear = report.explains(system, {"content", "supplements"})
    if bool(supplemented) != (content == "supplement") and not is_unclear:
        report.error("supplement", system, "supplements")
    types = _property_types(system, report)
    for concept in concepts:
        if supplemented and (code := concept.one("code")):
            check_code_in_system(code, supplemented, report)
        for used in concept.all("property"):
            name, value = used.text("code"), used.one("value")
            if name and name not in types:
                report.warning("property-undefined", used, name=name)
            elif value and types.get(name) and value.type != types[name]:
                report.error("property-type", value, name=name, right=types[name])


def _concepts(parent: Node) -> Iterator[Node]:
    for concept in parent.all("concept"):
        yield concept
        yield from _concepts(concept)


def _property_types(system: Node, report: Report) -> dict[str, str]:
    """A faulty property has the empty string."""
    types: dict[str, str] = {}
    for defined in system.all("property"):
        code, uri, stated = defined.text("code"), defined.text("uri"), defined.text("type")
        standard = _PROPERTY_TYPES.get(uri.removeprefix(_STANDARD_PROPERTY))
        if code in types:
            report.error("property-repeated", defined, name=code)
        elif uri and not report.is_first((system, "property", uri)):
            report.error("property-repeated", defined, name=uri)
        elif standard and stated != standard and not report.is_damaged(defined):
            report.error("property-type", defined, "type", name=uri, right=standard)
        types[code] = "" if report.is_damaged(defined) else stated
    return types


def check_include(include: Node, report: Report) -> None:
    system = include.one("system")
    if system is None or system.value is None or not check_system(system, report):
        return
    if "|" in system.value:
        report.error("canonical-version", system, value=system.value)
        return
    for code in include.all("concept", "code"):
        check_code_in_system(code, system.value, report)
    for rule in include.all("filter"):
        _check_filter(rule, system.value, report)


def _check_filter(rule: Node, system: str, report: Report) -> None:
    name, operator, value = rule.text("property"), rule.text("op"), rule.one("value")
    if value is None or value.value is None or report.is_damaged(rule):
        return
    is_boolean = operator == "exists" or (operator, _PROPERTY_TYPES.get(name)) == ("=", "boolean")
    if is_boolean and value.value not in ("true", "false"):
        report.error("boolean-format", value, value=value.value)
    elif name == "concept" and operator in _HIERARCHY_FILTERS:
        check_code_in_system(value, system, report)


def check_mappings(group: Node, report: Report) -> None:
    for side, path in (("source", ("element", "code")), ("target", ("element", "target", "code"))):
        if definitions.system_codes(system := group.text(side)) is not None:
            for code in group.all(*path):
                check_code_in_system(code, system, report)
