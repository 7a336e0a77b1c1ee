"""CodeSystem, ValueSet and ConceptMap."""

import re
from collections.abc import Iterator

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report, listed
from clinsuite.validators.fhir.resolving import by_canonical, is_absolute, memoised
from clinsuite.validators.fhir.rules.terminology import check_code_in_system, check_system

_STANDARD_PROPERTY = "http://hl7.org/fhir/concept-properties#"
_PROPERTY_TYPES = {
    **dict.fromkeys(["inactive", "notSelectable"], "boolean"),
    **dict.fromkeys(["status", "parent", "child", "partOf", "synonym", "alternateCode"], "code"),
    **dict.fromkeys(["effectiveDate", "deprecationDate", "retirementDate"], "dateTime"),
    "deprecated": "",  # R4's name for deprecationDate, which it uses with several types
    "order": "",
    "comment": "string",
    "itemWeight": "decimal",
}
_RELATIONS = tuple(_STANDARD_PROPERTY + name for name in ("parent", "child", "partOf"))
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
    if concepts and content == "not-present":
        report.error("concepts-not-present", concepts[0])
    types = _property_types(system, report)
    # Only a complete code system has all the codes that its concepts may point to.
    properties = system.all("property") if content == "complete" else ()
    relations = {p.text("code") for p in properties if p.text("uri") in _RELATIONS}
    codes = memoised(system, _codes)
    for concept in concepts:
        if supplemented and (code := concept.one("code")):
            check_code_in_system(code, supplemented, report)
        for used in concept.all("property"):
            name, value = used.text("code"), used.one("value")
            if name and name not in types:
                report.warning("property-undefined", used, name=name)
            elif value and types.get(name) and value.type != types[name]:
                report.error("property-type", value, name=name, right=types[name])
            elif name in relations and value and value.value and value.value not in codes:
                report.error("property-target", value, name=name, value=value.value)


def _codes(system: Node) -> dict[str, None]:
    return dict.fromkeys(concept.text("code") for concept in _concepts(system))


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
        elif uri and not is_absolute(uri):
            report.error("canonical-absolute", defined, "uri", value=uri)
        elif uri.startswith(_STANDARD_PROPERTY) and not _fits(code, uri):
            allowed = code if code in _PROPERTY_TYPES else listed(_PROPERTY_TYPES)
            report.error("property-uri", defined, "uri", name=code, value=uri, allowed=allowed)
        elif standard and stated != standard and not report.is_damaged(defined):
            report.error("property-type", defined, "type", name=uri, right=standard)
        types[code] = "" if report.is_damaged(defined) else stated
    return types


def _fits(code: str, uri: str) -> bool:
    """A standard property may have any code but that of another one."""
    name = uri.removeprefix(_STANDARD_PROPERTY)
    is_another = code != name and _PROPERTY_TYPES.get(code) and _PROPERTY_TYPES.get(name)
    return name in _PROPERTY_TYPES and not is_another


def check_include(include: Node, report: Report) -> None:
    system = include.one("system")
    if system is None or system.value is None or not check_system(system, report):
        return
    if "|" in system.value:
        report.error("canonical-version", system, value=system.value)
        return
    for code in include.all("concept", "code"):
        _check_listed(code, system.value, report)
    for rule in include.all("filter"):
        _check_filter(rule, system.value, report)


def _check_listed(code: Node, url: str, report: Report) -> None:
    system = by_canonical(code, url)
    if system is None or system.type != "CodeSystem" or system.text("content") != "complete":
        check_code_in_system(code, url, report)
    elif code.value and code.value not in (codes := memoised(system, _codes)):
        is_exact = system.text("caseSensitive") != "false"
        if is_exact and not report.is_full:
            allowed = listed(codes, near=code.value)
            report.error("unknown-code", code, value=code.value, system=url, allowed=allowed)


def _is_pattern(text: str) -> bool:
    """Only that its brackets pair up: dialects differ in the rest."""
    depth = 0
    for token in re.findall(r"\\.|\[(?:\\.|[^\]\\])*+\]?|[()]", text):
        depth += (token == "(") - (token == ")")
        if depth < 0 or (token[0] == "[" and token[-1] != "]"):
            return False
    return depth == 0


def _check_filter(rule: Node, system: str, report: Report) -> None:
    name, operator, value = rule.text("property"), rule.text("op"), rule.one("value")
    if value is None or value.value is None or report.is_damaged(rule):
        return
    is_boolean = operator == "exists" or (operator, _PROPERTY_TYPES.get(name)) == ("=", "boolean")
    if is_boolean and value.value not in ("true", "false"):
        report.error("boolean-format", value, value=value.value)
    elif operator == "regex" and (name == "concept" or not _is_pattern(value.value)):
        report.error("filter-pattern", value)
    elif name == "concept" and operator in _HIERARCHY_FILTERS:
        _check_listed(value, system, report)


def check_mappings(group: Node, report: Report) -> None:
    for side, path in (("source", ("element", "code")), ("target", ("element", "target", "code"))):
        if group.definitions.code_system(system := group.text(side)):
            for code in group.all(*path):
                check_code_in_system(code, system, report)
