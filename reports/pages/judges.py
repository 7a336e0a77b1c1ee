"""Shows whether the judges can be believed."""

from collections.abc import Mapping, Sequence

from clinsuite.judges.grades import JudgeInfo
from clinsuite.reports.document import Block, Inline, Mono, Notice, Number, Table, section
from clinsuite.reports.results import JudgeRecord
from clinsuite.reports.standings import Standing, graded_alike
from clinsuite.reports.tally import Panel
from clinsuite.reports.wording import NO_FIGURE, Words

SHORT_HASH = 12


def judge_notices(standings: Sequence[Standing], words: Words) -> list[Block]:
    return [Notice(text) for text in judge_warnings(standings, words)]


def judge_warnings(standings: Sequence[Standing], words: Words) -> list[str]:
    doubts, self_graded = [], []
    for standing in standings:
        model = standing.contestant
        for judge in (judge for panel in standing.panels for judge in panel):
            if judge.exam != "passed":
                doubts.append(words(f"report.judge_{judge.exam}", judge=judge.name))
        for judge in standing.own_judges:
            self_graded.append(words("report.self_graded", judge=judge.name, model=model.title))
    warnings = list(dict.fromkeys([*doubts, *self_graded]))
    if not graded_alike(standings):
        warnings.append(words("report.different_judges", judges=_who_judged(standings, words)))
    for name in ("judge_errors", "short_panels", "overridden", "suspended"):
        if n := sum(standing.total(name) for standing in standings):
            warnings.append(words(f"report.{name}_notice", n=n))
    return warnings


def judges_section(judges: Mapping[JudgeInfo, JudgeRecord], words: Words) -> list[Block]:
    rows: list[list[Inline]] = [
        [
            judge.name,
            words(f"report.exam_{judge.exam}"),
            words.count_cell(record.asked),
            words.count_cell(record.failed),
            _dissents(record, words),
            Mono(judge.key[:SHORT_HASH]),
        ]
        for judge, record in sorted(judges.items(), key=lambda item: (item[0].name, item[0].key))
    ]
    columns = ("judge", "exam", "asked", "without_verdict", "dissents", "settings_hash")
    return section(words("report.judges"), Table([words(f"report.{c}") for c in columns], rows))


def _dissents(record: JudgeRecord, words: Words) -> Number:
    if not record.in_panel:
        return Number(NO_FIGURE)
    text = words("report.some_of", some=record.dissents, n=record.in_panel)
    return Number(text, record.dissents / record.in_panel)


def _who_judged(standings: Sequence[Standing], words: Words) -> str:
    keys = {(j.name, j.key) for standing in standings for panel in standing.panels for j in panel}
    has_namesakes = len({name for name, _ in keys}) < len(keys)

    def members(panel: Panel) -> str:
        return " + ".join(f"{j.name} [{j.key[:8]}]" if has_namesakes else j.name for j in panel)

    return words("report.separator").join(
        f"{standing.contestant.title} ← {', '.join(dict.fromkeys(map(members, standing.panels)))}"
        for standing in standings
        if standing.panels
    )
