"""FHIR's XML format."""

import re
from functools import lru_cache, partial

from lxml import etree

from clinsuite.validators.fhir.definitions import Definitions, Field, Structure
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.common import (
    MAX_DEPTH,
    holds_resource,
    own_elements,
    report_unknown,
    resource_hint,
)
from clinsuite.validators.fhir.reading.strays import keep_order, set_aside, silent_report, stray
from clinsuite.validators.fhir.report import Report, UnreadableError, listed

FHIR = "http://hl7.org/fhir"
XHTML = "http://www.w3.org/1999/xhtml"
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


def read_xml(text: str, definitions: Definitions, report: Report) -> Node:
    element = parse_xml(text)
    namespace, name = _split(element)
    if name not in definitions.resource_types:
        hint = resource_hint(name, definitions)
        raise UnreadableError("resource-type", element.sourceline, name=name, allowed=hint)
    root = Node(definitions.root_field, None, element.sourceline, name)
    if (declared := _DECLARED_ENCODING.match(text)) and declared[1].upper() != "UTF-8":
        report.error("encoding", root, line=1)
    if instruction := _INSTRUCTION.match(text):
        line = text.count("\n", 0, instruction.end()) + 1
        report.error("processing-instruction", root, line=line, name=instruction[1])
    reader = _Reader(report)
    reader.check_namespace(namespace, root, element)
    reader.fill(root, element, 1)
    return root


def recover_xml(
    element: etree._Element, definitions: Definitions, parent: Node | None = None
) -> Node:
    """Read any element, whatever its name and depth, and report nothing."""
    name = _split(element)[1]
    is_markup = parent is not None and is_narrative(element, parent.field.wire_name)
    node = stray(name, parent, definitions, element.sourceline, is_narrative=is_markup)
    if is_markup:
        node.value = _markup(element)
    else:
        _Reader(silent_report(), is_recovering=True).fill(node, element, 1)
    return node


def is_narrative(element: etree._Element, parent_name: str) -> bool:
    """Return whether the element is a `div`, or other XHTML that stands in the place of one."""
    namespace, name = _split(element)
    return name == "div" or (parent_name == "text" and XHTML in namespace)


def first_text(element: etree._Element) -> str:
    """Return the first text that stands directly in the element, trimmed."""
    return next((text.strip() for text in _texts(element) if text and not text.isspace()), "")


def _markup(element: etree._Element) -> str:
    return etree.tostring(element, encoding="unicode", with_tail=False)


def _read_stray(element: etree._Element, parent: Node) -> list[Node]:
    return [recover_xml(element, parent.definitions, parent)]


def _split(element: etree._Element) -> tuple[str, str]:
    namespace, _, name = str(element.tag).rpartition("}")
    return namespace[1:], name


@lru_cache(maxsize=4096)
def _by_tag(structure: Structure) -> dict[object, Field]:
    return {f"{{{FHIR}}}{name}": field for name, field in structure.fields.items()}


class _Reader:
    def __init__(self, report: Report, is_recovering: bool = False) -> None:
        self.report = report
        self.is_recovering = is_recovering

    def check_namespace(self, namespace: str, node: Node, element: etree._Element) -> None:
        # Children inherit a wrong namespace, which is still one fault.
        if namespace != FHIR and self.report.is_first(("namespace", namespace)):
            self.report.error("namespace", node, line=element.sourceline, found=namespace or "–")

    def fill(self, node: Node, element: etree._Element, depth: int) -> None:
        if depth > MAX_DEPTH and not self.is_recovering:
            raise UnreadableError("too-deep", element.sourceline, limit=MAX_DEPTH)
        for name, value in element.items():
            if name == "value" and node.field.is_primitive:
                node.value = value
            else:
                self._attribute(node, name, value)
        if text := element.text:
            text = text.strip(XML_SPACE)
        if len(element):
            text = self._children(node, element, depth) or text
        if text:
            node.stray_value = node.stray_value or first_text(element)
            rule = "text-for-value" if node.field.is_primitive else "text-content"
            self.report.error(rule, node, name=node.field.wire_name or node.type, text=text[:60])

    def _attribute(self, node: Node, name: str, value: str) -> None:
        field = node.structure.fields.get(name)
        if name == "value":
            node.stray_value = value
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
        text = ""
        previous: Field | None = None
        in_order = True
        for child in element[:]:  # faster than lxml's iterator
            if not text and (tail := child.tail):
                text = tail.strip(XML_SPACE)
            field, namespace = fields.get(child.tag), FHIR
            if field is None:
                namespace, name = _split(child)
                if (field := node.structure.fields.get(name)) is None:
                    self._unknown(name, node, child)
                    set_aside(node, partial(_read_stray, child, node))
                    continue
            if field.is_attribute:
                name = field.name
                self.report.error("element-for-attribute", node, name, child.sourceline, name=name)
                set_aside(node, partial(_read_stray, child, node))
                continue
            if previous and field.order < previous.order and in_order:
                in_order = False
                keep_order(node)
                self._report_order(node, element, child)
            previous = field
            if field.type == "Resource":
                self._resource(field, node, child, depth)
                continue
            added = Node(field, node, child.sourceline)
            if field.type == "xhtml":
                added.value = _markup(child)
                continue
            if namespace != FHIR:
                self.check_namespace(namespace, added, child)
                if is_narrative(child, node.field.wire_name):
                    keep_order(node)[-1] = partial(_read_stray, child, node)
            self.fill(added, child, depth + 1)
        return text

    def _unknown(self, name: str, node: Node, child: etree._Element) -> None:
        line = child.sourceline
        if name in node.definitions.resource_types and holds_resource(node):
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
        line, definitions = wrapper.sourceline, parent.definitions
        is_plain = len(wrapper) == 1 and not wrapper.attrib
        is_plain = is_plain and not f"{wrapper.text or ''}{wrapper[0].tail or ''}".strip(XML_SPACE)
        if not is_plain:
            self.report.error("resource-wrapper", parent, field.name, line, name=field.name)
            set_aside(parent, partial(_read_stray, wrapper, parent))
            if len(wrapper) != 1 or self.is_recovering:
                return
        element = wrapper[0]
        namespace, name = _split(element)
        if name not in definitions.resource_types:
            hint = resource_hint(name, definitions)
            self.report.error(
                "resource-type", parent, field.name, element.sourceline, name=name, allowed=hint
            )
            if is_plain:
                set_aside(parent, partial(_read_stray, wrapper, parent))
            return
        node = Node(field, parent, element.sourceline, name)
        node.holder_line = line
        if not is_plain:
            keep_order(parent).pop()  # As written, it stands in the wrapper that was set aside.
        self.check_namespace(_split(wrapper)[0], node, wrapper)
        self.check_namespace(namespace, node, element)
        self.fill(node, element, depth + 1)


def _texts(element: etree._Element) -> list[str | None]:
    return [element.text, *(child.tail for child in element)]
