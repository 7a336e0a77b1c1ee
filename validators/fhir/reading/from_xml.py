"""FHIR's XML format."""

import re
from functools import cache

from lxml import etree

from clinsuite.validators.fhir import definitions
from clinsuite.validators.fhir.definitions import Field, Structure
from clinsuite.validators.fhir.node import Node, root_field
from clinsuite.validators.fhir.reading.common import (
    MAX_DEPTH,
    holds_resource,
    own_elements,
    report_unknown,
    resource_hint,
)
from clinsuite.validators.fhir.report import Report, UnreadableError, listed

FHIR = "http://hl7.org/fhir"
XML_SPACE = " \t\r\n"

_SCHEMA_LOCATION = "{http://www.w3.org/2001/XMLSchema-instance}schemaLocation"
_DOCTYPE = re.compile(r"(?>[\s\ufeff]+|<\?.*?\?>|<!--.*?-->)*+<!DOCTYPE", re.DOTALL)
_INSTRUCTION = re.compile(r"(?>\s+|<\?xml\s.*?\?>|<!--.*?-->)*+<\?([^\s?]+)", re.DOTALL)
_DECLARED_ENCODING = re.compile(r"""<\?xml\s[^>]*?encoding\s*=\s*["']([^"'>]*)""")
_PARSER = etree.XMLParser(
    encoding="utf-8",
    resolve_entities=False,
    remove_comments=True,
    remove_pis=True,
    collect_ids=False,
    huge_tree=True,  # attachments pass the parser's own limit of 10 MB for one value
)


def parse_xml(text: str) -> etree._Element:
    """Without a DTD there is no entity to expand and nothing to fetch."""
    if doctype := _DOCTYPE.match(text):
        raise UnreadableError("dtd", text.count("\n", 0, doctype.end()) + 1)
    try:
        return etree.fromstring(text.encode("utf-8", "surrogatepass"), _PARSER)
    except etree.XMLSyntaxError as error:
        if error.code == etree.ErrorTypes.ERR_NO_MEMORY:
            raise MemoryError(error.msg) from None
        if "Excessive depth" in error.msg:
            raise UnreadableError("too-deep", error.lineno, limit=MAX_DEPTH) from None
        raise UnreadableError("xml-syntax", error.lineno, detail=error.msg) from None


def read_xml(text: str, report: Report) -> Node:
    element = parse_xml(text)
    namespace, name = _split(element)
    if name not in definitions.resource_types():
        hint = resource_hint(name)
        raise UnreadableError("resource-type", element.sourceline, name=name, allowed=hint)
    root = Node(root_field(), None, element.sourceline, name)
    if (declared := _DECLARED_ENCODING.match(text)) and declared[1].upper() != "UTF-8":
        report.error("encoding", root, line=1)
    if instruction := _INSTRUCTION.match(text):
        line = text.count("\n", 0, instruction.end()) + 1
        report.error("processing-instruction", root, line=line, name=instruction[1])
    reader = _Reader(report)
    reader.check_namespace(namespace, root, element)
    reader.fill(root, element, 1)
    return root


def _split(element: etree._Element) -> tuple[str, str]:
    namespace, _, name = str(element.tag).rpartition("}")
    return namespace[1:], name


@cache
def _by_tag(structure: Structure) -> dict[object, Field]:
    return {f"{{{FHIR}}}{name}": field for name, field in structure.fields.items()}


class _Reader:
    def __init__(self, report: Report) -> None:
        self.report = report

    def check_namespace(self, namespace: str, node: Node, element: etree._Element) -> None:
        # Children inherit a wrong namespace, which is still one fault.
        if namespace != FHIR and self.report.is_first(("namespace", namespace)):
            self.report.error("namespace", node, line=element.sourceline, found=namespace or "–")

    def fill(self, node: Node, element: etree._Element, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise UnreadableError("too-deep", element.sourceline, limit=MAX_DEPTH)
        for name, value in element.items():
            if name == "value" and node.field.is_primitive:
                node.value = value
            else:
                self._attribute(node, name, value)
        text = element.text
        stray = text.strip(XML_SPACE) if text else ""
        if len(element):
            stray = self._children(node, element, depth) or stray
        if stray:
            rule = "text-for-value" if node.field.is_primitive else "text-content"
            self.report.error(rule, node, name=node.field.wire_name or node.type, text=stray[:60])

    def _attribute(self, node: Node, name: str, value: str) -> None:
        field = node.structure.fields.get(name)
        if field and field.is_attribute:
            Node(field, node, node.line).value = value
        elif name == _SCHEMA_LOCATION:
            self.report.warning("schema-location", node)
        elif field:
            if self.report.is_first((node, "attributes")):
                self.report.error("attribute-for-element", node, field.name, name=name)
            self.report.mark_damaged(node, field.name)
        elif name == "value" and node.field.type != "Resource":
            allowed = listed(own_elements(node.structure))
            args = {"name": node.field.wire_name, "type": node.type, "allowed": allowed}
            self.report.error("value-for-elements", node, "", None, **args)
        else:
            self.report.error("unknown-attribute", node, name=name)

    def _children(self, node: Node, element: etree._Element, depth: int) -> str:
        """Returns the text found between them."""
        fields = _by_tag(node.structure)
        stray = ""
        previous: Field | None = None
        in_order = True
        for child in element:
            if tail := child.tail:
                stray = stray or tail.strip(XML_SPACE)
            field, namespace = fields.get(child.tag), FHIR
            if field is None:
                namespace, name = _split(child)
                if (field := node.structure.fields.get(name)) is None:
                    self._unknown(name, node, child)
                    continue
            if field.is_attribute:
                name = field.name
                self.report.error("element-for-attribute", node, name, child.sourceline, name=name)
                continue
            if previous and field.order < previous.order and in_order:
                in_order = False
                self._report_order(node, element, child)
            previous = field
            if field.type == "Resource":
                self._resource(field, node, child, depth)
                continue
            added = Node(field, node, child.sourceline)
            if field.type == "xhtml":
                added.value = etree.tostring(child, encoding="unicode", with_tail=False)
                continue
            if namespace != FHIR:
                self.check_namespace(namespace, added, child)
            self.fill(added, child, depth + 1)
        return stray

    def _unknown(self, name: str, node: Node, child: etree._Element) -> None:
        line = child.sourceline
        if name in definitions.resource_types() and holds_resource(node):
            self.report.error(
                "resource-unwrapped", node, "resource", line, owner=node.structure.name
            )
        elif name == "value" and node.field.is_primitive:
            text = child.get("value") or child.text or "…"
            self.report.error("text-for-value", node, name=node.field.wire_name, text=text[:60])
        else:
            report_unknown(name, node, line, self.report)

    def _report_order(self, node: Node, element: etree._Element, child: etree._Element) -> None:
        present = {_split(sibling)[1] for sibling in element}
        order = ", ".join(name for name in node.structure.fields if name in present)
        name = _split(child)[1]
        self.report.error("element-order", node, name, child.sourceline, name=name, order=order)

    def _resource(self, field: Field, parent: Node, wrapper: etree._Element, depth: int) -> None:
        line = wrapper.sourceline
        has_text = any((text or "").strip(XML_SPACE) for text in _texts(wrapper))
        if len(wrapper) != 1 or wrapper.attrib or has_text:
            self.report.error("resource-wrapper", parent, field.name, line, name=field.name)
            if len(wrapper) != 1:
                return
        element = wrapper[0]
        namespace, name = _split(element)
        if name not in definitions.resource_types():
            hint = resource_hint(name)
            self.report.error(
                "resource-type", parent, field.name, element.sourceline, name=name, allowed=hint
            )
            return
        node = Node(field, parent, element.sourceline, name)
        self.check_namespace(_split(wrapper)[0], node, wrapper)
        self.check_namespace(namespace, node, element)
        self.fill(node, element, depth + 1)


def _texts(element: etree._Element) -> list[str | None]:
    return [element.text, *(child.tail for child in element)]
