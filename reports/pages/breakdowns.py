"""Shows where a model is strong or weak, how reliable it is and what it costs."""

from collections.abc import Mapping, Sequence

from clinsuite.catalog.cases import Case
from clinsuite.catalog.loader import Catalog
from clinsuite.judges.core import kind_of
from clinsuite.reports.document import Block, Inline, Number, Paragraph, Table, section
from clinsuite.reports.pages.cells import more, name_cell, score_cell
from clinsuite.reports.pages.differences import language_gaps
from clinsuite.reports.places import series_link
from clinsuite.reports.plots import cost_plot
from clinsuite.reports.sections import sections_of
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.wording import Words

MAX_GROUPS = 50
PASS_POWERS = (1, 2, 3, 4, 5, 10)


def in_series(case: Case) -> list[str]:
    return [str(case.series)]


def series_breakdown(
    board: Board, shown: Sequence[Standing], catalog: Catalog, words: Words
) -> list[Block]:
    parts = board.split(in_series)
    names = {number: series_link(catalog.series[int(number)], words) for number in parts}
    return _breakdown("series", parts, names, shown, words)


def category_breakdown(board: Board, shown: Sequence[Standing], words: Words) -> list[Block]:
    if kind_of(board.cases[0]).pooled:
        return []  # on a category's few cases, even perfect answers may pool to 0 %
    parts = dict(sorted(board.split(_in_categories).items()))
    return _breakdown("category", parts, {name: name for name in parts}, shown, words)


def language_sections(board: Board, shown: Sequence[Standing], words: Words) -> list[Block]:
    parts = dict(sorted(board.split(_in_language).items()))
    names = {code: words(f"report.language_{code}") for code in parts}
    models = [standing for standing in shown if not standing.is_baseline]
    blocks = _breakdown("language", parts, names, shown, words)
    if blocks:
        blocks.insert(1, Paragraph(words("statistics.by_language_help")))
    return blocks + language_gaps(names, models, words)


def reliability(board: Board, shown: Sequence[Standing], words: Words) -> list[Block]:
    settled = [s for s in shown if s.is_settled and not s.is_baseline]
    repeats = max((min(tally.graded for tally in s.answered) for s in settled), default=0)
    powers = [k for k in PASS_POWERS if k <= repeats]
    if len(powers) < 2 or not sections_of(board.cases[0]).shows_reliability:
        return []
    rows = [[name_cell(s), *(words.percent_cell(s.pass_power(k)) for k in powers)] for s in settled]
    return section(
        words("report.reliability"),
        Paragraph(words("report.reliability_help")),
        Table([words("report.model"), *(f"pass^{k}" for k in powers)], rows),
    )


def breakdowns(board: Board, shown: Sequence[Standing], words: Words) -> list[Block]:
    sections = (category_breakdown, language_sections, reliability)
    return [block for build in sections for block in build(board, shown, words)]


def cost_section(board: Board, shown: Sequence[Standing], words: Words) -> list[Block]:
    rows, points = [], []
    for standing in shown:
        if not (answers := standing.total("answered")):
            continue
        own, judge = standing.usage, standing.judge_usage
        each = None if own.cost is None else own.cost / answers
        if each is not None and board.is_ranked(standing):
            points.append((standing.contestant.title, each, standing.metrics["score"]))
        rows.append(
            [
                name_cell(standing),
                score_cell(standing, words),
                words.money_cell(each),
                words.count_cell(own.seconds and own.seconds / answers, 1),
                Number(words.tokens(own), own.output_tokens),
                words.money_cell(own.cost),
                Number(words.tokens(judge), judge.output_tokens),
                words.money_cell(judge.cost),
            ]
        )
    columns = ["model", "score", "cost_each", "seconds_each"]
    columns += ["tokens", "cost", "judge_tokens", "judge_cost"]
    return section(
        words("report.cost_against_score"),
        Table([words(f"report.{name}") for name in columns], rows),
        *cost_plot(f"cost-{board.cases[0].kind}", points, words),
    )


def _in_categories(case: Case) -> Sequence[str]:
    return [name.casefold() for name in case.categories]


def _in_language(case: Case) -> list[str]:
    return [case.language]


def _breakdown(
    facet: str,
    parts: Mapping[str, Board],
    names: Mapping[str, Inline],
    shown: Sequence[Standing],
    words: Words,
) -> list[Block]:
    if len(parts) < 2:
        return []
    largest = set(sorted(parts, key=lambda name: -len(parts[name].cases))[:MAX_GROUPS])
    rows = []
    for name, part in parts.items():
        if name in largest:
            own = {s.contestant.slug: s for s in (*part.standings, *part.baselines)}
            cells = (_group_cell(own.get(s.contestant.slug), part, words) for s in shown)
            rows.append([names[name], words.count_cell(part.covered), *cells])
    header = [words(f"report.{facet}"), words("report.cases"), *map(name_cell, shown)]
    return section(
        words(f"report.by_{facet}"),
        Table(header, rows),
        *more(len(parts) - len(largest), words),
    )


def _group_cell(standing: Standing | None, part: Board, words: Words) -> Number:
    cell = score_cell(standing, words, heat=True)
    if standing and "score" in standing.intervals:
        cell.text += f" ({words.span(standing.intervals['score'])})"
    if standing and 0 < len(standing.answered) < part.covered:
        cell.text += "\n" + words("report.only_cases", some=len(standing.answered), n=part.covered)
    return cell
