"""Shows whether the models reach what `suite.toml` requires of them."""

from collections.abc import Sequence

from clinsuite.reports.acceptance import Acceptance
from clinsuite.reports.acceptance_words import measure_cells, measure_header, series_remark
from clinsuite.reports.document import Block, Bullets, Inline, Paragraph, Strong, Table, section
from clinsuite.reports.places import model_link
from clinsuite.reports.wording import NO_FIGURE, Words


def acceptance_overview(verdicts: Sequence[Acceptance], words: Words) -> list[Block]:
    """Return a row for each model, with its verdict in all and in each series."""
    by_model: dict[str, list[Acceptance]] = {}
    for own in verdicts:
        by_model.setdefault(own.contestant.slug, []).append(own)
    rows: list[list[Inline]] = [
        [
            model_link(own[0].contestant),
            Strong(words(f"acceptance.{own[0].model_verdict}")),
            _oldest(own),
            "\n".join(_remark(each, words) for each in own),
        ]
        for own in by_model.values()
    ]
    keys = ("report.model", "acceptance.verdict", "acceptance.oldest", "report.remarks")
    table = Table([*map(words, keys)], rows)
    return section(words("acceptance.title"), table, Paragraph(words("acceptance.help")))


def acceptance_of_model(verdicts: Sequence[Acceptance], words: Words) -> list[Block]:
    """Return one model's verdict, and each figure against its limit."""
    if not verdicts:
        return []
    rows = [[str(own.series), *measure_cells(m, words)] for own in verdicts for m in own.measures]
    verdict = Strong(words(f"acceptance.{verdicts[0].model_verdict}"))
    oldest = words("acceptance.oldest_is", date=_oldest(verdicts))
    return section(
        words("acceptance.title"),
        Paragraph((verdict, " · ", oldest)),
        Table([words("report.series"), *measure_header(words)], rows),
        Bullets([_remark(own, words) for own in verdicts]),
        Paragraph(words("acceptance.help")),
    )


def _remark(own: Acceptance, words: Words) -> str:
    return series_remark(own).text(words.language).replace("`", "")


def _oldest(verdicts: Sequence[Acceptance]) -> str:
    return min(filter(None, (own.oldest_answer for own in verdicts)), default=NO_FIGURE)[:10]
