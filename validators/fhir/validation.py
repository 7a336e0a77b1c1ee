"""Validates one document.

One fault gives one finding. A document can get another verdict than from HL7's validator:

- The displays of R4's own codes and the subtags of language codes are not looked up. A code system
  that is not loaded is not checked, even under `hl7.org`. A near miss, such as `https://loinc.org`
  or a system's name from STU3, is a warning.
- Only a vital sign's own LOINC code calls up its profile. HL7's validator also takes related codes.
- `xsi:schemaLocation` and a profile whose `kind` is not its base's are warnings, and a resource
  with no element at all is valid. HL7's validator can refuse these.
- CQL and signatures are not checked.
- A code that HL7 added to one of R4's code systems later is a warning, unless a required binding
  applies. An R4 extension may also be used as HL7's later extensions pack allows.
- The second 60 is refused, as the XSD refuses it. So is a decimal's exponent above 999.
- What only the XML schemas demand is an error in XML and a warning in JSON: `alt` on an image, no
  empty list, or no brackets in a URL.
- A `urn:` reference that no entry matches is a warning, except where a Composition or MessageHeader
  needs its target. So is a transaction's `request.url` that does not fit its resource.
- Eight published invariants do not work as worded, and are corrected: `app-4`, `bdl-8`, `eld-19`,
  `md-1`, `que-7`, `que-12`, `ras-2` and `tim-9`.

Four rules follow HL7's validator where R4's text is laxer. It refuses an OID as short as
`urn:oid:1.2.3`, a processing instruction before the resource, a paging link outside a search or
history, and an inline element inside itself, such as `<b>` in `<b>`.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Evidence, evidence
from clinsuite.validators.fhir import reading, rules
from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.memory import collector_paused
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.common import MAX_DEPTH
from clinsuite.validators.fhir.reading.json_lines import add_lines
from clinsuite.validators.fhir.report import Fault, Report, UnreadableError
from clinsuite.validators.fhir.result import Issue, ValidationResult

# Faults past which everything is still read.
_LOSSLESS = frozenset(
    f"fhir.{rule}"
    for rule in (
        *("element-order", "namespace", "encoding", "processing-instruction"),
        *("schema-location", "array-expected", "no-array"),
    )
)


@dataclass(frozen=True, slots=True)
class Document:
    text: str
    root: Node | None
    """None if it could not be read; the report then says why."""
    report: Report
    unread: Sequence[frozenset[str]] = ()
    """The names of the elements on the way to each part that reading may have dropped."""


def validate_document(
    document: str | bytes | dict[str, Any],
    definitions: Definitions,
    profiles: Sequence[str] = (),
    base_only: bool = False,
) -> ValidationResult:
    parsed = read_document(document, definitions)
    faults = find_faults(parsed, profiles, base_only)
    if not isinstance(document, dict):
        locate(parsed, faults)
    return as_result(faults)


def as_result(faults: Sequence[Fault], lines_above: int = 0) -> ValidationResult:
    issues = (Issue(f.severity, as_evidence(f, lines_above), f.checked) for f in faults)
    return ValidationResult(tuple(sorted(issues, key=lambda issue: issue.line or 0)))


def read_document(document: str | bytes | dict[str, Any], definitions: Definitions) -> Document:
    report = Report()
    try:
        text = reading.decode(_as_json(document) if isinstance(document, dict) else document)
        with collector_paused(text):
            root = reading.read(text, definitions, report)
        is_whole = all(fault.key in _LOSSLESS for fault in report.faults)
        return Document(text, root, report, () if is_whole else report.damaged_paths(root))
    except UnreadableError as error:
        report = Report()
        report.add(error.fault)
        return Document("", None, report)


def find_faults(
    document: Document, profiles: Sequence[str] = (), base_only: bool = False
) -> list[Fault]:
    """Apply the base rules, these profiles and those that the document claims. Call it once."""
    root, report = document.root, document.report
    if root is None:
        return report.faults
    with collector_paused(document.text):
        rules.check(root, report)
        claims = [(root, url) for url in profiles] + ([] if base_only else report.claims)
        if claims and not report.is_full:
            from clinsuite.validators.fhir.profiles.claims import check_claims

            check_claims(claims, report)
    return report.faults


def locate(document: Document, faults: Sequence[Fault]) -> None:
    if not reading.is_xml(document.text):
        add_lines(document.text, faults)


def as_evidence(fault: Fault, lines_above: int = 0) -> Evidence:
    node = fault.node
    line = fault.line or (node.line if node else None)
    path = ".".join(filter(None, [node.path, fault.child[:100]])) if node else ""
    args = {name: storable(str(value)) for name, value in fault.args.items()}
    return evidence(fault.key, line=line and line + lines_above, path=storable(path), **args)


def _as_json(members: dict[str, Any]) -> str:
    try:
        return json.dumps(members, default=_as_number)
    except RecursionError:
        raise UnreadableError("too-deep", limit=MAX_DEPTH) from None
    except (TypeError, ValueError) as error:
        raise UnreadableError("json-syntax", detail=error) from None


def _as_number(value: object) -> float:
    if isinstance(value, Decimal):
        return float(value)
    raise TypeError(f"{type(value).__name__} is not a JSON type")
