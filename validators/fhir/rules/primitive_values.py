"""The value of a primitive."""

import re

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.primitives import is_well_formed
from clinsuite.validators.fhir.report import Report
from clinsuite.validators.fhir.resolving import is_absolute
from clinsuite.validators.fhir.rules import references

MAX_STRING_CHARACTERS = 2**20

_RULES = {
    "base64Binary": "base64",
    "canonical": "uri",
    "dateTime": "date-time",
    "positiveInt": "positive-int",
    "unsignedInt": "unsigned-int",
    "url": "uri",
}
_URIS = frozenset(["uri", "url", "canonical", "oid"])
# So close to the root, HL7's validator knows only two OIDs that name a system.
_SHORT_OID = re.compile(r"urn:oid:(?!1\.3\.(?:88|160)$)[0-2](?:\.[0-9])?\.[0-9]+")
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


def check_value(node: Node, value: str, report: Report) -> None:
    type_name = node.type
    if report.is_damaged(node) or type_name == "xhtml":
        return
    if not value:
        report.error("empty-value", node, name=node.field.wire_name)
    elif type_name in ("string", "markdown"):
        _check_string(node, value, report)
    elif not is_well_formed(type_name, value):
        _report_format(node, value, report)
    elif type_name in _URIS:
        _check_uri(node, value, report)


def _report_format(node: Node, value: str, report: Report) -> None:
    rule = f"{_RULES.get(node.type, node.type)}-format"
    # FHIR's own pattern only bars white space, and HL7 publishes URLs with [x]. The rest of
    # RFC 3986 is enforced by the XML schema, which does not govern JSON, whose nodes lack lines.
    if rule == "uri-format" and node.line is None and value.isprintable() and " " not in value:
        _check_uri(node, value, report)
        if not report.is_damaged(node):
            report.warning(rule, node, value=value[:100])
    else:
        report.error(rule, node, value=value[:100])


def is_malformed_urn(value: str) -> str:
    """The rule that it breaks, or the empty string."""
    if value.startswith(("urn:uuid:", "uuid:")):
        return "" if is_well_formed("uuid", re.split("[#|]", value)[0]) else "uuid-format"
    if value.startswith(("urn:oid:", "oid:")):
        return "" if is_well_formed("oid", re.split("[#|]", value)[0]) else "oid-format"
    return ""


def _check_uri(node: Node, value: str, report: Report) -> None:
    if rule := is_malformed_urn(value):
        report.error(rule, node, value=value)
    elif _SHORT_OID.fullmatch(value):
        report.error("oid-short", node, value=value)
    elif node.type != "canonical":
        return
    elif value.startswith("#") or is_absolute(value):
        references.check_canonical(node, value, report)
    else:
        report.error("canonical-absolute", node, value=value)


def _check_string(node: Node, value: str, report: Report) -> None:
    if len(value) > MAX_STRING_CHARACTERS and node.type == "string":
        report.error("string-length", node, limit=MAX_STRING_CHARACTERS)
    elif found := _NOT_TEXT.search(value):
        # Control characters are discouraged; half a surrogate pair is no character at all.
        tell = report.error if found[0] >= "\ud800" else report.warning
        tell("character", node, code=f"U+{ord(found[0]):04X}")
    elif value.isspace():
        report.warning("blank-value", node, name=node.field.wire_name)
    elif node.field.is_attribute and node.parent is not None:
        _check_element_id(node, node.parent, value, report)


def _check_element_id(node: Node, owner: Node, value: str, report: Report) -> None:
    # A snapshot and a differential repeat their ids, and have invariants of their own.
    if owner.type != "ElementDefinition" and not report.is_first((node.resource, "id", value)):
        report.error("duplicate-id", node, value=value)
