"""References, canonical URLs and contained resources."""

import re

from clinsuite.validators.fhir.definitions import CORE
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report, listed
from clinsuite.validators.fhir.resolving import entry_of, is_absolute, resolve, restful
from clinsuite.validators.fhir.rules import invariants

_LINK_TYPES = frozenset(["uri", "url", "canonical"])
_CONDITIONAL = re.compile(r"([A-Z][A-Za-z]+)\?(.*)", re.DOTALL)
_QUERY = re.compile(r"[\w.:\-]++=[^&]*+(?:&[\w.:\-]++=[^&]*+)*+")
_NARRATIVE_LINK = re.compile(r"""\b(?:href|src)\s*=\s*["']([^"']*)""")


def links(node: Node) -> list[str]:
    """What the node points to, if it is a reference, a URL or a narrative."""
    if node.value is None:
        return []
    if node.type in _LINK_TYPES or node.field.name == "reference":
        return [node.value]
    return _NARRATIVE_LINK.findall(node.value) if node.type == "xhtml" else []


def check_reference(reference: Node, report: Report) -> None:
    if report.is_damaged(reference):
        return
    url, definitions = reference.text("reference"), reference.definitions
    found = _target_type(reference, url, report) if url else ""
    stated = reference.text("type").removeprefix(CORE)
    if stated and not is_absolute(stated):
        if stated not in definitions.resource_types:
            allowed = listed(_targets(reference) or sorted(definitions.resource_types), stated)
            report.error("resource-type", reference, "type", name=stated, allowed=allowed)
            return
        if found and found != stated:
            report.error("reference-type", reference, stated=stated, found=found)
            return
        found = stated
    _check_target(reference, found, report)


def check_canonical(node: Node, url: str, report: Report) -> None:
    definitions, unversioned = node.definitions, url.partition("|")[0]
    if url.startswith("#"):
        _check_target(node, _target_type(node, url, report), report)
    elif definitions.is_value_set(unversioned):
        _check_target(node, "ValueSet", report)
    elif definitions.code_system(unversioned):
        _check_target(node, "CodeSystem", report)
    elif definitions.profile_type(unversioned):
        _check_target(node, "StructureDefinition", report)


def check_canonical_url(resource: Node, report: Report) -> None:
    """The `url` by which a definition is known."""
    url = resource.all("url")[0]
    if resource.type in ("Device", "Contract") or not url.value or report.is_damaged(url):
        return
    if not is_absolute(url.value):
        report.error("canonical-absolute", url, value=url.value)
    elif "|" in url.value:
        report.error("canonical-version", url, value=url.value)


def check_contained(resource: Node, report: Report) -> None:
    invariants.check_invariants(resource, resource.structure, report, about_contained=True)
    if resource.field.name == "contained":
        return
    used = {link for node in resource.descendants() for link in links(node)}
    # A reference that leads nowhere was probably meant for the resource that is left over.
    is_mistyped = not report.is_first((resource, "unresolved"))
    for inner in resource.all("contained"):
        name = inner.text("id")
        if not name:
            if not report.is_damaged(inner):
                report.error("contained-id", inner)
        elif not report.is_first((resource, "contained", name)):
            report.error("duplicate-id", inner, value=name)
        elif f"#{name}" not in used and not _points_back(inner) and not is_mistyped:
            report.error("contained-unused", inner, name=name, rule="dom-3")


def _points_back(inner: Node) -> bool:
    return any("#" in links(node) for node in inner.descendants())


def _target_type(node: Node, url: str, report: Report) -> str:
    """As far as the document or the URL tells it."""
    if targets := resolve(node, url):
        _check_unambiguous(node, url, len(targets), targets[-1], report)
        return targets[0].type
    if url.startswith("#"):
        container = node.container
        if not report.explains(container, {"contained", "id"}):
            report.is_first((container, "unresolved"))
            report.error("contained-missing", node, value=url, rule="ref-1")
    elif parts := restful(url, node.definitions):
        return parts.type
    elif (search := _CONDITIONAL.fullmatch(url)) and search[1] in node.definitions.resource_types:
        if not _QUERY.fullmatch(search[2]):
            report.error("reference-format", node, value=url)
        return search[1]
    elif re.search(r"\s", url):
        report.error("reference-format", node, value=url)
    elif url.startswith("urn:") and entry_of(node) and not must_resolve(node):
        report.warning("reference-unresolved", node, value=url)
    elif not is_absolute(url) and not must_resolve(node):
        report.warning("reference-format", node, value=url)
    return ""


def _check_unambiguous(node: Node, url: str, count: int, last: Node, report: Report) -> None:
    # Entries that do not even differ in their version break bdl-7.
    if count > 1 and last.text("meta", "versionId"):
        entry = entry_of(last)
        if entry and entry.parent and entry.parent.text("type") != "history":
            report.error("reference-ambiguous", node, value=url, count=count)


_IN_DOCUMENT = frozenset(
    ["subject", "encounter", "author", "party", "custodian", "detail", "entry", "focus"]
)


def must_resolve(reference: Node) -> bool:
    """Whether a document or a message has to include what this reference points to."""
    resource = reference.resource
    entry = resource.parent
    if entry is None or entry.structure.name != "Bundle.entry" or entry.index or not entry.parent:
        return False
    kind = entry.parent.text("type"), resource.type
    if kind == ("document", "Composition"):
        return reference.field.name in _IN_DOCUMENT
    return kind == ("message", "MessageHeader") and reference.field.name == "focus"


def _targets(node: Node) -> tuple[str, ...]:
    owner = node.parent
    if (
        owner
        and owner.type == "Extension"
        and (known := node.definitions.extension(owner.text("url")))
    ):
        return known.types.get(node.type, ())
    return node.field.targets


def _check_target(node: Node, found: str, report: Report) -> None:
    if found and (targets := _targets(node)) and found not in targets:
        report.error("reference-target", node, found=found, allowed=", ".join(targets))
