"""A narrative's XHTML: its elements, attributes and links."""

from collections import Counter

from lxml import etree

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.from_xml import XML_SPACE, parse_xml
from clinsuite.validators.fhir.report import Report, UnreadableError, listed
from clinsuite.validators.fhir.resolving import memoised, resolve
from clinsuite.validators.fhir.rules.xhtml import (
    ATTRIBUTE_FORMS,
    LOOSE_ATTRIBUTES,
    NOT_NESTED,
    PLACED,
    TAGS,
    Tag,
    is_address,
)

_XHTML = "{http://www.w3.org/1999/xhtml}"
_XML = "{http://www.w3.org/XML/1998/namespace}"
_NOT_FOR_LINKS = ("javascript:", "vbscript:", "urn:")


def check_narrative(narrative: Node, report: Report) -> None:
    div = narrative.one("div")
    if div is None or div.value is None or report.is_damaged(div):
        return
    try:
        root = parse_xml(div.value)
    except UnreadableError as error:
        report.error("xhtml-syntax", div, detail=error.fault.args.get("detail", "DOCTYPE"))
        return
    if root.tag != _XHTML + "div":
        report.error("xhtml-root", div)
        return
    _Narrative(div, report).check(root)
    is_blank = not any(str(text).strip(XML_SPACE) for text in root.itertext())
    if is_blank and root.find(f".//{_XHTML}img") is None and not report.is_damaged(div):
        report.error("xhtml-empty", div, rule="txt-2")


def check_narrative_link(extension: Node, report: Report) -> None:
    """It leads to one place in a narrative, which may be that of another entry."""
    link = extension.text("value")
    url, _, anchor = link.partition("#")
    targets = resolve(extension, url) if url else [extension.container]
    if anchor and targets and memoised(targets[0], _anchors)[anchor] != 1:
        report.error("xhtml-link-target", extension, value=link)


def _anchors(resource: Node) -> Counter[str]:
    """The ids of a resource's elements, and the ids and anchors of its narratives."""
    found = []
    for node in resource.descendants():
        if node.value and node.field.name == "id":
            found.append(node.value)
        elif node.value and node.type == "xhtml":
            try:
                elements = parse_xml(node.value).iter()
            except UnreadableError:
                continue
            found += [name for e in elements for name in {e.get("id"), e.get("name")} if name]
    return Counter(found)


def _name(element: etree._Element) -> str:
    tag = str(element.tag)
    return tag.removeprefix(_XHTML) if tag.startswith("{") else "{}" + tag


def _is_nested(element: etree._Element) -> bool:
    return next(element.iterancestors(str(element.tag)), None) is not None


class _Narrative:
    def __init__(self, div: Node, report: Report) -> None:
        self.div = div
        self.report = report
        self.document = div
        while self.document.parent is not None:
            self.document = self.document.parent

    def schema_fault(self, key: str, element: etree._Element, **args: object) -> None:
        """Only the XML schema asks for this. It does not govern JSON, whose nodes lack lines."""
        if self.div.line:
            self.error(key, element, **args)
        else:
            self.report.warning(key, self.div, **args)

    def error(self, key: str, element: etree._Element, **args: object) -> None:
        line = self.div.line and self.div.line + (element.sourceline or 1) - 1
        self.report.error(key, self.div, "", line, **args)

    def check(self, root: etree._Element) -> None:
        pending = [(root, "div")]
        while pending and not self.report.is_full:
            element, name = pending.pop()
            tag = TAGS[name]
            if element.attrib or tag.required:
                self._attributes(element, name, tag)
            children = [(child, _name(child)) for child in element]
            self._content(element, name, tag, children)
            pending += [child for child in reversed(children) if child[1] in TAGS]

    def _content(
        self,
        element: etree._Element,
        name: str,
        tag: Tag,
        children: list[tuple[etree._Element, str]],
    ) -> None:
        fits, is_open = True, tag.takes_text or name == "blockquote"
        for child, child_name in children:
            if child_name not in tag.children:
                fits = False
                allowed = listed(sorted(tag.children), near=child_name) or "–"
                args = {"name": child_name, "owner": name, "allowed": allowed}
                is_loose = is_open and child_name in TAGS and child_name not in PLACED
                tell = self.schema_fault if is_loose and child_name != name else self.error
                tell("xhtml-element", child, rule="txt-1", **args)
            elif child_name in NOT_NESTED and _is_nested(child):
                self.error("xhtml-nested", child, name=child_name)
        if tag.takes_text or not fits:
            return
        texts = [element.text, *(child.tail for child, _ in children)]
        has_text = any(text and (text.strip(XML_SPACE) or not tag.children) for text in texts)
        names = "".join(f"{child_name} " for _, child_name in children)
        if has_text or (tag.order and not tag.order.fullmatch(names)):
            allowed = listed(sorted(tag.children)) or "–"
            tell = self.error if has_text and not is_open else self.schema_fault
            tell("xhtml-content", element, name=name, allowed=allowed)

    def _attributes(self, element: etree._Element, name: str, tag: Tag) -> None:
        for qualified, value in element.items():
            attribute = qualified.replace(_XML, "xml:")
            form = ATTRIBUTE_FORMS.get(attribute)
            if attribute not in tag.attributes:
                allowed = listed(sorted(tag.attributes), near=attribute)
                args = {"name": attribute, "owner": name, "allowed": allowed}
                tell = self.schema_fault if attribute in LOOSE_ATTRIBUTES else self.error
                tell("xhtml-attribute", element, rule="txt-1", **args)
            elif attribute in ("href", "src") and not is_address(value):
                self.error("xhtml-url", element, name=attribute, value=value[:100])
            elif attribute in ("href", "src") and (fault := self._link_fault(attribute, value)):
                self.error(fault, element, value=value)
            elif form and not form(value):
                self.schema_fault("xhtml-value", element, name=attribute, value=value)
            elif attribute == "id" and not self.report.is_first(("html", value)):
                self.schema_fault("duplicate-id", element, value=value)
        for attribute in tag.required:
            if element.get(attribute) is None:
                self.schema_fault("required", element, name=f"@{attribute}", owner=name)

    def _link_fault(self, attribute: str, url: str) -> str:
        if url.startswith("#") and url != "#":
            # A document is shown as one page, so a link may lead into another of its resources.
            return "" if url[1:] in memoised(self.document, _anchors) else "xhtml-link-target"
        is_barred = attribute == "href" and url.lower().startswith(_NOT_FOR_LINKS)
        return "xhtml-link-scheme" if is_barred else ""
