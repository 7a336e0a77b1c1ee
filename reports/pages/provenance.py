"""Shows what the figures rest on, and what was left out of them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, replace

from clinsuite.catalog.cases import Case
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import Catalog
from clinsuite.judges.core import rubric_hash
from clinsuite.judges.fingerprint import grading_fingerprint
from clinsuite.judges.replies import Served
from clinsuite.reports.document import Block, Facts, Inline, Mono, Notice, Paragraph, Table, section
from clinsuite.reports.pages.cells import more
from clinsuite.reports.pages.differences import method_facts
from clinsuite.reports.pages.judges import SHORT_HASH
from clinsuite.reports.places import case_link, model_anchor, model_link
from clinsuite.reports.results import Results
from clinsuite.reports.standings import Board
from clinsuite.reports.wording import NO_FIGURE, Words
from clinsuite.store.records import Contestant, Stale

MAX_STALE_ROWS = 200
MAX_NAMED_CASES = 5


def lock_notice(cases: Iterable[Case], words: Words) -> list[Block]:
    ids = [case.id for case in cases if case.lock_fault]
    named = ", ".join(ids[:MAX_NAMED_CASES]) + (", …" if ids[MAX_NAMED_CASES:] else "")
    return [Notice(words("report.not_locked", n=len(ids), cases=named))] if ids else []


def stale_section(stale: Sequence[Stale], catalog: Catalog, words: Words) -> list[Block]:
    rows = [
        [
            case_link(catalog.cases[entry.case]) if entry.case in catalog.cases else entry.case,
            entry.contestant.title,
            words(f"report.{entry.cause}"),
            words.count_cell(entry.runs),
        ]
        for entry in stale[:MAX_STALE_ROWS]
    ]
    return section(
        words("report.stale"),
        Paragraph(words("report.stale_help", n=sum(entry.runs for entry in stale))),
        Table([words(f"report.{name}") for name in ("case", "model", "cause", "runs")], rows),
        *more(len(stale) - len(rows), words),
    )


def suspended_section(results: Results, words: Words) -> list[Block]:
    rows: list[list[Inline]] = [
        [
            replace(case_link(case), anchor=model_anchor(contestant)),
            words("report.run_title", model=contestant.title, repeat=repeat),
            words(f"labels.{override.label}"),
            override.reason,
            override.author or NO_FIGURE,
        ]
        for case, contestant, repeat, override in results.suspended[:MAX_STALE_ROWS]
    ]
    header = (
        "report.case",
        "report.model",
        "report.given_label",
        "report.reason_given",
        "report.author",
    )
    return section(
        words("report.suspended"),
        Paragraph(words("report.suspended_notice", n=len(results.suspended))),
        Table(list(map(words, header)), rows),
        *more(len(results.suspended) - len(rows), words),
    )


def served_section(served: Mapping[Served, int], words: Words) -> list[Block]:
    """List what the server said had answered. Columns that no reply filled are left out."""
    names = ("served_model", "served_fingerprint", "served_file", "served_revision")
    counts = sorted((astuple(each), answers) for each, answers in served.items())
    filled = [index for index in range(len(names)) if any(texts[index] for texts, _ in counts)]
    rows: list[list[Inline]] = [
        [*(Mono(texts[i]) if texts[i] else NO_FIGURE for i in filled), words.count_cell(answers)]
        for texts, answers in counts[:MAX_STALE_ROWS]
        if filled
    ]
    header = [words(f"report.{name}") for name in (*(names[i] for i in filled), "runs")]
    return section(
        words("report.served"), Table(header, rows), *more(len(counts) - len(rows), words)
    )


def settings_of(contestant: Contestant, words: Words) -> list[tuple[str, Inline]]:
    sampling = json.dumps(contestant.sampling, ensure_ascii=False, sort_keys=True)
    unset = NO_FIGURE if contestant.code else words("report.unset")
    protocol = (" ", words("report.text_protocol")) if contestant.tool_calling == "text" else ()
    return [
        (words("report.model_id"), (Mono(contestant.model), *protocol)),
        (words("report.endpoint"), Mono(contestant.endpoint) if contestant.endpoint else NO_FIGURE),
        (
            words("report.sampling"),
            Mono(sampling) if contestant.sampling else unset,
        ),
        (words("report.settings_hash"), Mono(contestant.key[:SHORT_HASH])),
    ]


def provenance_section(boards: Sequence[Board], results: Results, words: Words) -> list[Block]:
    if not boards:
        return []
    cases = [case for board in boards for case in board.cases]
    rubrics = [[c.id, results.rubric_hashes.get(c.id) or rubric_hash(c)] for c in cases]
    period = " – ".join(dict.fromkeys(results.period or [NO_FIGURE]))
    facts: list[tuple[str, Inline]] = [
        ("cases", words("report.some_of", some=len(cases), n=len(results.cases))),
        ("runs", words.decimal(results.runs)),
        ("period", period),
        ("release", ", ".join(sorted(results.versions)) or NO_FIGURE),
        (
            "graders",
            Mono(digest(sorted({grading_fingerprint(case.kind) for case in cases}))[:SHORT_HASH]),
        ),
        ("prompts_hash", Mono(digest([[case.id, case.request_hash] for case in cases]))),
        ("rubrics_hash", Mono(digest(rubrics))),
    ]
    contestants = sorted(results.contestants.values(), key=lambda contestant: contestant.title)
    settings = [dict(settings_of(contestant, words)) for contestant in contestants]
    return section(
        words("report.provenance"),
        Facts(
            [(words(f"report.{name}"), value) for name, value in facts]
            + method_facts(boards, words)
        ),
        Table(
            [words("report.model"), *settings[0]],
            [[model_link(c), *own.values()] for c, own in zip(contestants, settings, strict=True)],
        ),
    )
