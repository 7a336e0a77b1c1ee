"""Holds a document to the profiles that a case names."""

from collections.abc import Iterator, Sequence

from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.explaining import explained
from clinsuite.validators.fhir.guides import Guides
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.profiles.conformance import checker_of
from clinsuite.validators.fhir.profiles.snapshots import NoSnapshot, snapshots_of
from clinsuite.validators.fhir.report import Fault
from clinsuite.validators.fhir.result import Issue
from clinsuite.validators.fhir.validation import Document, as_result, find_faults


def why_unusable(url: str, definitions: Definitions) -> str:
    """Return why no answer can be held to the profile, or nothing. This makes its snapshot."""
    try:
        snapshots_of(definitions).of(url)
    except NoSnapshot as failure:
        if failure.problem:
            return f"{failure.url} is faulty: {failure.problem}"
        if failure.url != url:
            return f"{url} builds on {failure.url}, which the case's `guides` do not hold"
        return f"the case's `guides` do not hold {url}"
    type_name = definitions.profile_type(url) or ""
    if not (definitions.is_type(type_name) and "Resource" in definitions.lineage(type_name)):
        return f"{url} is not a profile of a resource"
    return ""


def faults_against(document: Document, profiles: Sequence[str]) -> list[Fault]:
    """Do what `find_faults` does, and hold each resource to the profiles of its type."""
    if (root := document.root) is None:
        return find_faults(document)
    for url in profiles:
        type_name = root.definitions.profile_type(url)
        if not (subjects := list(_subjects(root, url))):
            args: dict[str, object] = {"type": type_name, "profile": url, "element": type_name}
            document.report.add(Fault("error", "rubric.no_subject", args, root, "", None))
        document.report.claims += [(subject, url) for subject in subjects]
    return find_faults(document)


def undecided(root: Node, url: str) -> list[Issue]:
    """Return what leaves the profile undecided. What the document only claims plays no part."""
    seen: set[tuple[Node, str]] = set()
    faults = [
        fault
        for subject in _subjects(root, url)
        for findings in checker_of(root).all_findings(subject, url, seen)
        for fault in findings.faults
        if fault.is_undeciding
    ]
    return list(explained(as_result(faults), Guides(root.definitions)).issues)


def _subjects(resource: Node, url: str) -> Iterator[Node]:
    """Yield the resource if it has the profile's type, or else such entries of a Bundle."""
    definitions = resource.definitions
    if definitions.profile_type(url) in definitions.lineage(resource.type):
        yield resource
    elif resource.type == "Bundle":
        for entry in resource.all("entry", "resource"):
            yield from _subjects(entry, url)
