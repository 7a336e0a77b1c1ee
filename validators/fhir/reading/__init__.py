"""Reads XML or JSON into one kind of tree, and reports what only that format can get wrong."""

from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.common import MAX_BYTES
from clinsuite.validators.fhir.reading.from_json import read_json
from clinsuite.validators.fhir.reading.from_xml import read_xml
from clinsuite.validators.fhir.report import Report, UnreadableError


def decode(document: str | bytes) -> str:
    if len(document) > MAX_BYTES:
        raise UnreadableError("too-large", limit=MAX_BYTES // 2**20)
    if isinstance(document, str):
        return document.removeprefix("\ufeff")
    try:
        return document.decode("utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise UnreadableError("encoding", error.object.count(b"\n", 0, error.start) + 1) from None


def is_xml(text: str) -> bool:
    return text.lstrip().startswith("<")


def read(text: str, definitions: Definitions, report: Report) -> Node:
    if is_xml(text):
        return read_xml(text, definitions, report)
    if text.lstrip().startswith(("{", "[")):
        return read_json(text, definitions, report)
    raise UnreadableError("not-a-document", 1)
