"""The checks that are about FHIR's XML itself, and so read the markup and not the tree."""

from dataclasses import dataclass, field
from typing import Annotated

from lxml import etree
from pydantic import Field

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.fhir_tree import MAX_EVIDENCE, MAX_PATH_CHARACTERS, without_fhir
from clinsuite.validators.checks.xml import Document, other_namespace, read_document
from clinsuite.validators.evidence import Evidence, Finding, evidence, unreadable
from clinsuite.validators.fhir.reading.from_xml import FHIR, first_text, is_narrative
from clinsuite.validators.registry import check

# In a namespace of the author's own, any other name is an unknown element and not misplaced FHIR.
_CORE_NAMES = frozenset(
    {"Bundle", "Patient", "Observation", "entry", "fullUrl", "resource", "id", "status", "category"}
    | {"code", "coding", "system", "text", "subject", "reference", "component", "valueString"}
)


@dataclass(slots=True)
class _Markup:
    """What one pass over the elements outside narrative finds."""

    document: Document
    root: etree._Element
    is_fhir: bool = False
    names: set[str] = field(default_factory=set)
    outside_namespace: list[etree._Element] = field(default_factory=list)
    with_text: list[etree._Element] = field(default_factory=list)
    value_attributes: int = 0

    def visit(self, element: etree._Element, parent_name: str | None) -> None:
        uri, _, name = str(element.tag).rpartition("}")
        may_be_narrative = name == "div" or parent_name == "text"
        if may_be_narrative and parent_name and is_narrative(element, parent_name):
            return
        self.names.add(name)
        self.value_attributes += element.get("value") is not None
        if uri[1:] != FHIR and (
            not uri or name in _CORE_NAMES or parent_name in (None, "resource")
        ):
            self.outside_namespace.append(element)
        text = (element.text or "").strip()
        for child in element[:] if len(element) else ():
            self.visit(child, name)
            text = text or (child.tail or "").strip()
        if text:
            self.with_text.append(element)

    def at(self, element: etree._Element, key: str, **args: object) -> Evidence:
        path = _path(element)[-MAX_PATH_CHARACTERS:]
        return evidence(key, line=self.document.line(element), path=path, **args)

    def finding(self, holds: bool, *found: Evidence) -> Finding:
        return Finding(holds, found) if self.is_fhir else without_fhir(Finding(holds, found))


def _markup(answer: Answer) -> _Markup | None:
    document = answer.derived(read_document)
    if document.root is None:
        return None
    markup = _Markup(document, document.root)
    markup.visit(document.root, None)
    markup.is_fhir = not answer.definitions.resource_types.isdisjoint(markup.names)
    return markup


def _name(element: etree._Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _path(element: etree._Element) -> str:
    """Return the path from the nearest resource, as `as_written.path_of` gives it for a node."""
    name, parent = _name(element), element.getparent()
    if parent is None or name[0].isupper():
        return name
    alike = [c for c in parent if _name(c) == name and not is_narrative(c, _name(parent))]
    return f"{_path(parent)}.{name}" + (f"[{alike.index(element)}]" if len(alike) > 1 else "")


@check("fhir.namespace")
def namespace(answer: Answer) -> Finding:
    """The XML elements are in the FHIR namespace, under any prefix. Narrative is exempt."""
    if (markup := answer.derived(_markup)) is None:
        return unreadable()
    if not markup.outside_namespace:
        return markup.finding(True, markup.at(markup.root, "xml.namespace", expected=FHIR))
    element = markup.outside_namespace[0]
    found, line = etree.QName(element).namespace or "", markup.document.line(element)
    return markup.finding(False, other_namespace(_name(element), found, FHIR, line))


@check("fhir.value_attributes")
def value_attributes(
    answer: Answer, text_share: Annotated[float, Field(ge=0, lt=1)] = 0
) -> Finding:
    """XML primitives stand in `value` attributes, and no element holds text. Narrative is exempt.

    With `text_share`, up to that share of the primitives may be text instead.
    """
    if (markup := answer.derived(_markup)) is None:
        return unreadable()
    instead = sum(element.get("value") is None for element in markup.with_text)
    total = instead + markup.value_attributes
    if not markup.with_text:
        return markup.finding(True, markup.at(markup.root, "xml.value_attributes", total=total))
    if text_share:
        share = markup.at(markup.with_text[0], "xml.text_share", count=instead, total=total)
        return markup.finding(instead <= text_share * total, share)
    found = (
        markup.at(element, "xml.text", text=(element.get("value") or first_text(element))[:60])
        for element in markup.with_text[:MAX_EVIDENCE]
    )
    return markup.finding(False, *found)
