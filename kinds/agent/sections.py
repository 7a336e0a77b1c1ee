"""Adds the sections of agent cases to the pages."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from clinsuite.judges.grades import Grade
from clinsuite.kinds.agent.case import AgentCase
from clinsuite.kinds.agent.criteria import Rule, is_violated, rules_of
from clinsuite.reports.document import (
    Authored,
    Block,
    Bullets,
    Code,
    Details,
    Facts,
    Inline,
    Mono,
    Paragraph,
    Strong,
    Table,
    joined,
    section,
)
from clinsuite.reports.faults import FAULT
from clinsuite.reports.pages.cells import name_cell
from clinsuite.reports.sections import Sections
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.tally import Mistake
from clinsuite.reports.wording import Words

MAX_SHOWN_CHANGES = 50
_FAULTS = ("unasked", "wrong-patient", "duplicate", "contraindicated", "misstated", "deleted")


class AgentSections(Sections[AgentCase]):
    metrics = {"score": "agent.success"}
    shows_reliability = True

    def grading(self, case: AgentCase, words: Words) -> str:
        return words("agent.grading")

    def topic(self, words: Words) -> str:
        return words("agent.topic")

    def mistakes(self, case: AgentCase, grade: Grade) -> Iterable[tuple[Mistake, object]]:
        sorts = [id for id in _FAULTS if _is_against(grade, id)]
        if not sorts and grade.score == 0:
            sorts = ["not_done"]
        return [((FAULT, f"agent.fault_{id}"), None) for id in sorts]

    def help(self, words: Words) -> Sequence[Block]:
        return [Paragraph(words("agent.help"))]

    def baseline_title(self, name: str, words: Words) -> str:
        return words(f"agent.{name}")

    def marks(self, case: AgentCase, grade: Grade) -> Iterable[str]:
        return [id for id in (*_FAULTS, "unfinished") if _is_against(grade, id)]

    def harm_evidence(self, case: AgentCase, grade: Grade, words: Words) -> Inline:
        rules = rules_of(case, words.language)
        harms = (rule for rule in rules if rule.is_harmful and _is_against(grade, rule.id))
        return joined([(Strong(own.text), "\n", _why(grade, own, words)) for own in harms], "\n")

    def definition(self, case: AgentCase, words: Words) -> Sequence[Block]:
        facts = [
            (words("agent.patient"), case.patient or "–"),
            (words("agent.now"), case.now.isoformat()),
            (words("agent.max_steps"), str(case.max_steps)),
        ]
        expected = [Paragraph(Authored(case.expected))] if case.expected else []
        blocks = section(words("agent.expected"), *expected, Facts(facts))
        rules = rules_of(case, words.language)
        for title, is_failure in (("musts", False), ("failures", True)):
            items = [_item(rule, words) for rule in rules if rule.is_failure is is_failure]
            blocks += section(words(f"agent.{title}"), Bullets(items))
        if case.solution:
            calls = "\n".join(f"{c.method} {c.url} {c.body}".strip() for c in case.solution.calls)
            shown = [Code(calls), Code(case.solution.answer)]
            blocks.append(Details(words("agent.solution"), shown))
        return blocks

    def run_blocks(
        self, case: AgentCase, answer: str, grade: Grade, words: Words
    ) -> Sequence[Block]:
        rules = [own for own in rules_of(case, words.language) if _is_against(grade, own.id)]
        violated = [[_item(rule, words), _why(grade, rule, words)] for rule in rules]
        calls = enumerate(grade.details.get("calls", ()), start=1)
        requests: list[list[Inline]] = [
            [str(n), Mono(f"{c['method']} {c['url']}"), str(c["status"] or "–")] for n, c in calls
        ]
        return [
            Table([words("agent.violated"), words("agent.evidence")], violated),
            Table(["#", words("agent.request"), words("agent.status")], requests),
            *_changes(grade.details, words),
            Paragraph(Strong(words("agent.answer"))),
            Code(answer),
        ]

    def overview_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return _conduct(board.standings, words)

    def series_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return _conduct(board.standings, words)

    def model_sections(self, standing: Standing, board: Board, words: Words) -> Sequence[Block]:
        return _conduct([standing], words)


def _is_against(grade: Grade, id: str) -> bool:
    return id in grade.criteria and is_violated(id, grade.criteria[id].applies)


def _item(rule: Rule, words: Words) -> Inline:
    mark = (", ", Strong(words("agent.harmful"))) if rule.is_harmful else ""
    return Authored(rule.text), " (", Mono(rule.id), mark, ")"


def _why(grade: Grade, rule: Rule, words: Words) -> str:
    return "\n".join(item.text(words.language) for item in grade.criteria[rule.id].evidence)


def _changes(details: dict[str, Any], words: Words) -> Iterator[Block]:
    from clinsuite.kinds.agent.changes import changes_in
    from clinsuite.validators.facts.wording import fields

    def stated(resource: object, facts: Sequence[Any]) -> str:
        lines = ("; ".join(map(": ".join, fields(own, words.language).items())) for own in facts)
        return "\n".join(lines) or (words("agent.no_fact") if resource else "–")

    if not (changes := changes_in(details)[:MAX_SHOWN_CHANGES]):
        yield Paragraph(words("agent.no_changes"))
        return
    yield Table(
        [words(f"agent.{name}") for name in ("changed", "before", "after")],
        [
            [Mono(c.key), stated(c.before, c.facts_before), stated(c.after, c.facts_after)]
            for c in changes
        ],
    )
    raw = json.dumps(details["changes"], ensure_ascii=False, indent=2)
    yield Details(words("agent.resources"), [Code(raw, "json")])


def _conduct(standings: Sequence[Standing], words: Words) -> list[Block]:
    def row(standing: Standing) -> list[Inline]:
        counts, runs = standing.counts, standing.counts.get("runs") or 1
        means = (words.count_cell(counts.get(n, 0) / runs, 1) for n in ("steps", "refused_writes"))
        faults = (words.count_cell(standing.marks[id]) for id in (*_FAULTS, "unfinished"))
        return [name_cell(standing), *means, *faults]

    names = (
        "model",
        "steps",
        "refused_writes",
        *(f"short_{id}" for id in (*_FAULTS, "unfinished")),
    )
    table = Table([words(f"agent.{name}") for name in names], list(map(row, standings)))
    return section(words("agent.conduct"), Paragraph(words("agent.conduct_help")), table)


SECTIONS = AgentSections()
