"""Shows a note with the words that each found, missed and invented defect is about."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from clinsuite.kinds.qc.case import QcCase
from clinsuite.kinds.qc.note_sections import Place, places
from clinsuite.kinds.qc.problems import Problem, labels_of
from clinsuite.reports.document import Block, Inline, Mark, Paragraph, joined
from clinsuite.reports.wording import Words

MAX_MARKED = 50
MAX_NOTE_CHARACTERS = 60_000
_PIECE_CHARACTERS = 1_000

_Style = Literal["found", "missed", "invented"]
_SIGNS: dict[_Style, str] = {"found": "✓", "missed": "✗", "invented": "?"}
_QUOTED = re.compile(r"""[“„「『‘"']([^“”„「」『』‘’"'\n]{2,200})[”“」』’"']""")


class _Span(NamedTuple):
    start: int
    end: int
    style: _Style
    rule: str


def marked_note(case: QcCase, details: Mapping[str, Any], words: Words) -> list[Block]:
    note = case.prompt[:MAX_NOTE_CHARACTERS]
    spans = list(dict.fromkeys(_spans(case, note, details)))
    tags: dict[int, list[Inline]] = defaultdict(list)
    for span in spans:
        tags[span.end].append(Mark(f"[{_SIGNS[span.style]} {span.rule}]", span.style))
    cuts = {*range(0, len(note), _PIECE_CHARACTERS), len(note), *tags, *(s.start for s in spans)}
    parts: list[Inline] = []
    for start, end in pairwise(sorted(cuts)):
        around = (span for span in spans if span.start <= start < span.end)
        inner = min(around, key=lambda span: span.end - span.start, default=None)
        parts.append(Mark(note[start:end], inner.style) if inner else note[start:end])
        parts += [(" ", joined(tags[end], " "), " ")] if end in tags else []
    key = [Mark(f"{sign} {words(f'qc.{style}')}", style) for style, sign in _SIGNS.items()]
    over = len(case.prompt) - len(note)
    return [
        Paragraph((joined(key, " · "), "\n", words("qc.marks_help"))),
        Paragraph(tuple(parts)),
        *([Paragraph(words("report.cut", n=over))] if over else []),
    ]


def _spans(case: QcCase, note: str, details: Mapping[str, Any]) -> Iterator[_Span]:
    sections = places(note)
    missed = {Problem.from_json(entry).triple for entry in details["missed"]}
    claims: list[tuple[_Style, Problem, list[str]]] = [
        ("missed" if label.triple in missed else "found", label, list(defect.evidence))
        for defect, label in zip(case.defects, labels_of(case), strict=True)
    ]
    for problem in map(Problem.from_json, details["invented"][:MAX_MARKED]):
        claims.append(("invented", problem, _QUOTED.findall(problem.description[:1000])))
    for style, problem, quotations in claims:
        section = sections.get(problem.field)
        found = [at for text in quotations if (at := _find(note, text, section))]
        # A claim that quotes nothing stands at the heading of its field, or else after the note.
        heading = (section.start, section.text_start) if section else (len(note), len(note))
        for start, end in found or [heading]:
            yield _Span(start, end, style, problem.rule_id[:40])


def _find(note: str, text: str, section: Place | None) -> tuple[int, int] | None:
    """Return where the words stand, if possible in the defect's own section."""
    start = note.find(text, section.start, section.end) if section else -1
    start = note.find(text) if start < 0 else start
    return (start, start + len(text)) if text.strip() and start >= 0 else None
