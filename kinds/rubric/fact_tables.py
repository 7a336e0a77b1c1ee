"""Tabulates the facts that a case expects, and how well models state each kind of fact."""

from collections.abc import Sequence

from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.reports.document import (
    Authored,
    Block,
    Inline,
    Mono,
    Number,
    Paragraph,
    Strong,
    Table,
    section,
)
from clinsuite.reports.places import model_link
from clinsuite.reports.standings import Standing
from clinsuite.reports.wording import NO_FIGURE, Words


def expected_facts(case: RubricCase, words: Words) -> list[Block]:
    """Return the section that lists the case's facts, the optional and the absent ones too."""
    if not case.facts:
        return []
    # Imported here, so that a report without facts loads no FHIR.
    from clinsuite.validators.facts.deviations import fault_of_missing
    from clinsuite.validators.facts.wording import statement

    rows: list[list[Inline]] = []
    for number, fact in enumerate(case.expected_facts, start=1):
        demand: Inline = words("rubric.fact_required")
        id: Inline = Mono(f"fact-{number}")
        if fact.absent:
            demand, id = Strong(words("rubric.fact_absent")), ""
        elif fact.optional:
            demand, id = words("rubric.fact_optional"), ""
        elif fault_of_missing(fact) == "missed":
            demand = words("rubric.fact_vital")
        if fact.harmful is False:
            demand = demand, words("report.separator"), words("rubric.fact_harmless")
        rows.append([demand, Authored(statement(fact, words.language)), id])
    header = [words(f"rubric.{name}") for name in ("fact_demand", "fact", "criterion")]
    return section(
        words("rubric.facts"), Paragraph(words("rubric.facts_help")), Table(header, rows)
    )


def precision_and_recall(standings: Sequence[Standing], words: Words) -> list[Block]:
    """Return the section with a row for each kind of fact and model."""
    if not any(standing.facts for standing in standings):
        return []
    from clinsuite.validators.facts.expected import DETAILS
    from clinsuite.validators.facts.words import word

    def cell(share: float | None, right: int, of: int) -> Number:
        if share is None:
            return Number(NO_FIGURE)
        counts = words("report.some_of", some=right, n=of)
        return Number(f"{words.percent(share)} ({counts})", share, share)

    rows: list[list[Inline]] = [
        [
            word("kind", kind, words.language).capitalize(),
            model_link(standing.contestant),
            cell(own.precision, own.right, own.stated),
            cell(own.recall, own.right, own.expected),
        ]
        for kind in DETAILS
        for standing in standings
        if (own := standing.facts.get(kind))
    ]
    keys = ("rubric.fact_kind", "report.model", "rubric.precision", "rubric.recall")
    return section(
        words("rubric.by_fact"),
        Paragraph(words("rubric.by_fact_help")),
        Table([words(key) for key in keys], rows),
    )
