"""Validates a document against the profiles that it claims or is asked to meet."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.profiles.conformance import checker_of
from clinsuite.validators.fhir.report import Fault, Report

_ABOUT_THE_PLACE = ("profile", "element", "limit")


def check_claims(claims: Iterable[tuple[Node, str]], report: Report) -> None:
    """Add each profile's findings. Call it after the base rules, whose errors are not repeated."""
    seen: set[tuple[Node, str]] = set()
    faults = [
        _at_claim(fault, canonical) if fault.node is node and fault.is_undeciding else fault
        for node, canonical in claims
        for found in checker_of(node).all_findings(node, canonical, seen)
        for fault in found.faults
        if not _is_explained(fault, report)
    ]
    for fault in faults:
        if report.is_first(_identity(fault)):
            report.add(fault)


def _at_claim(fault: Fault, canonical: str) -> Fault:
    """Move a note on a profile that is missing or faulty to the line that claims it."""
    declared = fault.node.all("meta", "profile") if fault.node and "name" in fault.args else ()
    return next((replace(fault, node=own) for own in declared if own.value == canonical), fault)


def _is_explained(fault: Fault, report: Report) -> bool:
    """Return whether a base rule has an error at the place, which is then the one fault."""
    if fault.node is None or fault.severity != "error":
        return False
    if fault.child:
        return report.explains(fault.node, {fault.child})
    return fault.node.field.type != "Resource" and report.is_damaged(fault.node)


def _identity(fault: Fault) -> Hashable:
    if fault.key.startswith("fhir."):  # As `Report.not_checked` has it.
        return fault.key.removeprefix("fhir."), fault.args["name"]
    args = tuple(str(value) for name, value in fault.args.items() if name not in _ABOUT_THE_PLACE)
    if not fault.checked:
        return fault.key, fault.args.get("element"), fault.args.get("rule"), fault.args.get("name")
    return fault.key, fault.node, fault.child, args
