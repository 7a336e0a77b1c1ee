"""Adds the sections of qc cases to the pages."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from clinsuite.judges.grades import Grade
from clinsuite.kinds.qc import tables
from clinsuite.kinds.qc.case import QcCase, Rule
from clinsuite.kinds.qc.marked_note import marked_note
from clinsuite.kinds.qc.problems import RuleBook, labels_of
from clinsuite.kinds.qc.tables import OUTCOMES
from clinsuite.reports.document import (
    Block,
    Bullets,
    Code,
    Columns,
    Details,
    Facts,
    Heading,
    Inline,
    Mono,
    Notice,
    Paragraph,
    Strong,
    Table,
    joined,
    section,
)
from clinsuite.reports.faults import FAULT
from clinsuite.reports.sections import Sections
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.tally import Mistake
from clinsuite.reports.wording import Words
from clinsuite.store.records import Contestant

MAX_BILLION_PARAMETERS = 70
MAX_LISTED_DEFECTS = 50
MAX_SHOWN_CHARACTERS = 400


class QcSections(Sections[QcCase]):
    metrics = {
        "score": "qc.score_final",
        "score_extract": "qc.score_extract",
        "score_compliant": "qc.score_compliant",
    }
    metrics_with_interval = tuple(metrics)
    ranks_tracks_apart = True

    def grading(self, case: QcCase, words: Words) -> str:
        return words("qc.grading")

    def topic(self, words: Words) -> str:
        return words("qc.topic")

    def legend(self, words: Words) -> str:
        return words("qc.legend")

    def mistakes(self, case: QcCase, grade: Grade) -> Iterable[tuple[Mistake, object]]:
        if grade.details.get("unreadable"):
            return [((FAULT, "qc.fault_unreadable"), None)]
        return [
            ((FAULT, f"qc.fault_{outcome}"), entries[0]["rule_id"])
            for outcome in ("missed", "invented")
            if (entries := grade.details.get(outcome))
        ]

    def fault_example(self, case: QcCase, detail: object, words: Words) -> str:
        return next((r.title_in(words.language) for r in case.rules if r.id == detail), "")

    def help(self, words: Words) -> Sequence[Block]:
        topics = (
            "rates",
            "final",
            "extract",
            "compliant",
            "few",
            "all_deducted",
            "baselines",
            "tracks",
        )
        return [Bullets([words(f"qc.help_{topic}") for topic in topics])]

    def baseline_title(self, name: str, words: Words) -> str:
        return words(f"qc.baseline_{name}")

    def remarks(self, contestant: Contestant, words: Words) -> Sequence[str]:
        too_large = (contestant.billion_parameters or 0) > MAX_BILLION_PARAMETERS
        return [words("qc.too_large", n=MAX_BILLION_PARAMETERS)] if too_large else []

    def marks(self, case: QcCase, grade: Grade) -> Iterable[str]:
        return tables.marks(case, grade)

    def definition(self, case: QcCase, words: Words) -> Sequence[Block]:
        book = RuleBook(case.rules)
        points = book.points(label.triple for label in labels_of(case))
        labels = Table(
            _headings(words, "rule", "deduction", "description", "evidence"),
            [
                [
                    _rule(defect.rule_id, book.rules, words),
                    _points(book.rules[defect.rule_id].deduction, words),
                    defect.description,
                    joined(defect.evidence, "\n"),
                ]
                for defect in case.defects
            ],
        )
        near_misses = Table(
            _headings(words, "rule", "evidence", "why"),
            [
                [_rule(miss.rule_id, book.rules, words), joined(miss.evidence, "\n"), miss.why]
                for miss in case.near_misses
            ],
        )
        rules = Table(
            _headings(words, "rule", "deduction", "definition"),
            [
                [_rule(id, book.rules, words), _points(rule.deduction, words), rule.definition]
                for id, rule in book.rules.items()
            ],
        )
        return [
            Heading(words("qc.labels")),
            labels if case.defects else Paragraph(words("qc.clean")),
            Facts([(words("qc.true_points"), _verdict(points, case, words))]),
            Details(words("qc.rules"), [rules]),
            *section(words("qc.near_misses"), near_misses),
        ]

    def case_sections(self, case: QcCase, board: Board, words: Words) -> Sequence[Block]:
        return tables.outcomes_of_note(board, words)

    def run_blocks(self, case: QcCase, answer: str, grade: Grade, words: Words) -> Sequence[Block]:
        details, rules = grade.details, {rule.id: rule for rule in case.rules}
        findings: list[Block] = []
        for outcome in OUTCOMES:
            entries = details[outcome]
            title = f"{words(f'qc.{outcome}')}: {words.decimal(len(entries))}"
            findings.append(Paragraph(Strong(title)))
            items = [_problem(entry, rules, words) for entry in entries[:MAX_LISTED_DEFECTS]]
            if outcome == "invented":
                remarks = (_misplaced(entry, details, words) for entry in entries)
                items = [
                    (item, "\n", Strong(remark)) if remark else item
                    for item, remark in zip(items, remarks, strict=False)
                ]
            items += ["…"] if len(entries) > MAX_LISTED_DEFECTS else []
            findings += [Bullets(items)] if items else []
        points = [
            (words(f"qc.{name}"), _verdict(details[name], case, words))
            for name in ("true_points", "matched_points", "predicted_points")
        ]
        unreadable = "qc.unreadable_run" if case.defects else "qc.unreadable_clean"
        return [
            *([Notice(words(unreadable))] if details["unreadable"] else []),
            Columns(
                [*findings, Facts(points), Paragraph(words("qc.run_help"))],
                marked_note(case, details, words),
            ),
            Details(words("qc.answer"), [Code(answer, "json")]),
        ]

    def overview_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return tables.score_parts([*board.standings, *board.baselines], board, words)

    def series_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return [*self.overview_sections(board, words), *tables.f1_of_all(board, words)]

    def model_sections(self, standing: Standing, board: Board, words: Words) -> Sequence[Block]:
        return [
            *tables.score_parts([standing, *board.baselines], board, words),
            *tables.outcomes_of_model(standing, board, words),
        ]


def _headings(words: Words, *names: str) -> list[str]:
    return [words(f"qc.{name}") for name in names]


def _rule(id: str, rules: Mapping[str, Rule], words: Words) -> Inline:
    title = rules[id].title_in(words.language) if id in rules else words("qc.unknown_rule")
    return (Mono(_cut(id) or "–"), " ", title)


def _problem(entry: Mapping[str, Any], rules: Mapping[str, Rule], words: Words) -> Inline:
    parts = [_rule(entry["rule_id"], rules, words)]
    rule, placed = rules.get(entry["rule_id"]), (entry["field"], entry["issue_type"])
    if rule is None or placed != (rule.field, rule.issue_type):
        parts += [
            " ",
            Mono(" / ".join(tables.name_of(_cut(name), words) or "–" for name in placed)),
        ]
    if "rouge_l" in entry:
        parts.append(f" (ROUGE-L {words.percent(entry['rouge_l'])})")
    if entry["description"]:
        parts += ["\n", _cut(entry["description"])]
    return tuple(parts)


def _misplaced(entry: Mapping[str, Any], details: Mapping[str, Any], words: Words) -> str:
    """Say so if an invented defect names the rule of a missed one."""
    label = next((own for own in details["missed"] if own["rule_id"] == entry["rule_id"]), None)
    if label is None:
        return ""
    part = "field" if entry["field"] != label["field"] else "issue_type"
    given, right = (tables.name_of(_cut(own[part]), words) or "–" for own in (entry, label))
    return words(f"qc.wrong_{part}", given=given, right=right)


def _points(points: float, words: Words) -> str:
    return words.decimal(points, 0 if points == int(points) else 2)


def _verdict(points: float, case: QcCase, words: Words) -> str:
    key = "qc.non_compliant" if points < case.threshold else "qc.compliant"
    return words(key, points=_points(points, words), threshold=_points(case.threshold, words))


def _cut(text: str) -> str:
    return text if len(text) <= MAX_SHOWN_CHARACTERS else text[:MAX_SHOWN_CHARACTERS] + "…"


SECTIONS = QcSections()
