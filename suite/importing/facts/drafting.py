"""Reads what a FHIR document says as facts, and names what could not be read."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_bytes
from clinsuite.importing.facts.table import FactTable, StatedFact, Unread
from clinsuite.judges.core import Attempt
from clinsuite.judges.replies import Reply
from clinsuite.validators.answer import Answer
from clinsuite.validators.facts.model import Fact
from clinsuite.validators.facts.reading import facts_in
from clinsuite.validators.facts.reading.elements import target_of
from clinsuite.validators.facts.wording import fields, left_out
from clinsuite.validators.facts.words import LANGUAGES
from clinsuite.validators.fhir import reading
from clinsuite.validators.fhir.checks import MAX_EVIDENCE, lines_of, read_answer, source
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.reading.common import MAX_BYTES
from clinsuite.validators.fhir.report import UnreadableError
from clinsuite.validators.fhir.validation import as_evidence, locate, read_document

_NO_FACT = ("{}: kein Fakt", "{}: no fact", "{}：不是事实")
_NOTE = ("Anmerkung „{}“", "note “{}”", "备注“{}”")


def fact_table(document: str | bytes | dict[str, Any] | Path, language: str) -> FactTable:
    """Return the facts of XML, JSON, NDJSON or a model's answer. A `Path` is read as a file."""
    place = str(document) if isinstance(document, Path) else "The document"
    text = _text_of(document, place)
    reply = Attempt.of(Reply(text)).answer
    above = text.count("\n", 0, max(text.rfind(reply), 0))
    answer = _as_one_document(Answer(reply))
    parsed = answer.derived(read_answer)
    faults = parsed.report.faults[:MAX_EVIDENCE] if parsed.unread or not parsed.root else []
    if parsed.root is not None:
        locate(parsed, faults)
    lost = [as_evidence(fault, above + answer.derived(source)[1]) for fault in faults]
    if parsed.root is None:
        raise InputError(f"{place} holds no FHIR that can be read: {lost[0].text('en')}")
    facts = facts_in(parsed.root)
    stated = [(fact, written) for fact in facts if (written := fields(fact, language))]
    unread = list(dict.fromkeys(_unread(parsed.root, facts, language)))
    nodes = [*(fact.node for fact, _ in stated), *(node for node, _ in unread)]
    lines = {
        n: line and line + above for n, line in zip(nodes, lines_of(answer, nodes), strict=True)
    }
    notes = [Unread(lines[node], " ".join(text.split())) for node, text in unread]
    notes += [Unread(each.line, each.message(language)) for each in lost]
    return FactTable(
        tuple(StatedFact(lines[fact.node], fact.kind, written) for fact, written in stated),
        tuple(sorted(notes, key=lambda note: note.line or 0)),
        language,
    )


def _text_of(document: str | bytes | dict[str, Any] | Path, place: str) -> str:
    if isinstance(document, dict):
        return read_document(document, Answer("").definitions).text
    content = read_bytes(document, MAX_BYTES) if isinstance(document, Path) else document
    try:
        return reading.decode(content).replace("\r\n", "\n")
    except UnreadableError as error:
        raise InputError(f"{place}: {as_evidence(error.fault).text('en')}") from None


def _as_one_document(answer: Answer) -> Answer:
    """Return NDJSON as a Bundle with the same lines, so that its references resolve."""
    text, above = answer.derived(source)
    lines = [line.strip() for line in text.split("\n")]
    filled = [number for number, line in enumerate(lines) if line]
    if len(filled) < 2 or not all(lines[n][0] == "{" and lines[n][-1] == "}" for n in filled):
        return answer
    for number in filled:
        lines[number] = f'{{"resource": {lines[number]}}},'
    lines[filled[0]] = '{"resourceType": "Bundle", "entry": [' + lines[filled[0]]
    return Answer("\n" * above + "\n".join(lines).rstrip().removesuffix(",") + "]}")


def _unread(root: Node, facts: Sequence[Fact], language: str) -> Iterator[tuple[Node, str]]:
    number = LANGUAGES.index(language)
    read = {fact.resource for fact in facts}
    for fact in facts:
        yield from left_out(fact, language)
    used = {target_of(resource.one("medication")) for resource in read}
    for resource in _resources(root):
        if resource.type == "Bundle" or resource in used:
            continue
        # A dosage step may have been joined to that of another resource.
        if resource in read or any(own.resource is resource for own in facts_in(resource)):
            for note in resource.all("note", "text"):
                yield note, _NOTE[number].format((note.value or "")[:100])
        else:
            yield resource, _NO_FACT[number].format(resource.type)


def _resources(resource: Node) -> Iterator[Node]:
    yield resource
    for inner in (*resource.all("entry", "resource"), *resource.all("contained")):
        yield from _resources(inner)
