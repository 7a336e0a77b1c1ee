"""Adds the sections of rubric cases to the pages."""

from collections.abc import Iterable, Sequence

from clinsuite.judges.grades import Grade
from clinsuite.kinds.rubric import fact_tables, faults, profile_tables, run_blocks, tables
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.criterion import Criterion
from clinsuite.kinds.rubric.criterion_words import text_of
from clinsuite.reports.document import (
    Authored,
    Block,
    Bullets,
    Code,
    Details,
    Facts,
    Heading,
    Inline,
    Mono,
    Paragraph,
    Strong,
    section,
)
from clinsuite.reports.fact_scores import CountsByKind
from clinsuite.reports.render.base import shortened
from clinsuite.reports.sections import Sections
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.tally import Mistake
from clinsuite.reports.wording import Words

MAX_EXAMPLE_CHARACTERS = 160


class RubricSections(Sections[RubricCase]):
    metrics = {"score": "report.score", "exact": "report.exact"}
    shows_reliability = True

    def grading(self, case: RubricCase, words: Words) -> str:
        return words("rubric.by_judge" if case.judge else "rubric.by_validators")

    def topic(self, words: Words) -> str:
        return words("rubric.topic")

    def legend(self, words: Words) -> str:
        return words("rubric.legend")

    def fault_example(self, case: RubricCase, detail: object, words: Words) -> str:
        if not isinstance(detail, Criterion):
            return ""
        text = shortened(text_of(case, detail, words), MAX_EXAMPLE_CHARACTERS)
        return words("rubric.not_met", text=text) if detail in case.musts else text

    def help(self, words: Words) -> Sequence[Block]:
        topics = ("score", "exact", "graded", "ceiling", "labels")
        return [Paragraph(words(f"rubric.help_{topic}")) for topic in topics]

    def marks(self, case: RubricCase, grade: Grade) -> Iterable[str]:
        return tables.marks(case, grade)

    def mistakes(self, case: RubricCase, grade: Grade) -> Iterable[tuple[Mistake, object]]:
        return (*profile_tables.mistakes(grade), *faults.mistakes(case, grade))

    def fact_counts(self, case: RubricCase, grade: Grade) -> CountsByKind:
        if not case.facts:
            return {}
        # Imported here, so that a report without facts loads no FHIR.
        from clinsuite.kinds.rubric.facts import fact_counts

        return {str(kind): counts for kind, counts in fact_counts(case, grade).items()}

    def harm_evidence(self, case: RubricCase, grade: Grade, words: Words) -> Inline:
        return run_blocks.harm_evidence(case, grade, words)

    def definition(self, case: RubricCase, words: Words) -> Sequence[Block]:
        def has(text: str) -> str:
            return words("rubric.yes" if text else "rubric.no")

        blocks: list[Block] = [Heading(words("rubric.expected"))]
        if case.expected:
            blocks.append(Paragraph(Authored(case.expected)))
        facts = [
            (words("rubric.has_expectation"), has(case.expectation)),
            (words("rubric.has_expected"), has(case.expected)),
        ]
        named = (("rubric.profile", case.profile), ("rubric.guides", case.guides))
        facts += [(words(key), "\n".join(names)) for key, names in named if names]
        blocks.append(Facts(facts))
        if case.expectation:
            blocks.append(Code(case.expectation))
        if case.profile:
            blocks.append(Paragraph(words("rubric.meets_profile")))
        elif case.valid_fhir:
            blocks.append(Paragraph(words("rubric.valid_fhir")))
        if case.reference:
            reference = Code(case.reference, run_blocks.language_of(case.reference))
            blocks.append(Details(words("rubric.reference"), [reference]))
        if case.judge and case.judge.instruction:
            instruction = Paragraph(Authored(case.judge.instruction))
            blocks += section(words("rubric.instruction"), instruction)
        blocks += fact_tables.expected_facts(case, words)
        blocks += _criteria(words("rubric.musts"), case, case.must, words)
        blocks += _criteria(words("rubric.failures"), case, case.failures, words)
        if case.judge and case.judge.hint:
            blocks.append(Paragraph((words("rubric.hint"), " ", Authored(case.judge.hint))))
        return blocks

    def case_sections(self, case: RubricCase, board: Board, words: Words) -> Sequence[Block]:
        return tables.criteria_by_model(case, board, words)

    def run_blocks(
        self, case: RubricCase, answer: str, grade: Grade, words: Words
    ) -> Sequence[Block]:
        return run_blocks.run_blocks(case, answer, grade, words)

    def overview_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return tables.weak_points(board.standings, words)

    def series_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return _details(board.standings, words)

    def model_sections(self, standing: Standing, board: Board, words: Words) -> Sequence[Block]:
        return _details([standing], words)


def _details(standings: Sequence[Standing], words: Words) -> list[Block]:
    return [
        *fact_tables.precision_and_recall(standings, words),
        *tables.weak_points(standings, words),
        *profile_tables.profile_tables(standings, words),
    ]


def _criteria(
    title: str, case: RubricCase, criteria: Sequence[Criterion], words: Words
) -> list[Block]:
    def item(criterion: Criterion) -> Inline:
        weight = "harmful" if criterion.harmful else "fatal" if criterion.fatal else ""
        mark = (", ", Strong(words(f"rubric.{weight}"))) if weight else ""
        return Authored(text_of(case, criterion, words)), " (", Mono(criterion.id), mark, ")"

    return section(title, Bullets([*map(item, criteria)])) if criteria else []


SECTIONS = RubricSections()
