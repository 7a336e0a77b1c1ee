"""Tabulates the parts of the qc scores, and results by rule, field and issue type."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence

from clinsuite.judges.grades import Grade
from clinsuite.kinds.qc.case import QcCase, Rule
from clinsuite.kinds.qc.scoring import precision_recall_f1
from clinsuite.reports.document import (
    Block,
    Inline,
    Mono,
    Notice,
    Number,
    Paragraph,
    Table,
    joined,
    section,
)
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.wording import Words

OUTCOMES = ("found", "invented", "missed")
"""True positives, false positives, false negatives."""
_PARTS = ("rule_id", "field", "issue_type")
_UNKNOWN = ""
_RATES = ("precision", "recall", "f1")
_TRANSLATED = frozenset(
    {
        *("chief_complaint", "history_present", "history_past", "special_exam", "lab_exam"),
        *("diagnosis_list", "admission_diagnosis"),
        *("INFO_COMPLETENESS", "EXAM_RECORD_NORM", "CONSISTENCY", "DIAGNOSIS_QUALITY"),
    }
)

_Outcomes = dict[str, list[float]]


def marks(case: QcCase, grade: Grade) -> Iterator[str]:
    """Yield a mark for each defect. Names that a model made up are pooled, and add no rows."""
    known = [set(names) for names in zip(*map(_names, case.rules), strict=True)]
    for outcome in OUTCOMES:
        for number, entry in enumerate(grade.details.get(outcome, ())):
            names = [
                entry[part] if outcome != "invented" or entry[part] in names else _UNKNOWN
                for part, names in zip(_PARTS, known, strict=True)
            ]
            yield json.dumps([outcome, number, *names])


def name_of(name: str, words: Words) -> str:
    """Return a field or an issue type in words, with the name that answers must use."""
    return f"{words(f'qc.name_{name}')} ({name})" if name in _TRANSLATED else name


def score_parts(standings: Sequence[Standing], board: Board, words: Words) -> list[Block]:
    scored = [standing for standing in standings if standing.metrics]
    if not scored:
        return []

    def table(*columns: tuple[str, str]) -> Table:
        return Table(
            [words("qc.model"), *(words(f"qc.{heading}") for _, heading in columns)],
            [
                [
                    _title(standing, board, words),
                    *(words.percent_cell(standing.metrics[metric]) for metric, _ in columns),
                ]
                for standing in scored
            ],
        )

    def named(prefix: str, *others: str) -> list[tuple[str, str]]:
        return [*((prefix + rate, rate) for rate in _RATES), *((name, name) for name in others)]

    unreadable = [
        words("qc.unreadable", model=standing.contestant.title, n=count)
        for standing in scored
        if (count := round(sum(tally.totals.get("unreadable", 0) for tally in standing.tallies)))
    ]
    return [
        *section(
            words("qc.extract_parts"),
            *([Notice(joined(unreadable, "\n"))] if unreadable else []),
            table(*named("", "rouge_l", "score_extract")),
            Paragraph(words("qc.help_rates")),
            Paragraph(words("qc.help_baselines")),
        ),
        *section(
            words("qc.compliant_parts"),
            table(*named("compliance_", "score_compliant")),
            Paragraph(words("qc.help_all_deducted")),
            table(*named("all_deducted_", "score_compliant_all_deducted")),
        ),
    ]


def f1_of_all(board: Board, words: Words) -> list[Block]:
    standings = _graded(board)
    if not standings:
        return []
    blocks: list[Block] = []
    for part in _PARTS:
        outcomes = [_outcomes(standing, part) for standing in standings]
        rows = [
            [
                title,
                words.count_cell(max(each[name][0] + each[name][2] for each in outcomes)),
                *(_rates(each[name], words)[2] for each in outcomes),
            ]
            for name, title in _rows(board, part, outcomes, words)
        ]
        header = [words(f"qc.{part}"), words("qc.labelled")]
        header += [_title(standing, board, words) for standing in standings]
        blocks += section(words(f"qc.f1_by_{part}"), Table(header, rows))
    return blocks


def outcomes_of_model(standing: Standing, board: Board, words: Words) -> list[Block]:
    if not standing.total("graded"):
        return []
    blocks: list[Block] = []
    places = int(any(tally.graded > 1 for tally in standing.tallies))
    for part in _PARTS:
        outcomes = _outcomes(standing, part)
        rows = [
            [
                title,
                *(words.count_cell(count, places) for count in outcomes[name]),
                *_rates(outcomes[name], words),
            ]
            for name, title in _rows(board, part, [outcomes], words)
        ]
        header = [words(f"qc.{name}") for name in (part, *OUTCOMES, *_RATES)]
        blocks += section(words(f"qc.by_{part}"), Table(header, rows))
    return blocks


def outcomes_of_note(board: Board, words: Words) -> list[Block]:
    rows: list[list[Inline]] = []
    for standing in _graded(board):
        outcomes = sorted(_outcomes(standing, "rule_id").items())
        cells = (
            [
                Mono(id) if id else words("qc.unknown_rule")
                for id, counts in outcomes
                if counts[index]
            ]
            for index in range(len(OUTCOMES))
        )
        rows.append([_title(standing, board, words), *(joined(ids, "\n") or "–" for ids in cells)])
    header = [words(f"qc.{name}") for name in ("model", *OUTCOMES)]
    return section(words("qc.by_model"), Table(header, rows))


def _graded(board: Board) -> list[Standing]:
    return [each for each in (*board.standings, *board.baselines) if each.total("graded")]


def _outcomes(standing: Standing, part: str) -> _Outcomes:
    """Count found, invented and missed defects by name, averaged over repeats like the scores."""
    outcomes: _Outcomes = defaultdict(lambda: [0.0] * len(OUTCOMES))
    for tally in standing.tallies:
        for mark, runs in tally.marks.items():
            outcome, _, *names = json.loads(mark)
            outcomes[names[_PARTS.index(part)]][OUTCOMES.index(outcome)] += runs / tally.graded
    return outcomes


def _rows(
    board: Board, part: str, outcomes: Sequence[_Outcomes], words: Words
) -> list[tuple[str, Inline]]:
    """Return the names in the order of the rules, each with its title."""
    rules = {r.id: r for case in board.cases if isinstance(case, QcCase) for r in case.rules}
    names = dict.fromkeys(_names(rule)[_PARTS.index(part)] for rule in rules.values())
    names |= dict.fromkeys(sorted({name for each in outcomes for name in each}, reverse=True))

    def title(name: str) -> Inline:
        if name == _UNKNOWN:
            return words("qc.unknown_name")
        if name in _TRANSLATED:
            return name_of(name, words)
        is_rule = part == "rule_id" and name in rules
        return (Mono(name), " ", rules[name].title_in(words.language)) if is_rule else Mono(name)

    return [(name, title(name)) for name in names]


def _rates(counts: Sequence[float], words: Words) -> list[Number]:
    """Return cells for precision, recall and F1. With no label and no claim there is no figure."""
    precision, recall, f1 = precision_recall_f1(*counts)
    found, invented, missed = counts
    return [
        words.percent_cell(precision if found + invented else None),
        words.percent_cell(recall if found + missed else None),
        words.percent_cell(f1 if any(counts) else None, heat=True),
    ]


def _names(rule: Rule) -> tuple[str, str, str]:
    return rule.id, rule.field, rule.issue_type


def _title(standing: Standing, board: Board, words: Words) -> str:
    if standing in board.baselines:
        return words(f"qc.baseline_{standing.contestant.name}")
    return standing.contestant.title
