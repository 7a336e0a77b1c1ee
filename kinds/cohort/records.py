"""Shows the records of the patients that a run got wrong, or failed on."""

import json
from collections.abc import Sequence

from clinsuite.kinds.cohort.case import CohortCase
from clinsuite.kinds.cohort.criterion import Criterion
from clinsuite.kinds.cohort.outcome import Outcome
from clinsuite.reports.document import Block, Code, Details, Paragraph
from clinsuite.reports.wording import Words

MAX_RECORDS = 20
"""Of the wrongly found patients of a run, and again of the missed ones."""


def failed_record(case: CohortCase, outcome: Outcome, words: Words) -> list[Block]:
    if not outcome.patient:
        return []
    title = Paragraph(words("cohort.record_of", patient=outcome.patient))
    return [title, _record(case, outcome.patient, words)]


def mistaken_records(case: CohortCase, outcome: Outcome, words: Words) -> list[Block]:
    deciding = {entry.patient: entry.evidence for entry in case.gold}
    blocks: list[Block] = []
    for id in outcome.wrongly_found[:MAX_RECORDS]:
        inside = [_record(case, id, words), *_matched(outcome.matches.get(id, ()), words)]
        blocks.append(Details(words("cohort.wrong_record", patient=id), inside))
    for id in outcome.missed[:MAX_RECORDS]:
        inside = [_record(case, id, words)]
        if text := deciding.get(id):
            inside.insert(0, Paragraph(words("cohort.deciding", text=text)))
        blocks.append(Details(words("cohort.missed_record", patient=id), inside))
    more = sum(len(ids[MAX_RECORDS:]) for ids in (outcome.wrongly_found, outcome.missed))
    return [*blocks, Paragraph(words("report.more", n=more))] if more else blocks


def _record(case: CohortCase, id: str, words: Words) -> Block:
    if not (reports := Criterion.of(case).patients.get(id)):
        return Paragraph(words("cohort.no_record"))
    texts = []
    for report in reports:
        heading = " · ".join(str(report[key]) for key in ("topic", "timestamp") if report.get(key))
        texts.append(f"{heading}\n{report['text']}".strip())
    return Code("\n\n".join(texts))


def _matched(resources: Sequence[str], words: Words) -> list[Block]:
    if not resources:
        return [Paragraph(words("cohort.no_match_kept"))]
    return [Paragraph(words("cohort.matched")), *(Code(_indented(r), "json") for r in resources)]


def _indented(resource: str) -> str:
    try:
        return json.dumps(json.loads(resource), ensure_ascii=False, indent=2)
    except ValueError:  # It was cut.
        return f"{resource}…"
