"""An answer as an XML document: one parse, and the checks that need no knowledge of FHIR."""

import re
from dataclasses import dataclass, replace

from lxml import etree

from clinsuite.validators.answer import Answer
from clinsuite.validators.evidence import Evidence, Finding, evidence, unreadable
from clinsuite.validators.fences import XML, document_block
from clinsuite.validators.registry import check

MAX_CHARACTERS = 8_000_000

_DOCTYPE = re.compile(r"(?:\s+|<\?.*?\?>|<!--.*?-->)*+(?=<!DOCTYPE)", re.DOTALL | re.IGNORECASE)
_MARKUP = re.compile(r"<(?:\?xml|!|[^\W\d])")
_POSITION = re.compile(r", line \d+, column \d+$")
# The answer is text already, so the encoding that it declares says nothing. lxml locks a parser
# while it is in use, so threads may share it.
_PARSER = etree.XMLParser(
    encoding="utf-8", resolve_entities=False, remove_comments=True, remove_pis=True
)


@dataclass(frozen=True, slots=True)
class Document:
    root: etree._Element | None
    lines_above: int = 0
    fault: Evidence | None = None
    """Why there is no root."""
    prose: Evidence | None = None
    """Text around the document."""
    text: str = ""
    """What the root was parsed from."""

    def line(self, element: etree._Element) -> int:
        return self.lines_above + (element.sourceline or 1)


def read_document(answer: Answer) -> Document:
    """For `Answer.derived`. A document amid prose is still read, so that prose is one finding."""
    body, above = answer.body, answer.lines_above_body
    if len(body) > MAX_CHARACTERS:
        return Document(None, fault=evidence("xml.too_long", limit=MAX_CHARACTERS))
    whole = _parse(body, above)
    if whole.root is not None:
        return whole
    # The answer as it came: of two fences, the body lacks the first opening and the last closing.
    text = answer.text
    if not (spans := _spans(text)):
        return Document(None, fault=evidence("xml.no_markup", line=above + 1, text=body[:60]))
    attempts = []
    for start, end in spans:
        part = _parse(text[start:end], text.count("\n", 0, start))
        if part.root is not None:
            return replace(part, prose=_prose(answer, start, end))
        attempts.append(part)
    return whole if text.lstrip().startswith("<") else attempts[0]


def _spans(text: str) -> list[tuple[int, int]]:
    """Return where a document may stand in other text: in a fence, or between the outer tags."""
    spans = []
    if block := document_block(text, XML):
        spans.append((block.start, block.start + len(block.text)))
    if markup := _MARKUP.search(text):
        spans.append((markup.start(), text.rfind(">", markup.start()) + 1 or len(text)))
        # A document without a fence, and after it a fenced excerpt.
        if block and (end := text.rfind(">", markup.start(), text.find("```"))) > 0:
            is_longer = end - markup.start() > len(block.text)
            spans[:0] = [(markup.start(), end + 1)] if is_longer else []
    return spans


def _prose(answer: Answer, start: int, end: int) -> Evidence:
    """Return the first line of the body that stands outside the document."""
    text = answer.text
    at = text.find(answer.body)
    stop = start if at < start else len(text)
    if at >= start:
        at = len(text) - len(text[end:].lstrip())
    line = 1 + text.count("\n", 0, at)
    return evidence("xml.prose", line=line, text=text[at:stop].partition("\n")[0][:60])


def _parse(text: str, above: int) -> Document:
    if doctype := _DOCTYPE.match(text):
        line = above + 1 + text.count("\n", 0, doctype.end())
        return Document(None, fault=evidence("xml.dtd", line=line))
    try:
        return Document(etree.fromstring(text.encode(errors="replace"), _PARSER), above, text=text)
    except etree.XMLSyntaxError as error:
        if error.code == etree.ErrorTypes.ERR_NO_MEMORY:
            raise MemoryError(error.msg) from None
        problem = " ".join(_POSITION.sub("", error.msg or "").split())[:160]
        line = above + (error.lineno or 1)
        return Document(None, fault=evidence("xml.malformed", line=line, problem=problem))


@check("xml.well_formed")
def well_formed(answer: Answer) -> Finding:
    """The answer holds a well-formed XML document without a DTD. Prose around it is let pass."""
    document = answer.derived(read_document)
    if document.root is None:
        return Finding(False, (document.fault,) if document.fault else ())
    return Finding(True, (evidence("xml.well_formed", line=document.line(document.root)),))


@check("xml.only")
def only(answer: Answer) -> Finding:
    """The answer is one well-formed XML document and nothing else.

    One enclosing code fence, the XML declaration and comments are allowed. A DTD is refused.
    """
    prose = answer.derived(read_document).prose
    return Finding(False, (prose,)) if prose else answer.derived(well_formed)


@check("xml.root")
def root(answer: Answer, name: str, namespace: str | None = None) -> Finding:
    """The root element has this `name` and, if one is given, this `namespace` URI."""
    document = answer.derived(read_document)
    if document.root is None:
        return unreadable()
    uri, _, found = str(document.root.tag).removeprefix("{").rpartition("}")
    line = document.line(document.root)
    if found != name:
        return Finding(False, (evidence("xml.other_root", line=line, found=found, name=name),))
    if namespace is not None and uri != namespace:
        return Finding(False, (other_namespace(name, uri, namespace, line),))
    return Finding(True, (evidence("xml.root", line=line, name=name),))


def other_namespace(name: str, found: str, expected: str, line: int) -> Evidence:
    key = "xml.other_namespace" if found else "xml.no_namespace"
    return evidence(key, line=line, name=name, found=found, expected=expected)
