"""Adds the sections of cohort cases to the pages."""

from collections.abc import Iterable, Sequence

from clinsuite.judges.grades import Evidence, Grade
from clinsuite.kinds.cohort import records, tables
from clinsuite.kinds.cohort.case import CohortCase
from clinsuite.kinds.cohort.code import code_in
from clinsuite.kinds.cohort.outcome import METRICS, Outcome
from clinsuite.reports.document import (
    Block,
    Bullets,
    Code,
    Details,
    Facts,
    Heading,
    Inline,
    Mono,
    Notice,
    Paragraph,
    Strong,
    Table,
)
from clinsuite.reports.faults import FAULT
from clinsuite.reports.sections import Sections
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.tally import Mistake
from clinsuite.reports.wording import NO_FIGURE, Words

MAX_LISTED_PATIENTS = 100


class CohortSections(Sections[CohortCase]):
    metrics = {"score": "report.score"} | {
        name: f"cohort.{name}" for name in (*METRICS[1:], "with_credit")
    }

    def grading(self, case: CohortCase, words: Words) -> str:
        return words("cohort.grading")

    def topic(self, words: Words) -> str:
        return words("cohort.topic")

    def legend(self, words: Words) -> str:
        topics = ("rates", "shares", "steps", "with_credit")
        return words.sentences(words(f"cohort.help_{topic}") for topic in topics)

    def mistakes(self, case: CohortCase, grade: Grade) -> Iterable[tuple[Mistake, object]]:
        if step := grade.details.get("failed_step"):
            return [((FAULT, f"cohort.fault_{step}"), None)]
        names = filter(grade.details.get, ("missed", "wrongly_found"))
        return [((FAULT, f"cohort.fault_{name}"), None) for name in names]

    def help(self, words: Words) -> Sequence[Block]:
        topics = ("rates", "score", "steps", "shares", "with_credit", "baselines")
        return [Bullets([words(f"cohort.help_{topic}") for topic in topics])]

    def baseline_title(self, name: str, words: Words) -> str:
        return words(f"cohort.baseline_{name}")

    def marks(self, case: CohortCase, grade: Grade) -> Iterable[str]:
        return [tables.ending(Outcome.model_validate(grade.details))]

    def definition(self, case: CohortCase, words: Words) -> Sequence[Block]:
        facts: list[tuple[str, Inline]] = [
            ("profile_id", Mono(case.profile_id)),
            (words("cohort.split"), case.split or NO_FIGURE),
            (words("cohort.clock"), case.now.isoformat(" ", "minutes")),
        ]
        gold = Table(
            [words("cohort.patient"), words("cohort.evidence")],
            [[Mono(entry.patient), entry.evidence] for entry in case.gold],
        )
        programs = {"query": case.service_code, "reference": case.reference}
        return [
            Heading(words("cohort.gold")),
            gold if case.gold else Paragraph(words("cohort.no_gold")),
            Facts(facts),
            *_folded(programs, "python", words),
        ]

    def run_blocks(
        self, case: CohortCase, answer: str, grade: Grade, words: Words
    ) -> Sequence[Block]:
        outcome, code = Outcome.model_validate(grade.details), code_in(answer)
        if outcome.failed_step:
            blocks = _failure(outcome, words) + records.failed_record(case, outcome, words)
        else:
            blocks = _comparison(outcome, words) + records.mistaken_records(case, outcome, words)
        for name in ("near_misses", "warnings", "invalid_fhir"):
            if findings := getattr(outcome, name):
                items = [finding.text(words.language) for finding in findings]
                blocks += [Paragraph(Strong(words(f"cohort.{name}"))), Bullets(items)]
        if outcome.model_calls:
            use = words("cohort.model_use", calls=outcome.model_calls, tokens=outcome.model_tokens)
            total, longest = (
                words.decimal(s, 1) for s in (outcome.model_seconds, outcome.longest_wait)
            )
            waited = words("cohort.model_wait", seconds=total, longest=longest)
            blocks.append(Paragraph(f"{use} {waited}" if outcome.model_seconds else use))
        printed = {"output": outcome.output, "query_output": outcome.query_output}
        has_prose = len(answer.strip()) - len(code.strip()) > len("```python\n\n```")
        return [
            *blocks,
            *_folded(printed, "text", words),
            *_folded({"code": code}, "python", words),
            *_folded({"answer": answer if has_prose else ""}, "text", words),
        ]

    def overview_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return tables.endings(board.standings, words)

    def series_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return tables.sections(board, board.standings, words)

    def model_sections(self, standing: Standing, board: Board, words: Words) -> Sequence[Block]:
        return tables.sections(board, [standing], words)


def _failure(outcome: Outcome, words: Words) -> list[Block]:
    step = words(f"cohort.failed_{outcome.failed_step}")
    place = words("cohort.on_patient", patient=outcome.patient) if outcome.patient else ""
    cause = outcome.cause.text(words.language) if outcome.cause else ""
    traceback = [Code(outcome.traceback)] if outcome.traceback else []
    return [Notice(words("cohort.failure", step=step, place=place, cause=cause)), *traceback]


def _comparison(outcome: Outcome, words: Words) -> list[Block]:
    if outcome.both_empty:
        return [Notice(Evidence("cohort.both_empty").text(words.language))]
    wrong = set(outcome.wrongly_found)
    patients = {
        "rightly_found": [id for id in outcome.found if id not in wrong],
        "missed": outcome.missed,
        "wrongly_found": outcome.wrongly_found,
    }
    rows = [
        *((name, words.percent(outcome.counts[name])) for name in ("precision", "recall", "f1")),
        *((name, _listed(ids)) for name, ids in patients.items()),
        ("resources", words.decimal(outcome.resources)),
    ]
    return [
        Facts([(words(f"cohort.{name}"), text) for name, text in rows]),
        Paragraph(words("cohort.help_rates")),
    ]


def _listed(ids: Sequence[str]) -> str:
    cut = ", …" if len(ids) > MAX_LISTED_PATIENTS else ""
    return ", ".join(ids[:MAX_LISTED_PATIENTS]) + cut or NO_FIGURE


def _folded(texts: dict[str, str], language: str, words: Words) -> list[Block]:
    return [
        Details(words(f"cohort.{name}"), [Code(text, language)])
        for name, text in texts.items()
        if text.strip()
    ]


SECTIONS = CohortSections()
