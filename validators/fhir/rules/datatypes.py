"""Rules that the specification states in words for Identifier, Meta and Attachment."""

import base64
import hashlib

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report
from clinsuite.validators.fhir.resolving import is_absolute


def check_identifier(identifier: Node, report: Report) -> None:
    system, value = identifier.one("system"), identifier.one("value")
    if not system or not system.value or report.is_damaged(system):
        return
    if not is_absolute(system.value):
        report.error("system-absolute", system, value=system.value)
    elif system.value == "urn:ietf:rfc:3986" and value and not is_absolute(value.value or "a:a"):
        report.error("identifier-uri", value, value=value.value)


def check_meta(meta: Node, report: Report) -> None:
    for label in meta.all("security"):
        code = label.text("code")
        if code and not report.is_first((meta, label.text("system"), code)):
            report.error("security-repeated", label, value=code)


def check_attachment(attachment: Node, report: Report) -> None:
    encoded = attachment.text("data")
    if not encoded or report.is_damaged(attachment):
        return
    data = base64.b64decode(encoded)
    if (size := attachment.text("size")) and int(size) != len(data):
        report.error("attachment-size", attachment.all("size")[0], value=size, actual=len(data))
    if stated := attachment.text("hash"):
        digest = hashlib.sha1(data, usedforsecurity=False).digest()
        if base64.b64decode(stated) != digest:
            actual = base64.b64encode(digest).decode("ascii")
            report.error("attachment-hash", attachment.all("hash")[0], actual=actual)
