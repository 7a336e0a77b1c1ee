"""Tabulates criteria, labels and FHIR rules, counted over runs."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clinsuite.judges.grades import LABELS, Evidence, Grade
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import violations
from clinsuite.kinds.rubric.criterion_words import (
    MAX_UNFOLDED_FACTS,
    criterion_cell,
    is_single_fact,
    text_of,
)
from clinsuite.kinds.rubric.faults import CRITERION, FHIR_RULE, in_words
from clinsuite.reports.document import (
    Authored,
    Block,
    Details,
    Inline,
    Link,
    Mono,
    Number,
    Paragraph,
    Table,
    section,
)
from clinsuite.reports.faults import commonest, example_link
from clinsuite.reports.places import model_link
from clinsuite.reports.plots import heat_map
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.tally import REFUSAL, Tally
from clinsuite.reports.wording import NO_FIGURE, Words

MOST_MISSED = 15

_Wording = tuple[str, str]
"""`must` or `fail`, and the text: cases that share a criterion may number it differently."""


def marks(case: RubricCase, grade: Grade) -> Iterator[str]:
    if grade.label:
        yield f"label:{grade.label}"
    if grade.ceiling == "not_answered":
        return
    yield "checked"
    yield from (f"against:{id}" for id in violations(case, grade.criteria))
    yield from (f"undecided:{id}" for id, own in grade.criteria.items() if own.applies is None)


def criteria_by_model(case: RubricCase, board: Board, words: Words) -> list[Block]:
    tallies = [s.tallies[0] for s in board.standings if s.tallies[0].attempts_with("checked")]
    rows: dict[str, list[Inline]] = {
        c.id: [criterion_cell(case, c, words), *(_in_favour(t, c.id, words) for t in tallies)]
        for c in case.criteria
        if tallies
    }
    facts = [criterion.id for criterion in case.musts if tallies and is_single_fact(criterion)]
    facts.sort(key=lambda id: -sum(tally.marks.get(f"against:{id}", 0) for tally in tallies))
    folded = [rows.pop(id) for id in facts[MAX_UNFOLDED_FACTS:]]
    header: list[Inline] = [words("rubric.criterion"), *(model_link(t.contestant) for t in tallies)]
    rest = Details(words("rubric.rarer_facts", n=len(folded)), [Table(header, folded)])
    return section(
        words("rubric.criteria_by_model"),
        Paragraph(words("rubric.criteria_help")),
        Table(header, list(rows.values())),
        *([rest] if folded else []),
    ) + _refusals(board.standings, words)


def weak_points(standings: Sequence[Standing], words: Words) -> list[Block]:
    return [
        *_labels(standings, words),
        *_refusals(standings, words),
        *_most_missed(standings, words),
        *_fhir_rules(standings, words),
    ]


def _against_and_decided(tally: Tally, id: str) -> tuple[int, int]:
    decided = tally.attempts_with("checked") - tally.attempts_with(f"undecided:{id}")
    return tally.attempts_with(f"against:{id}"), decided


def _refusals(standings: Sequence[Standing], words: Words) -> list[Block]:
    rows: list[list[Inline]] = []
    for standing in (standing for standing in standings if standing.total("refused")):
        (found,), answers = commonest([standing], REFUSAL[0]), standing.total("answered")
        share = Number(words("report.some_of", some=found.runs, n=answers), found.runs / answers)
        rows.append([model_link(standing.contestant), share, found.link])
    header = [words(key) for key in ("report.model", "report.runs", "rubric.example")]
    return section(
        words("rubric.refusals"), Paragraph(words("rubric.refusals_help")), Table(header, rows)
    )


def _in_favour(tally: Tally, id: str, words: Words) -> Number:
    against, decided = _against_and_decided(tally, id)
    if not decided:
        return Number(words("rubric.undecided"))
    share = 1 - against / decided
    sign = "✓" if not against else "✗" if against == decided else "◐"
    return Number(
        f"{sign} {words.decimal(decided - against)}/{words.decimal(decided)}", share, share
    )


def _labels(standings: Sequence[Standing], words: Words) -> list[Block]:
    labels = LABELS[::-1]
    rows: list[list[Inline]] = [
        [
            model_link(standing.contestant),
            *(words.count_cell(standing.marks[f"label:{label}"]) for label in labels),
            *(words.count_cell(standing.total(name)) for name in ("judge_errors", "open")),
        ]
        for standing in standings
        if standing.answered
    ]
    keys = ["report.model", *(f"labels.{label}" for label in labels)]
    header = [words(key) for key in (*keys, "report.judge_errors", "report.open")]
    return section(words("rubric.labels"), Table(header, rows))


def _parallel_key(case: RubricCase) -> tuple[object, ...]:
    """Return a key that is equal for translations of one case whose criteria correspond."""
    return case.stem, *(tuple(c.id for c in criteria) for criteria in (case.musts, case.failures))


def _versions_to_show(
    standings: Sequence[Standing], words: Words
) -> dict[tuple[object, ...], RubricCase]:
    """Pick one translation of each case, in the reader's language if possible.

    Translations of a criterion then count as one.
    """
    versions: dict[tuple[object, ...], RubricCase] = {}
    for case in (tally.case for standing in standings for tally in standing.tallies):
        assert isinstance(case, RubricCase)
        if (key := _parallel_key(case)) not in versions or case.language == words.language:
            versions[key] = case
    return versions


def _most_missed(standings: Sequence[Standing], words: Words) -> list[Block]:
    against: list[Counter[_Wording]] = [Counter() for _ in standings]
    decided: list[Counter[_Wording]] = [Counter() for _ in standings]
    example: dict[_Wording, Link] = {}
    wordings = {
        key: [
            (criterion.id, (side, text_of(shown, criterion, words)))
            for side, criteria in (("must", shown.musts), ("fail", shown.failures))
            for criterion in criteria
        ]
        for key, shown in _versions_to_show(standings, words).items()
    }
    for index, standing in enumerate(standings):
        for tally in standing.tallies:
            assert isinstance(tally.case, RubricCase)
            for id, wording in wordings[_parallel_key(tally.case)]:
                misses, runs = _against_and_decided(tally, id)
                decided[index][wording] += runs
                if misses:
                    against[index][wording] += misses
                    if wording not in example:
                        example[wording] = example_link(tally, tally.mistakes[CRITERION, id])
    totals = {w: (sum(own[w] for own in against), sum(own[w] for own in decided)) for w in example}
    worst = sorted(totals, key=lambda w: (-totals[w][0], totals[w][1]))[:MOST_MISSED]
    rows: list[list[Inline]] = []
    heat = []
    for number, wording in enumerate(worst, start=1):
        side, text = wording
        misses, runs = totals[wording]
        rows.append(
            [
                words.count_cell(number),
                Authored(text),
                words(f"rubric.side_{side}"),
                Number(words("report.some_of", some=misses, n=runs), misses / runs),
                example[wording],
            ]
        )
        pairs = zip(against, decided, strict=True)
        shares = [a[wording] / d[wording] if d[wording] else None for a, d in pairs]
        heat.append((f"{number}. {text}", shares))
    columns = ("number", "criterion", "side", "runs_against", "example")
    titles = [standing.contestant.title for standing in standings]
    return section(
        words("rubric.most_missed"),
        Table([words(f"rubric.{name}") for name in columns], rows),
        *heat_map("criteria", words("rubric.heat_map"), titles, heat, words),
    )


def _fhir_rules(standings: Sequence[Standing], words: Words) -> list[Block]:
    broken = [{own.mistake: own.runs for own in commonest([s], FHIR_RULE)} for s in standings]
    rows: list[list[Inline]] = []
    for found in commonest(standings, FHIR_RULE)[:MOST_MISSED]:
        key, _, own_id = found.mistake[1].partition(":")
        issue = found.seen.detail
        assert isinstance(issue, Evidence)
        counts = (
            words.count_cell(own.get(found.mistake, 0)) if s.answered else Number(NO_FIGURE)
            for s, own in zip(standings, broken, strict=True)
        )
        rule = Mono(own_id or key.partition(".")[2])
        rows.append([rule, (in_words(issue, words), "\n", found.link), *counts])
    header = [words("rubric.rule"), words("rubric.finding_in_example")]
    return section(
        words("rubric.fhir_rules"),
        Paragraph(words("rubric.fhir_rules_help")),
        Table([*header, *(model_link(standing.contestant) for standing in standings)], rows),
    )
