"""Tabulates the profile rules and the codes that each model gets wrong most."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from clinsuite.judges.grades import Evidence, Grade
from clinsuite.kinds.rubric.faults import in_words
from clinsuite.reports.document import Block, Inline, Mono, Paragraph, Table, section
from clinsuite.reports.faults import commonest
from clinsuite.reports.places import model_link
from clinsuite.reports.standings import Standing
from clinsuite.reports.tally import Mistake
from clinsuite.reports.wording import Words
from clinsuite.validators.fhir.summaries import profile_rule

MOST_OF_A_MODEL = 10


def mistakes(grade: Grade) -> Iterator[tuple[Mistake, object]]:
    for found in grade.broken_rules:
        yield ("rule", *profile_rule(found.key, found.args)), found
    for code in grade.wrong_codes:
        yield ("code", *code), code


def profile_tables(standings: Sequence[Standing], words: Words) -> list[Block]:
    def rule_cells(found: Evidence) -> list[Inline]:
        name = found.args["profile"].rpartition("/")[2]
        short = replace(found, args=found.args | {"profile": name})
        return [Mono(found.args["element"]), in_words(short, words)]

    def table(kind: str, columns: Sequence[str], cells: Callable[[Any], list[Inline]]) -> Table:
        rows = [
            [
                model_link(standing.contestant),
                *cells(own.seen.detail),
                words.count_cell(own.runs),
                own.link,
            ]
            for standing in standings
            for own in commonest([standing], kind)[:MOST_OF_A_MODEL]
        ]
        header = ["report.model", *columns, "report.runs", "rubric.example"]
        return Table(list(map(words, header)), rows)

    return [
        *section(
            words("rubric.profile_rules"),
            Paragraph(words("rubric.profile_rules_help", n=MOST_OF_A_MODEL)),
            table("rule", ["rubric.element", "report.finding"], rule_cells),
        ),
        *section(
            words("rubric.wrong_codes"),
            Paragraph(words("rubric.wrong_codes_help", n=MOST_OF_A_MODEL)),
            table("code", ["rubric.code", "rubric.system"], lambda code: [Mono(code[1]), code[0]]),
        ),
    ]
