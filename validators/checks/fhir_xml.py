"""Checks of FHIR's XML representation."""

from typing import Annotated

from lxml import etree
from pydantic import Field

from clinsuite.validators.checks.fhir_tree import FHIR, MAX_EVIDENCE, Tree, on_tree
from clinsuite.validators.checks.xml import other_namespace
from clinsuite.validators.evidence import Finding
from clinsuite.validators.registry import check


@check("fhir.namespace")
@on_tree
def namespace(tree: Tree) -> Finding:
    """The XML elements are in the FHIR namespace, under any prefix. Narrative is exempt."""
    if not tree.outside_namespace:
        return tree.finding(True, tree.root, "xml.namespace", expected=FHIR)
    node = tree.outside_namespace[0]
    found = etree.QName(node.element).namespace or ""
    line = tree.document.line(node.element)
    return Finding(False, (other_namespace(node.name, found, FHIR, line),))


@check("fhir.value_attributes")
@on_tree
def value_attributes(tree: Tree, text_share: Annotated[float, Field(ge=0, lt=1)] = 0) -> Finding:
    """XML primitives stand in `value` attributes, and no element holds text. Narrative is exempt.

    With `text_share`, up to that share of the primitives may be text instead.
    """
    instead = sum(node.element.get("value") is None for node in tree.with_text)
    total = instead + tree.value_attributes
    if not tree.with_text:
        return tree.finding(True, tree.root, "xml.value_attributes", total=total)
    if text_share:
        holds = instead <= text_share * total
        return tree.finding(holds, tree.with_text[0], "xml.text_share", count=instead, total=total)
    shown = tree.with_text[:MAX_EVIDENCE]
    return Finding(False, tuple(tree.at(node, "xml.text", text=node.value[:60]) for node in shown))
